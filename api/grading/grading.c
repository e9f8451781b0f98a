/* Lays out the cases of an assignment, makes their inputs and judges their outputs. */
#include "api/grading/grading.h"

#include <stdio.h>

#include "api/base/seed.h"

static bool add_cases(grading *sheet, size_t *capacity, const pz_exercise *exercise) {
    for (const pz_case *recipe = exercise->cases; recipe->name; recipe++) {
        graded_case *cases =
            pz_grow(sheet->memory, sheet->cases, capacity, sheet->count + 1, sizeof *cases);
        if (!cases) {
            return false;
        }
        sheet->cases = cases;
        graded_case *added = &cases[sheet->count++];
        *added = (graded_case){.exercise = exercise,
                               .recipe = recipe,
                               .judgement = {PZ_MALFORMED_OUTPUT, "no output was given"}};
        snprintf(added->name, sizeof added->name, "%s/%s", exercise->name, recipe->name);
    }
    return true;
}

pz_status grading_init(grading *sheet, pz_allocator *memory, const assignment *task, pz_span seed) {
    *sheet = (grading){.memory = memory, .task = task, .seed = seed};
    size_t capacity = 0;
    for (const assignment_part *part = task->parts; part->exercise; part++) {
        if (!add_cases(sheet, &capacity, exercise_of(part))) {
            return PZ_NO_MEMORY;
        }
    }
    return PZ_OK;
}

void grading_free(grading *sheet) {
    pz_free(sheet->memory, sheet->cases);
    *sheet = (grading){0};
}

pz_status grading_input(const grading *sheet, size_t index, pz_text *input) {
    const graded_case *one = &sheet->cases[index];
    char purpose[sizeof "case " + sizeof one->name];
    snprintf(purpose, sizeof purpose, "case %s", one->name);
    pz_key key = seed_key(sheet->seed, purpose);
    pz_rng rng = pz_rng_from_key(&key);
    one->recipe->generate(sheet->memory, &rng, one->recipe->size, input);
    return input->failed ? PZ_NO_MEMORY : PZ_OK;
}

pz_status grading_check(grading *sheet, size_t index, pz_span input, pz_span output) {
    graded_case *one = &sheet->cases[index];
    pz_error error;
    pz_status status =
        pz_exercise_check(one->exercise, sheet->memory, input, output, &one->judgement, &error);
    if (status == PZ_NO_MEMORY) {
        pz_judge(&one->judgement, PZ_GRADER_ERROR, "the grader ran out of memory");
        return status;
    }
    if (status != PZ_OK) {
        pz_judge(&one->judgement, PZ_GRADER_ERROR, "the case is not valid: %s", error.message);
    }
    return PZ_OK;
}
