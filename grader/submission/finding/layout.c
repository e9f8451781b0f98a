/* Looks for a part's folder, and lays the instructor's files over it. */
#include "grader/submission/finding/layout.h"

#include <string.h>

#include "grader/submission/files/paths.h"

/* src/ is a part of the project, which a command may name, rather than a wrapper. */
static const char *folder_around_everything(const file_list *students) {
    const char *first = students->count ? students->items[0].path : "";
    const char *folder = scratch_printf(students->memory, "%.*s/", (int)strcspn(first, "/"), first);
    for (size_t i = 0; i < students->count; i++) {
        if (!path_is_in(students->items[i].path, folder)) {
            return "";
        }
    }
    return students->count == 0 || strcmp(folder, "src/") == 0 ? "" : folder;
}

/* The start of `path` up to the first folder that ends like `wanted`, or NULL. */
static const char *folder_in_path(scratch *memory, const char *path, const char *wanted) {
    size_t size = strlen(wanted);
    for (const char *at = path; strchr(at, '/'); at = strchr(at, '/') + 1) {
        if (strncasecmp(at, wanted, size) == 0 && at[size] == '/') {
            return scratch_copy(memory, (pz_span){path, (size_t)(at - path) + size + 1}).data;
        }
    }
    return NULL;
}

const char *layout_find_folder(const file_list *students, const char *wanted,
                               pz_judgement *refusal) {
    wanted = wanted ? path_normalize(students->memory, wanted) : NULL;
    if (!wanted || !*wanted) {
        return folder_around_everything(students);
    }
    const char *best = NULL, *rival = NULL;
    for (size_t i = 0; i < students->count; i++) {
        const char *found = folder_in_path(students->memory, students->items[i].path, wanted);
        if (found && (!best || path_depth(found) < path_depth(best))) {
            best = found;
            rival = NULL;
        } else if (found && path_depth(found) == path_depth(best) && strcmp(found, best) != 0) {
            rival = found;
        }
    }
    if (!best) {
        pz_judge(refusal, PZ_COMPILE_ERROR,
                 "the submission has no folder %.200s; put this part's source there", wanted);
    } else if (rival) {
        pz_judge(refusal, PZ_COMPILE_ERROR,
                 "%.200s and %.200s could each be this part's folder; hand in only one", best,
                 rival);
    }
    return rival ? NULL : best;
}

static const char *language_folder(scratch *memory, const language *written_in) {
    return scratch_printf(memory, "%s/", written_in->name);
}

bool layout_has_language_folders(const file_list *included) {
    for (size_t row = 0; language_at(row); row++) {
        const char *folder = language_folder(included->memory, language_at(row));
        for (size_t i = 0; i < included->count; i++) {
            if (path_is_in(included->items[i].path, folder)) {
                return true;
            }
        }
    }
    return false;
}

/* A student may have moved a source file that the course gave out, to src/ say. The instructor's
 * goes there too, or the student's copy would be the one in use. */
static const char *destination(const file_list *students, const char *folder, const char *path) {
    const char *best = NULL;
    bool may_have_moved = language_of(path) && strcmp(path, "__init__.py") != 0;
    for (size_t i = 0; may_have_moved && i < students->count; i++) {
        const char *each = students->items[i].path;
        if (path_is_in(each, folder) && path_ends_with(each + strlen(folder), path) &&
            (!best || path_depth(each) < path_depth(best))) {
            best = each;
        }
    }
    return best ? best : scratch_printf(students->memory, "%s%s", folder, path);
}

file_list layout_combine(const file_list *students, const file_list *included, const char *folder,
                         const language *written_in) {
    file_list all = {.memory = students->memory};
    for (size_t i = 0; i < students->count; i++) {
        file_list_put(&all, students->items[i]);
    }
    const char *from = "";
    if (layout_has_language_folders(included)) {
        from = written_in ? language_folder(all.memory, written_in) : NULL;
    }
    for (size_t i = 0; from && i < included->count; i++) {
        stored_file file = included->items[i];
        if (path_is_in(file.path, from)) {
            file.path = destination(students, folder, file.path + strlen(from));
            file_list_put(&all, file);
        }
    }
    return all;
}
