/* Picks a package's public files one by one, since solutions and notes lie among them. */
#include "grader/handout/package_kit.h"

#include <string.h>
#include <unistd.h>

#include "api/grading/markdown.h"
#include "api/grading/statement.h"
#include "course/packages/constants.h"
#include "grader/submission/files/folder.h"
#include "grader/submission/files/paths.h"

/* The statement's file, and the pictures beside it that it names. */
static bool copy_statement(kit *self, const char *path, const char *target) {
    const char *folder = path_folder(self->memory, path);
    file_list beside = {self->memory, .is_instructors = true};
    bool ok = folder_read(folder, &beside, &self->refusal);
    const stored_file *statement = file_list_find(&beside, path_name(path));
    for (size_t i = 0; ok && statement && i < beside.count; i++) {
        const char *name = beside.items[i].path;
        pz_span stem = path_stem(name);
        const char *in_latex = scratch_printf(self->memory, "%.*s}", (int)stem.size, stem.data);
        bool is_picture =
            name_matches(pz_span_of(name), WORDS("*.png", "*.jpg", "*.jpeg", "*.svg"));
        bool is_named =
            strstr(statement->content.data, name) || strstr(statement->content.data, in_latex);
        if (is_picture ? is_named : &beside.items[i] == statement) {
            ok = kit_copy(self, scratch_printf(self->memory, "%s%s", folder, name),
                          scratch_printf(self->memory, "%s/%s", target, name));
        }
    }
    return ok;
}

/* The sample's file with the first of these endings that it has, or else `judged`. */
static pz_span shown_text(const file_list *files, const package_case *sample,
                          const char *const *endings, pz_span judged) {
    pz_span stem = path_stem(path_name(sample->input_path));
    for (; *endings; endings++) {
        const stored_file *file = file_list_find(
            files, scratch_printf(files->memory, "%.*s%s", (int)stem.size, stem.data, *endings));
        if (file) {
            return file->content;
        }
    }
    return judged;
}

/* An .ans may be a hint for the validator; then another file has the output to show. */
static void add_samples(const file_list *files, const package_case *samples, pz_text *out) {
    for (size_t i = 0; samples[i].name; i++) {
        const package_case *one = &samples[i];
        statement_add_sample(i + 1, shown_text(files, one, WORDS(".in.statement"), one->input),
                             shown_text(files, one, WORDS(".ans.statement", ".out"), one->answer),
                             out);
    }
}

/* The .in and .ans of an interactive sample are for its validator, and are not shown. */
static void add_dialogues(file_list *files, pz_text *out) {
    file_list_sort(files);
    for (size_t i = 0, number = 0; i < files->count; i++) {
        if (name_matches(pz_span_of(files->items[i].path), WORDS("*.interaction"))) {
            pz_text_printf(out, "\n## Sample %zu\n\n", ++number);
            pz_text_add(out,
                        "Your program reads what follows `<`, and prints what follows `>`.\n\n");
            markdown_add_block(out, files->items[i].content);
        }
    }
}

static bool add_statement(kit *self, const problem_package *package, const char *target) {
    if (package->statement_path && !copy_statement(self, package->statement_path, target)) {
        return false;
    }
    const char *folder = scratch_printf(self->memory, "%s/data/sample", package->folder);
    file_list samples = {self->memory, .is_instructors = true};
    if (access(folder, F_OK) == 0 && !folder_read(folder, &samples, &self->refusal)) {
        return false;
    }
    pz_text markdown = {0};
    pz_text_add(&markdown, "# ");
    markdown_add_text(&markdown, package->exercise.title);
    pz_text_add(&markdown, "\n\n");
    /* These ask for samples in mid-text; here all of them follow it. */
    constants_expand(WORDS("nextsample", "", "remainingsamples", ""),
                     pz_span_of(package->exercise.statement), &markdown);
    if (package->statement_path && !package->exercise.statement[0]) {
        pz_text_add(&markdown, "The statement is ");
        markdown_add_text(&markdown, path_name(package->statement_path));
        pz_text_add(&markdown, ", beside this page.");
    }
    pz_text_add_char(&markdown, '\n');
    if (package->is_interactive) {
        add_dialogues(&samples, &markdown);
    } else {
        add_samples(&samples, package->samples, &markdown);
    }
    return kit_add_document(self, scratch_printf(self->memory, "%s/problem", target),
                            package->exercise.title, &markdown);
}

/* `path` is within the package. */
static bool copy_own(kit *self, const problem_package *package, const char *path,
                     const char *target) {
    return kit_copy(self, scratch_printf(self->memory, "%s/%s", package->folder, path), target);
}

static bool add_practice_package(kit *self, const problem_package *package, const char *target) {
    word_list paths = {0};
    words_add_all(self->memory, &paths,
                  WORDS("problem.yaml", "include", "data/testdata.yaml", "data/test_group.yaml"));
    for (const char *const *each = package->validators; each && *each; each++) {
        words_add(self->memory, &paths, *each + strlen(package->folder) + 1);
    }
    bool ok = copy_own(self, package, "data/sample",
                       scratch_printf(self->memory, "%s/data/secret", target));
    for (size_t i = 0; ok && i < paths.count; i++) {
        ok = copy_own(self, package, paths.items[i],
                      scratch_printf(self->memory, "%s/%s", target, paths.items[i]));
    }
    return ok;
}

bool package_kit_add(kit *self, const assignment_part *part) {
    const problem_package *package = part->package;
    if (package->fault) {
        return pz_judge(&self->refusal, PZ_GRADER_ERROR, "%s", package->fault);
    }
    return add_statement(self, package, kit_path(self, "statements", part)) &&
           copy_own(self, package, "data/sample", kit_path(self, "samples", part)) &&
           copy_own(self, package, "attachments", kit_path(self, "attachments", part)) &&
           (!has_practice_cases(part) ||
            add_practice_package(self, package, kit_path(self, "problems", part)));
}
