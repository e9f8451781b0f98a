/* Runs the example through a sanitized copy of its part, so that the part itself stays as graded.
 */
#include "grader/judging/crash_line.h"

#include "grader/judging/example.h"
#include "grader/process/clock.h"
#include "grader/process/sanitizer_report.h"

static void run_sanitized(const part_runner *runner, graded_part *sanitized,
                          const student_program *program, int64_t deadline) {
    failure_example *example = &runner->part->example;
    part_runner again = {runner->results, sanitized, runner->options,
                         .validator = runner->validator};
    run_result result = {0};
    if (part_runner_prepare(&again, program)) {
        part_runner_try(&again, runner->example_case, pz_text_span(&example->input), deadline,
                        &result);
    }
    if (result.judgement.verdict == PZ_CRASHED &&
        sanitizer_found_fault(pz_text_span(&result.errors))) {
        example->judgement = result.judgement;
        example_keep_errors(example, program->folder, pz_text_span(&result.errors));
    }
    run_result_free(&result);
    part_runner_free(&again);
}

void crash_line_find(const part_runner *runner, submission *handed_in, int64_t deadline) {
    /* A built-in assignment's messages are promised to stay as they are. */
    if (!runner->results->task->is_file || !runner->can_be_sanitized ||
        !runner->part->example.is_present || !runner->example_ended_by_signal) {
        return;
    }
    assignment_part rules = *runner->part->rules;
    rules.program.sanitize = true;
    rules.program.allows_undefined_behavior = true;
    graded_part sanitized = {&rules};
    student_program program;
    int64_t milliseconds = deadline - steady_milliseconds();
    if (milliseconds > 0 &&
        submission_build(handed_in, &sanitized, milliseconds, &program, &(pz_judgement){0})) {
        run_sanitized(runner, &sanitized, &program, deadline);
    }
    pz_text_free(&sanitized.program);
    pz_text_free(&sanitized.build_log);
}
