/* Writes README.md and README.html for a student who has never used the grader. */
#include "grader/handout/readme.h"

#include "api/grading/markdown.h"
#include "grader/handout/practice_file.h"
#include "grader/submission/languages.h"

static const struct {
    const char *path, *holds;
} folders[] = {
    {"statements/", "what to do, as Markdown and as pages to print"},
    {"samples/", "the samples as files, such as an input (`.in`) and its answer (`.ans`)"},
    {"attachments/", "files that come with a problem"},
    {"problems/", "what the grader needs to judge the samples; its `secret` cases are just those"},
    {"starters/", "code to start from"},
    {"drivers/", "files that the grader lays over yours; do not hand them in"},
};

static void add_rule(pz_text *out, const char *lead, const char *text) {
    if (text && text[0]) {
        pz_text_printf(out, "%s ", lead);
        markdown_add_text(out, text);
        pz_text_add(out, ". ");
    }
}

static const char *listed(kit *self, const char *const *words, const char *separator) {
    return words ? words_join(self->memory, words, separator) : NULL;
}

static void add_part(kit *self, const assignment_part *part, pz_text *out) {
    const program_rules *rules = &part->program;
    pz_text_add(out, "| ");
    markdown_add_text(out, part_name(part));
    pz_text_add(out, " | ");
    pz_text_add_number(out, part->points);
    pz_text_add(out, part->is_bonus ? ", a bonus | " : " | ");
    add_rule(out, "In the folder", rules->folder);
    add_rule(out, "Write it in",
             rules->languages || rules->run ? listed(self, rules->languages, " or ")
                                            : "any language");
    add_rule(out, "Built with", rules->build);
    add_rule(out, "Run with", rules->run);
    add_rule(out, "Do not use", listed(self, rules->forbid, ", "));
    pz_text_add(out, rules->include ? "It runs with the files in `drivers/`, which may do the "
                                      "reading and printing for you. "
                                    : "");
    pz_text_add(out, rules->sanitize ? "A leak or a memory error fails a case. " : "");
    pz_text_add(out, part->ignores_prompts ? "Prompts are allowed. " : "");
    pz_text_add(out, has_practice_cases(part) ? "" : "It has no cases to practise on. ");
    if (rules->milliseconds) {
        pz_text_printf(out, "At most %g s a case. ", (double)rules->milliseconds / 1000);
    }
    if (rules->memory_bytes) {
        pz_text_printf(out, "At most %g MiB. ", (double)rules->memory_bytes / (1 << 20));
    }
    pz_text_add(out, "|\n");
}

/* A folder of starters that can be graded as it is. */
static const char *first_submission(kit *self, bool has_own_starters) {
    for (size_t i = 0; !has_own_starters && language_at(i); i++) {
        const char *folder = scratch_printf(self->memory, "starters/%s/", language_at(i)->name);
        if (kit_has_folder(self, folder)) {
            return folder;
        }
    }
    return has_own_starters ? "starters/" : "my-work/";
}

static void add_grading(kit *self, bool has_own_starters, pz_text *out) {
    const assignment *task = self->task;
    pz_text_printf(out,
                   "\n## Grade yourself\n\n"
                   "Run this here. After `--submission` comes your work: a folder, a file or a "
                   "zip.\n\n"
                   "```sh\npuzzled-grade %s%s --submission %s\n```\n\n"
                   "The report shows where your program fails. To run one case again, add `--case` "
                   "and its name.\nThese are practice cases: your grade may come from others.\n",
                   task->is_file ? PRACTICE_FILE : task->name,
                   task->is_file ? "" : " --seed " PRACTICE_SEED,
                   first_submission(self, has_own_starters));
}

bool readme_add(kit *self, bool has_own_starters) {
    pz_text out = {0};
    pz_text_add(&out, "# ");
    markdown_add_text(&out, assignment_title(self->task));
    pz_text_add(&out, "\n\n| part | points | rules |\n|---|---|---|\n");
    for (const assignment_part *part = self->task->parts; part->exercise; part++) {
        add_part(self, part, &out);
    }
    pz_text_add(&out, "\n## In this kit\n\n");
    for (size_t i = 0; i < PZ_COUNT(folders); i++) {
        if (kit_has_folder(self, folders[i].path)) {
            pz_text_printf(&out, "- `%s` has %s.\n", folders[i].path, folders[i].holds);
        }
    }
    if (!self->task->is_file || file_list_find(&self->files, PRACTICE_FILE)) {
        add_grading(self, has_own_starters, &out);
    }
    return kit_add_document(self, "README", assignment_title(self->task), &out);
}
