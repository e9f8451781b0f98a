/* Writes the file anew from what was read, so that no comment of the instructor's is in it. */
#include "grader/handout/practice_file.h"

#include <inttypes.h>
#include <string.h>

static void add_quoted(pz_text *out, const char *text) {
    pz_text_add_char(out, '"');
    for (; *text; text++) {
        if ((unsigned char)*text < ' ' || *text == '\x7f') {
            pz_text_printf(out, "\\x%02x", (unsigned)*text);
        } else {
            pz_text_printf(out, "%s%c", strchr("\"\\", *text) ? "\\" : "", *text);
        }
    }
    pz_text_add_char(out, '"');
}

/* `key` comes with its indentation. Each of these leaves out a key that has no value. */
static void add_text(pz_text *out, const char *key, const char *text) {
    if (text) {
        pz_text_printf(out, "%s: ", key);
        add_quoted(out, text);
        pz_text_add_char(out, '\n');
    }
}

static void add_list(pz_text *out, const char *key, const char *const *items) {
    if (items && items[0]) {
        pz_text_printf(out, "%s: [", key);
        for (; *items; items++) {
            add_quoted(out, *items);
            pz_text_add(out, items[1] ? ", " : "]\n");
        }
    }
}

static void add_amount(pz_text *out, const char *key, int64_t amount, const char *unit) {
    if (amount) {
        pz_text_printf(out, "%s: %" PRId64 "%s\n", key, amount, unit);
    }
}

/* The generated cases that are skipped; NULL if that is all of them, since one must be left. */
static const char *const *skipped_cases(kit *self, const assignment_part *part) {
    const pz_exercise *exercise = exercise_of(part);
    const pz_case *recipes[] = {exercise->cases, exercise->steady_cases, exercise->scale_cases};
    word_list skipped = {0};
    size_t count = 0;
    for (size_t i = 0; i < PZ_COUNT(recipes); i++) {
        for (const pz_case *recipe = recipes[i]; recipe && recipe->name; recipe++, count++) {
            if (words_have(part->skip, recipe->name)) {
                words_add(self->memory, &skipped, recipe->name);
            }
        }
    }
    return skipped.count < count ? skipped.items : NULL;
}

static void add_part(kit *self, const assignment_part *part, pz_text *out) {
    const program_rules *rules = &part->program;
    add_text(out, "  - exercise",
             part->package ? kit_path(self, "problems", part) : part->exercise);
    add_text(out, "    name", part->name);
    pz_text_add(out, "    points: ");
    pz_text_add_number(out, part->points);
    pz_text_add(out, part->is_bonus ? "\n    bonus: true\n" : "\n");
    add_text(out, "    folder", rules->folder);
    add_list(out, "    languages", rules->languages);
    add_text(out, "    build", rules->build);
    add_text(out, "    run", rules->run);
    const char *drivers = scratch_printf(self->memory, "drivers/%s/", part_name(part));
    add_text(out, "    include", kit_has_folder(self, drivers) ? drivers : NULL);
    add_list(out, "    forbid", rules->forbid);
    pz_text_add(out, rules->sanitize ? "    sanitize: true\n" : "");
    add_list(out, "    skip", skipped_cases(self, part));
    add_amount(out, "    time_limit", rules->milliseconds, "ms");
    add_amount(out, "    memory_limit", rules->memory_bytes, "");
    pz_text_add(out, part->ignores_prompts ? "    prompts: ignore\n" : "");
}

void practice_file_add(kit *self) {
    pz_text out = {0};
    bool has_points = false;
    pz_text_add(&out,
                "# For grading yourself; see README.md. Changing it changes no real grade.\n");
    add_text(&out, "name", self->task->name);
    add_text(&out, "title", self->task->title);
    add_amount(&out, "time_budget", self->task->time_budget, "ms");
    pz_text_add(&out, "seed: practice\nfeedback: full\nparts:\n");
    for (const assignment_part *part = self->task->parts; part->exercise; part++) {
        if (has_practice_cases(part)) {
            add_part(self, part, &out);
            has_points |= part->points > 0 && !part->is_bonus;
        }
    }
    if (has_points) {
        kit_add(self, PRACTICE_FILE, pz_text_span(&out));
    }
    self->memory->failed |= out.failed;
    pz_text_free(&out);
}
