/* Lays out the cases of an assignment, makes their inputs and judges their outputs. */
#include "api/grading/grading.h"

#include <stdio.h>

#include "api/base/seed.h"

static bool add_cases(grading *submission, size_t *capacity, const pz_exercise *exercise) {
    for (const pz_case *recipe = exercise->cases; recipe->name; recipe++) {
        graded_case *cases = pz_grow(submission->memory, submission->cases, capacity,
                                     submission->count + 1, sizeof *cases);
        if (!cases) {
            return false;
        }
        submission->cases = cases;
        graded_case *added = &cases[submission->count++];
        *added = (graded_case){.exercise = exercise,
                               .recipe = recipe,
                               .judgement = {PZ_MALFORMED_OUTPUT, "no output was given"}};
        snprintf(added->name, sizeof added->name, "%s/%s", exercise->name, recipe->name);
    }
    return true;
}

pz_status grading_init(grading *submission, pz_allocator *memory, const assignment *task,
                       pz_span seed) {
    *submission = (grading){.memory = memory, .task = task, .seed = seed};
    size_t capacity = 0;
    for (const assignment_part *part = task->parts; part->exercise; part++) {
        if (!add_cases(submission, &capacity, exercise_of(part))) {
            return PZ_NO_MEMORY;
        }
    }
    return PZ_OK;
}

void grading_free(grading *submission) {
    pz_free(submission->memory, submission->cases);
    *submission = (grading){0};
}

pz_status grading_input(const grading *submission, size_t index, pz_text *input) {
    const graded_case *one = &submission->cases[index];
    char purpose[sizeof "case " + sizeof one->name];
    snprintf(purpose, sizeof purpose, "case %s", one->name);
    pz_key key = seed_key(submission->seed, purpose);
    pz_rng rng = pz_rng_from_key(&key);
    one->recipe->generate(submission->memory, &rng, one->recipe->size, input);
    return input->failed ? PZ_NO_MEMORY : PZ_OK;
}

pz_status grading_check(grading *submission, size_t index, pz_span input, pz_span output) {
    graded_case *one = &submission->cases[index];
    pz_error error;
    pz_status status = pz_exercise_check(one->exercise, submission->memory, input, output,
                                         &one->judgement, &error);
    if (status == PZ_NO_MEMORY) {
        pz_judge(&one->judgement, PZ_GRADER_ERROR, "the grader ran out of memory");
        return status;
    }
    if (status != PZ_OK) {
        pz_judge(&one->judgement, PZ_GRADER_ERROR, "the case is not valid: %s", error.message);
    }
    return PZ_OK;
}
