/* Gathers the statements, samples, drivers and starters. Nothing gets in unless it is named here.
 */
#include "grader/handout/contents.h"

#include "api/grading/statement.h"
#include "api/playground/assets.h"
#include "grader/handout/package_kit.h"
#include "grader/handout/practice_file.h"
#include "grader/handout/readme.h"
#include "grader/submission/files/paths.h"
#include "grader/submission/languages.h"

/* Among this program's assets; see mk/courses.mk. */
#define STARTER_ASSETS "starters/"

static void add_samples(kit *self, const assignment_part *part) {
    const pz_exercise *exercise = exercise_of(part);
    for (size_t i = 0; exercise->samples[i]; i++) {
        pz_text input = {0}, output = {0};
        pz_error error;
        self->memory->failed |= pz_exercise_show_sample(exercise, NULL, exercise->samples[i],
                                                        &input, &output, &error) != PZ_OK;
        const char *stem = scratch_printf(self->memory, "samples/%s/%zu", part_name(part), i + 1);
        kit_add(self, scratch_printf(self->memory, "%s.in", stem), pz_text_span(&input));
        kit_add(self, scratch_printf(self->memory, "%s.ans", stem), pz_text_span(&output));
        pz_text_free(&input);
        pz_text_free(&output);
    }
}

static bool add_exercise(kit *self, const assignment_part *part) {
    pz_text markdown = {0};
    statement_write(exercise_of(part), self->task->is_file, NULL, &markdown);
    add_samples(self, part);
    return kit_add_document(self, kit_path(self, "statements", part), exercise_of(part)->title,
                            &markdown);
}

static bool add_drivers(kit *self, const assignment_part *part) {
    return !part->program.include ||
           kit_copy(self, part->program.include, kit_path(self, "drivers", part));
}

/* They are whole programs, so they do not suit a package, a driver or commands of one's own.
 * Each language gets a folder that can be handed in as it is. */
static void add_built_in_starters(kit *self, const assignment_part *part) {
    const program_rules *rules = &part->program;
    if (part->package || rules->include || rules->build || rules->run) {
        return;
    }
    for (const asset *file = assets; file->path; file++) {
        const language *used = language_of(file->path);
        if (path_is_in(file->path, STARTER_ASSETS) &&
            (!rules->languages || words_have(rules->languages, used->name))) {
            const char *path =
                scratch_printf(self->memory, "starters/%s/%s/%s", used->name,
                               rules->folder ? rules->folder : "", path_name(file->path));
            kit_add(self, path_normalize(self->memory, path), file->content);
        }
    }
}

bool kit_fill(kit *self) {
    bool ok = !self->course ||
              kit_copy(self, scratch_printf(self->memory, "%s/starters", self->course), "starters");
    bool has_own_starters = kit_has_folder(self, "starters/");
    for (const assignment_part *part = self->task->parts; ok && part->exercise; part++) {
        ok =
            (part->package ? package_kit_add : add_exercise)(self, part) && add_drivers(self, part);
        if (!has_own_starters) {
            add_built_in_starters(self, part);
        }
    }
    if (ok && self->task->is_file) {
        practice_file_add(self);
    }
    return ok && readme_add(self, has_own_starters);
}
