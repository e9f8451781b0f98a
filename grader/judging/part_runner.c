/* A part's limits, and the way from an input to a verdict. */
#include "grader/judging/part_runner.h"

#include <string.h>

#include "api/grading/packages/package_prompts.h"
#include "grader/judging/interaction.h"
#include "grader/packages/secrecy.h"
#include "grader/process/clock.h"
#include "grader/process/sanitizer_report.h"
#include "grader/process/stop.h"

enum {
    /* --help states these three. */
    DEFAULT_MILLISECONDS = 2000,
    DEFAULT_OUTPUT_BYTES = 8 << 20,
    DEFAULT_MEMORY_BYTES = 512 << 20,
    /* AddressSanitizer about doubles a program's time, pads its blocks and holds freed ones. */
    SANITIZER_FACTOR = 2,
    /* Where time is CPU time, a program may also wait for this many limits, and a little more. */
    WAITING_FACTOR = 4,
    WAITING_EXTRA_MILLISECONDS = 2000,
    /* How long both sides of a conversation may wait in silence. A program that has once done so
     * before its first line has forgotten to flush, and gets the shorter time from then on. */
    IDLE_MILLISECONDS = 1000,
    SHORT_IDLE_MILLISECONDS = 100,
    /* Keeps a program that logs for ever from filling the disk. */
    MAX_FILE_BYTES = 256 << 20,
};

static int64_t first_given(int64_t option, int64_t of_part, int64_t fallback) {
    return option ? option : of_part ? of_part : fallback;
}

/* By the clock, an interactive program would pay for its partner's turns. */
static bool is_timed_by_cpu(const part_runner *self) {
    return self->results->task->is_file || part_is_interactive(self->part->rules);
}

static run_limits limits_of(const part_runner *self, bool is_sanitized) {
    const judging_options *options = self->options;
    const program_rules *rules = &self->part->rules->program;
    const problem_package *package = self->part->rules->package;
    int64_t factor = is_sanitized ? SANITIZER_FACTOR : 1;
    run_limits limits = {
        first_given(options->milliseconds, rules->milliseconds, factor * DEFAULT_MILLISECONDS),
        first_given(options->output_bytes, package ? package->limits.output : 0,
                    DEFAULT_OUTPUT_BYTES),
        first_given(options->memory_bytes, rules->memory_bytes, factor * DEFAULT_MEMORY_BYTES)};
    limits.idle_milliseconds = IDLE_MILLISECONDS;
    if (is_timed_by_cpu(self)) {
        limits.cpu_milliseconds = limits.milliseconds;
        limits.waiting_milliseconds =
            WAITING_FACTOR * limits.milliseconds + WAITING_EXTRA_MILLISECONDS;
        limits.milliseconds = limits.waiting_milliseconds + MAX_SLOWDOWN * limits.milliseconds;
        limits.file_bytes = MAX_FILE_BYTES;
        /* Contest judges allow this, and packages' solutions recurse deeply. */
        limits.stack_bytes = package && !is_sanitized ? limits.memory_bytes : 0;
    }
    return limits;
}

bool part_runner_open_package(part_runner *self, validator_cache *cache, pz_judgement *refusal) {
    const problem_package *package = self->part->rules->package;
    if (!package) {
        return true;
    }
    if (package->fault) {
        return pz_judge(refusal, PZ_GRADER_ERROR, "%s", package->fault);
    }
    if (self->options->user && !package_is_hidden_from(package, self->options->user, refusal)) {
        return false;
    }
    self->validator = package->validators ? validators_build(cache, package, refusal) : NULL;
    return self->validator || !package->validators;
}

bool part_runner_prepare(part_runner *self, const student_program *program) {
    size_t count = 0;
    while (program->words[count]) {
        count++;
    }
    self->words = pz_allocate(NULL, count + 2, sizeof *self->words);
    if (!self->words) {
        return false;
    }
    memcpy(self->words, program->words, count * sizeof *self->words);
    /* exec leaves it unchanged. */
    self->words[count] =
        self->part->rules->package ? NULL : (char *)exercise_of(self->part->rules)->name;
    self->can_be_sanitized = program->can_be_sanitized;
    self->request = (run_request){.words = self->words,
                                  .folder = program->folder,
                                  .environment = program->environment,
                                  .user = self->options->user,
                                  .limits = limits_of(self, program->is_sanitized)};
    return true;
}

void part_runner_free(part_runner *self) {
    pz_free(NULL, self->words);
}

static void judge_not_run(const part_runner *self, pz_judgement *judgement) {
    if (stop_is_requested()) {
        pz_judge(judgement, PZ_NOT_RUN, "the grader was told to stop");
    } else {
        pz_judge(judgement, PZ_NOT_RUN,
                 "the time budget of %g s for all cases ran out; mend the slow cases first",
                 (double)self->results->task->time_budget / 1000);
    }
}

static void ask_validator(part_runner *self, const package_case *packaged, pz_span output,
                          pz_judgement *judgement) {
    bool may_quote = self->part->rules->feedback == FEEDBACK_FULL;
    if (!validators_judge(self->validator, packaged, output, may_quote, judgement)) {
        self->validator_hang = *judgement;
    }
}

/* Prompts go only from an output that is wrong with them, so a right one is never damaged. */
static void judge_by_validator(part_runner *self, const package_case *packaged, pz_span output,
                               pz_judgement *judgement) {
    ask_validator(self, packaged, output, judgement);
    if (judgement->verdict != PZ_WRONG_ANSWER || !self->part->rules->ignores_prompts) {
        return;
    }
    pz_text stripped = {0};
    package_strip_prompts(&stripped, output, packaged->answer);
    if (stripped.failed) {
        pz_judge_out_of_memory(judgement);
    } else {
        ask_validator(self, packaged, pz_text_span(&stripped), judgement);
    }
    pz_text_free(&stripped);
}

static void judge_output(part_runner *self, const package_case *packaged, pz_span input,
                         run_result *result) {
    const assignment_part *rules = self->part->rules;
    pz_span output = pz_text_span(&result->output);
    if (self->validator) {
        judge_by_validator(self, packaged, output, &result->judgement);
    } else if (packaged) {
        grading_judge_packaged(self->results, rules, packaged, output, &result->judgement);
    } else {
        grading_judge(self->results, rules, input, output, &result->judgement);
    }
}

/* True if the program kept within its limits and did not crash. */
static bool run_and_judge(part_runner *self, const package_case *packaged,
                          const run_request *request, run_result *result) {
    const assignment_part *rules = self->part->rules;
    if (exercise_of(rules)->referee) {
        return interaction_with_referee(exercise_of(rules)->referee, *request, result);
    }
    if (part_is_interactive(rules)) {
        return interaction_with_validator(self->validator, packaged,
                                          rules->feedback == FEEDBACK_FULL, *request, result,
                                          &self->validator_hang);
    }
    bool has_run = run_command(request, result);
    if (has_run) {
        judge_output(self, packaged, request->input, result);
    }
    return has_run;
}

void part_runner_try(part_runner *self, const package_case *packaged, pz_span input,
                     int64_t deadline, run_result *result) {
    if (self->validator_hang.verdict == PZ_GRADER_ERROR) {
        result->judgement = self->validator_hang;
        return;
    }
    run_request request = self->request;
    request.input = input;
    int64_t left = deadline - steady_milliseconds();
    if (left <= 0) {
        judge_not_run(self, &result->judgement);
        return;
    }
    bool is_cut_short = left < request.limits.milliseconds;
    if (is_cut_short) {
        request.limits.milliseconds = left;
    }
    if (run_and_judge(self, packaged, &request, result)) {
        if (self->fastest == 0 || result->milliseconds < self->fastest) {
            self->fastest = result->milliseconds + 1;
        }
    } else if (result->is_stalled && result->output.size == 0) {
        self->request.limits.idle_milliseconds = SHORT_IDLE_MILLISECONDS;
    } else if (is_cut_short && result->is_out_of_clock_time) {
        judge_not_run(self, &result->judgement);
    } else if (result->judgement.verdict == PZ_CRASHED && self->results->task->is_file) {
        sanitizer_explain(&result->errors, &result->judgement);
    }
}

void part_runner_record(const part_runner *self, const run_result *result, graded_case *one) {
    one->judgement = result->judgement;
    one->milliseconds = is_timed_by_cpu(self) ? result->cpu_milliseconds : result->milliseconds;
}

int64_t part_time_limit(const assignment_part *part) {
    return first_given(0, part->program.milliseconds, DEFAULT_MILLISECONDS);
}

bool is_program_failure(pz_verdict verdict) {
    return verdict != PZ_ACCEPTED && verdict != PZ_GRADER_ERROR && verdict != PZ_NOT_RUN;
}
