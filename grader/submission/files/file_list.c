/* Which files of a submission are kept, and how many. */
#include "grader/submission/files/file_list.h"

#include <stdlib.h>
#include <string.h>

#include "grader/submission/files/paths.h"

static const char *const litter[] = {
    ".*",           "__MACOSX",      "__pycache__", "venv",   "site-packages",
    "node_modules", "cmake-build-*", "CMakeFiles",  "*.dSYM", "dist-newstyle",
    NULL,
};

/* Built on another machine, these would only keep `make` from building them here. */
static const char *const compiled[] = {"*.o", "*.obj", "*.gch", "*.exe", "*.class", "*.hi", NULL};
static const char *const executable_marks[] = {"\177ELF", "\xcf\xfa\xed\xfe" /* Mach-O */, NULL};

bool is_litter(const char *path) {
    for (pz_span rest = pz_span_of(path); rest.size > 0;) {
        if (name_matches(pz_span_cut(&rest, '/'), litter)) {
            return true;
        }
    }
    return false;
}

static bool is_compiled(const char *path, pz_span content) {
    for (const char *const *mark = executable_marks; *mark; mark++) {
        if (content.size >= strlen(*mark) && memcmp(content.data, *mark, strlen(*mark)) == 0) {
            return true;
        }
    }
    return name_matches(pz_span_of(path_name(path)), compiled);
}

bool file_list_has_room(const file_list *files, const char *path, size_t size,
                        pz_judgement *refusal) {
    if (files->count < MAX_FILES && size <= MAX_FILE_BYTES - files->bytes) {
        return true;
    }
    return pz_judge(refusal, files->is_instructors ? PZ_GRADER_ERROR : PZ_COMPILE_ERROR,
                    "with %.200s, %s has more than %d files or %d MiB; leave out data and build "
                    "products",
                    path, files->is_instructors ? "the folder to include" : "the submission",
                    MAX_FILES, MAX_FILE_MIB);
}

void file_list_add_copy(file_list *files, const char *path, pz_span content, bool is_executable) {
    if (files->is_instructors || !is_compiled(path, content)) {
        files->bytes += content.size;
        file_list_put(files, (stored_file){path, scratch_copy(files->memory, content),
                                           is_executable, files->is_instructors});
    }
}

void file_list_put(file_list *files, stored_file file) {
    stored_file *same = file_list_find(files, file.path);
    if (same) {
        *same = file;
        return;
    }
    if (files->count == files->capacity) {
        size_t capacity = 2 * files->capacity + 16;
        stored_file *items = scratch_allocate(files->memory, capacity, sizeof *items);
        if (!items) {
            return;
        }
        for (size_t i = 0; i < files->count; i++) {
            items[i] = files->items[i];
        }
        files->items = items;
        files->capacity = capacity;
    }
    files->items[files->count++] = file;
}

stored_file *file_list_find(const file_list *files, const char *path) {
    for (size_t i = 0; i < files->count; i++) {
        if (strcmp(files->items[i].path, path) == 0) {
            return &files->items[i];
        }
    }
    return NULL;
}

static int compare_paths(const void *first, const void *second) {
    return strcmp(((const stored_file *)first)->path, ((const stored_file *)second)->path);
}

void file_list_sort(file_list *files) {
    if (files->count > 0) {
        qsort(files->items, files->count, sizeof *files->items, compare_paths);
    }
}
