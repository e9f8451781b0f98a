/* Adds files to a kit, and keeps the instructor's secrets out of it. */
#include "grader/handout/kit.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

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

static bool is_same_file(const char *path, const char *other) {
    char resolved[PATH_MAX];
    return realpath(other, resolved) && strcmp(path, resolved) == 0;
}

/* A sample may be a link to a case of data/secret, which is then no secret. */
static bool is_secret_case(kit *self, const char *path, const problem_package *package) {
    for (const package_case *sample = package->samples; sample->name; sample++) {
        if (is_same_file(path, sample->input_path) || is_same_file(path, sample->answer_path)) {
            return false;
        }
    }
    return is_below(self, path, package->folder, "data/secret");
}

/* What the file is, if students must not have it; else NULL. */
static const char *secret_in(kit *self, const char *path) {
    if (is_below(self, path, self->course, "submissions")) {
        return "a solution";
    }
    for (const assignment_part *part = self->task->parts; part->exercise; part++) {
        if (part->package && is_below(self, path, part->package->folder, "submissions")) {
            return "a solution";
        }
        if (part->package && is_secret_case(self, path, part->package)) {
            return "a secret case";
        }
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

bool kit_copy(kit *self, const char *path, const char *target) {
    struct stat status = {0};
    if (stat(path, &status) != 0 && errno == ENOENT) {
        return true;
    }
    file_list found = {self->memory, .is_instructors = true};
    bool ok = check_is_apart(self, path) && folder_read(path, &found, &self->refusal);
    for (size_t i = 0; ok && i < found.count; i++) {
        stored_file file = found.items[i];
        const char *inner =
            S_ISDIR(status.st_mode) ? scratch_printf(self->memory, "/%s", file.path) : "";
        ok = check_is_public(self, scratch_printf(self->memory, "%s%s", path, inner));
        file.path = scratch_printf(self->memory, "%s%s", target, inner);
        file_list_put(&self->files, file);
    }
    if (!words_have(self->copied.items, path)) {
        words_add(self->memory, &self->copied, path);
    }
    return ok;
}

const char *kit_path(kit *self, const char *folder, const assignment_part *part) {
    return scratch_printf(self->memory, "%s/%s", folder, part_name(part));
}

bool has_practice_cases(const assignment_part *part) {
    return !part->package || part->package->samples->name;
}

bool kit_has_folder(const kit *self, const char *folder) {
    for (size_t i = 0; i < self->files.count; i++) {
        if (path_is_in(self->files.items[i].path, folder)) {
            return true;
        }
    }
    return false;
}
