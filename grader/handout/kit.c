/* Adds files to a kit, and keeps the instructor's secrets out of it. */
#include "grader/handout/kit.h"

#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

#include "api/grading/markdown.h"
#include "grader/submission/files/folder.h"
#include "grader/submission/files/paths.h"

void kit_add(kit *self, const char *path, pz_span content) {
    file_list_put(&self->files, (stored_file){path, scratch_copy(self->memory, content)});
}

bool kit_add_document(kit *self, const char *stem, const char *title, pz_text *markdown) {
    pz_text page = {0};
    pz_error error;
    bool ok = markdown_to_page(title, pz_text_span(markdown), &page, &error) == PZ_OK ||
              pz_judge(&self->refusal, PZ_GRADER_ERROR, "%s", error.message);
    kit_add(self, scratch_printf(self->memory, "%s.md", stem), pz_text_span(markdown));
    kit_add(self, scratch_printf(self->memory, "%s.html", stem), pz_text_span(&page));
    self->memory->failed |= markdown->failed || page.failed;
    pz_text_free(&page);
    pz_text_free(markdown);
    return ok;
}

/* `path` has no links in it. */
static bool is_below(kit *self, const char *path, const char *parent, const char *folder) {
    char resolved[PATH_MAX];
    return parent && realpath(scratch_printf(self->memory, "%s/%s", parent, folder), resolved) &&
           path_is_in(path, scratch_printf(self->memory, "%s/", resolved));
}

/* What the file is, if students must not have it; else NULL. */
static const char *secret_in(kit *self, const char *path) {
    if (is_below(self, path, self->course, "submissions")) {
        return "a solution";
    }
    for (const assignment_part *part = self->task->parts; part->exercise; part++) {
        if (name_matches(pz_span_of(path_name(path)), WORDS("*.in", "*.ans", "*.out")) &&
            is_below(self, path, part->added_cases_folder, ".")) {
            return "a secret case";
        }
    }
    return NULL;
}

/* Whatever else lies beside the assignment file, such as its seed, would come with that folder. */
static bool check_is_apart(kit *self, const char *folder) {
    const char *course = self->course ? scratch_printf(self->memory, "%s/", self->course) : "";
    return !is_below(self, course, folder, ".") ||
           pz_judge(&self->refusal, PZ_GRADER_ERROR,
                    "%.300s holds the assignment file, and perhaps secrets; move what students "
                    "need to a folder of its own",
                    folder);
}

static bool check_is_public(kit *self, const char *path) {
    char resolved[PATH_MAX];
    const char *secret = realpath(path, resolved) ? secret_in(self, resolved) : "unreadable";
    return !secret || pz_judge(&self->refusal, PZ_GRADER_ERROR,
                               "%.300s would be handed out, but is %s; move it, or use a copy if "
                               "students may have it",
                               path, secret);
}

bool kit_add_folder(kit *self, const char *folder, const char *const *patterns,
                    const char *target) {
    if (access(folder, F_OK) != 0) {
        return true;
    }
    file_list found = {self->memory, .is_instructors = true};
    bool ok = check_is_apart(self, folder) && folder_read(folder, &found, &self->refusal);
    for (size_t i = 0; ok && i < found.count; i++) {
        stored_file file = found.items[i];
        if (!patterns || name_matches(pz_span_of(path_name(file.path)), patterns)) {
            ok = check_is_public(self, scratch_printf(self->memory, "%s/%s", folder, file.path));
            file.path = scratch_printf(self->memory, "%s/%s", target, file.path);
            file_list_put(&self->files, file);
        }
    }
    if (!words_have(self->copied.items, folder)) {
        words_add(self->memory, &self->copied, folder);
    }
    return ok;
}

bool kit_has_folder(const kit *self, const char *folder) {
    for (size_t i = 0; i < self->files.count; i++) {
        if (path_is_in(self->files.items[i].path, folder)) {
            return true;
        }
    }
    return false;
}
