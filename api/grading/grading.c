/* Lays out the cases of an assignment, makes their inputs and judges their outputs. */
#include "api/grading/grading.h"

#include <stdio.h>
#include <string.h>

#include "api/base/seed.h"
#include "api/grading/packages/default_validator.h"
#include "api/grading/packages/package_prompts.h"
#include "core/exercises/explain.h"

static bool is_skipped(const assignment_part *part, const char *name) {
    for (const char *const *each = part->skip; each && *each; each++) {
        if (strcmp(*each, name) == 0) {
            return true;
        }
    }
    return part->only_case && strcmp(part->only_case, name) != 0;
}

/* While there is no array of cases, this only counts them. */
static void add_case(grading *submission, graded_case one, const char *name) {
    if (is_skipped(one.part, name)) {
        return;
    }
    if (submission->cases) {
        one.exercise = exercise_of(one.part);
        one.judgement = (pz_judgement){PZ_MALFORMED_OUTPUT, NO_OUTPUT_MESSAGE};
        snprintf(one.name, sizeof one.name, "%s/%s", part_name(one.part), name);
        submission->cases[submission->count] = one;
    }
    submission->count++;
}

static void add_recipes(grading *submission, const assignment_part *part, const pz_case *recipe) {
    for (; recipe && recipe->name; recipe++) {
        add_case(submission, (graded_case){.part = part, .recipe = recipe}, recipe->name);
    }
}

static void add_packaged(grading *submission, const assignment_part *part,
                         const package_case *each) {
    for (; each && each->name; each++) {
        add_case(submission,
                 (graded_case){.part = part, .fixed_input = each->input, .packaged = each},
                 each->name);
    }
}

static void add_cases(grading *submission, const assignment_part *part) {
    if (part->package) {
        add_packaged(submission, part, part->grades_samples ? part->package->samples : NULL);
        add_packaged(submission, part, part->package->cases);
        return;
    }
    const pz_exercise *exercise = exercise_of(part);
    add_recipes(submission, part, exercise->cases);
    add_recipes(submission, part, submission->task->is_file ? exercise->steady_cases : NULL);
    add_recipes(submission, part, submission->task->is_file ? exercise->scale_cases : NULL);
    for (const fixed_case *own = part->added_cases; own && own->name; own++) {
        add_case(submission, (graded_case){.part = part, .fixed_input = own->input}, own->name);
    }
}

static graded_part add_part(grading *submission, const assignment_part *rules) {
    size_t first = submission->count;
    add_cases(submission, rules);
    pz_text empty = {.memory = submission->memory};
    return (graded_part){.rules = rules,
                         .cases = &submission->cases[first],
                         .count = submission->count - first,
                         .program = empty,
                         .build_log = empty,
                         .example = {false, empty, empty, empty, empty, empty, empty}};
}

pz_status grading_init(grading *submission, pz_allocator *memory, const assignment *task,
                       pz_span seed) {
    *submission = (grading){.memory = memory, .task = task, .seed = seed};
    size_t part_count = assignment_part_count(task);
    for (size_t i = 0; i < part_count; i++) {
        add_cases(submission, &task->parts[i]);
    }
    submission->cases = pz_allocate(memory, submission->count, sizeof *submission->cases);
    submission->parts = pz_allocate(memory, part_count, sizeof *submission->parts);
    submission->count = 0;
    if (!submission->cases || !submission->parts) {
        return PZ_NO_MEMORY;
    }
    for (size_t i = 0; i < part_count; i++) {
        submission->parts[submission->part_count++] = add_part(submission, &task->parts[i]);
    }
    return PZ_OK;
}

void grading_free(grading *submission) {
    for (size_t i = 0; i < submission->part_count; i++) {
        graded_part *part = &submission->parts[i];
        failure_example *example = &part->example;
        pz_text *texts[] = {&part->program,      &part->build_log, &example->input,
                            &example->expected,  &example->output, &example->errors,
                            &example->exchanges, &example->command};
        for (size_t k = 0; k < PZ_COUNT(texts); k++) {
            pz_text_free(texts[k]);
        }
    }
    pz_free(submission->memory, submission->parts);
    pz_free(submission->memory, submission->cases);
    *submission = (grading){0};
}

pz_status grading_input(const grading *submission, size_t index, pz_text *input) {
    const graded_case *one = &submission->cases[index];
    if (!one->recipe) {
        pz_text_add_span(input, one->fixed_input);
        return input->failed ? PZ_NO_MEMORY : PZ_OK;
    }
    /* By the exercise's name and not the part's, so that a file has the built-in cases. */
    char purpose[sizeof "case " + MAX_CASE_NAME];
    snprintf(purpose, sizeof purpose, "case %s/%s", one->exercise->name, one->recipe->name);
    pz_key key = seed_key(submission->seed, purpose);
    pz_rng rng = pz_rng_from_key(&key);
    one->recipe->generate(submission->memory, &rng, one->recipe->size, input);
    return input->failed ? PZ_NO_MEMORY : PZ_OK;
}

pz_status grading_judge(const grading *submission, const assignment_part *part, pz_span input,
                        pz_span output, pz_judgement *judgement) {
    pz_error error;
    const pz_exercise *exercise = exercise_of(part);
    pz_attempt attempt = {input, output, part->ignores_prompts};
    pz_status status =
        submission->task->is_file
            ? pz_exercise_explain(exercise, submission->memory, attempt, judgement, &error)
            : pz_exercise_check(exercise, submission->memory, input, output, judgement, &error);
    if (status == PZ_NO_MEMORY) {
        pz_judge_out_of_memory(judgement);
        return status;
    }
    if (status != PZ_OK) {
        pz_judge(judgement, PZ_GRADER_ERROR, "the case is not valid: %s", error.message);
    }
    return PZ_OK;
}

pz_status grading_judge_packaged(const grading *submission, const assignment_part *part,
                                 const package_case *one, pz_span output, pz_judgement *judgement) {
    comparison_rules rules;
    if (part->package->fault || part_needs_validator(part) ||
        comparison_rules_read(one->validator_flags, &rules, NULL) != PZ_OK) {
        pz_judge(judgement, PZ_GRADER_ERROR, "%s",
                 part->package->fault ? part->package->fault
                                      : "only the package's own validator can judge this case");
        return PZ_OK;
    }
    default_validator_judge(&rules, one->answer, output, judgement);
    if (judgement->verdict == PZ_ACCEPTED || !part->ignores_prompts) {
        return PZ_OK;
    }
    pz_text stripped = {.memory = submission->memory};
    package_strip_prompts(&stripped, output, one->answer);
    default_validator_judge(&rules, one->answer, pz_text_span(&stripped), judgement);
    pz_status status = stripped.failed ? PZ_NO_MEMORY : PZ_OK;
    if (stripped.failed) {
        pz_judge_out_of_memory(judgement);
    }
    pz_text_free(&stripped);
    return status;
}

pz_status grading_expected(const graded_case *one, pz_span input, pz_text *expected,
                           pz_error *error) {
    if (!one->packaged) {
        return pz_exercise_solve(one->exercise, expected->memory, input, expected, error);
    }
    pz_text_add_span(expected, one->packaged->answer);
    return expected->failed ? pz_fail(error, PZ_NO_MEMORY, "out of memory") : PZ_OK;
}

pz_status grading_check(grading *submission, size_t index, pz_span input, pz_span output) {
    graded_case *one = &submission->cases[index];
    if (one->packaged) {
        return grading_judge_packaged(submission, one->part, one->packaged, output,
                                      &one->judgement);
    }
    return grading_judge(submission, one->part, input, output, &one->judgement);
}
