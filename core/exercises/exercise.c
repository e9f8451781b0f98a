/* What every exercise shares: the end of its statement, and the calls that solve and check it. */
#include "core/exercises/exercise.h"

#include "core/exercises/compare.h"

static const char common_rules[] =
    "\n"
    "## How your program is run\n"
    "\n"
    "It gets the exercise's name as its last argument, reads standard input, and prints only the\n"
    "answer, with no prompts. Letter case and line breaks matter; blank lines and extra spaces do\n"
    "not. Print numbers plainly: `5`, not `5.0` or `05`. Standard error is free for debugging.\n"
    "\n"
    "It must exit with status 0, within your instructor's limits on time, memory and output.\n";

static const char interactive_rules[] =
    "\n"
    "## Flush after every move\n"
    "\n"
    "The grader cannot answer a line that is still in your program's buffer, and a program that\n"
    "waits in silence for a second fails. The dialogue's labels are not part of its lines.\n"
    "\n"
    "| language | after printing a line |\n"
    "|---|---|\n"
    "| C | `fflush(stdout);` |\n"
    "| C++ | `std::cout << std::flush;` |\n"
    "| Java | `out.flush();` |\n"
    "| Python | `sys.stdout.flush()` |\n";

static void write_rules(const pz_exercise *exercise, pz_text *out) {
    pz_text_add(out, exercise->referee ? interactive_rules : "");
    pz_text_add(out, common_rules);
}

void pz_exercise_write_statement(const pz_exercise *exercise, pz_text *out) {
    pz_text_add(out, exercise->statement);
    write_rules(exercise, out);
}

void pz_exercise_write_scaled_statement(const pz_exercise *exercise, pz_text *out) {
    pz_text_add(out, exercise->statement);
    if (exercise->scale_statement) {
        pz_text_printf(
            out,
            "\n## Larger cases\n\n"
            "Cases named `scale-...` may go past the bounds above, so read and print through a "
            "buffer:\n"
            "in Python use `sys.stdin` and not `input()`, and in C++ `'\\n'` and not `endl`.\n\n%s",
            exercise->scale_statement);
    }
    write_rules(exercise, out);
}

static pz_scanner scaled_scanner_of(pz_span input) {
    pz_scanner in = pz_scanner_of(input);
    in.is_scaled = true;
    return in;
}

static pz_status finish_input(pz_scanner *in, pz_status status, pz_error *error) {
    if (status == PZ_OK) {
        pz_expect_end(in);
    }
    return in->failed ? pz_scanner_status(in, error) : status;
}

static pz_status solve(const pz_exercise *exercise, pz_allocator *scratch, pz_scanner in,
                       pz_text *output, pz_error *error) {
    pz_status status = exercise->solve(scratch, &in, output);
    return finish_input(&in, output->failed ? PZ_NO_MEMORY : status, error);
}

static pz_status check(const pz_exercise *exercise, pz_allocator *scratch, pz_scanner in,
                       pz_span output, pz_judgement *judgement, pz_error *error) {
    *judgement = (pz_judgement){PZ_ACCEPTED, "the output is right"};
    if (exercise->check) {
        return finish_input(&in, exercise->check(scratch, &in, output, judgement), error);
    }
    pz_text right = {.memory = scratch};
    if (exercise->referee) {
        pz_status replayed = pz_dialogue_replay(exercise->referee, &in, output, &right, judgement);
        pz_text_free(&right);
        return finish_input(&in, replayed, error);
    }
    pz_status status = solve(exercise, scratch, in, &right, error);
    if (status == PZ_OK) {
        pz_compare_outputs(pz_text_span(&right), output, judgement);
    }
    pz_text_free(&right);
    return status;
}

pz_status pz_exercise_solve(const pz_exercise *exercise, pz_allocator *scratch, pz_span input,
                            pz_text *output, pz_error *error) {
    return solve(exercise, scratch, scaled_scanner_of(input), output, error);
}

pz_status pz_exercise_check(const pz_exercise *exercise, pz_allocator *scratch, pz_span input,
                            pz_span output, pz_judgement *judgement, pz_error *error) {
    return check(exercise, scratch, scaled_scanner_of(input), output, judgement, error);
}

pz_status pz_exercise_show_sample(const pz_exercise *exercise, pz_allocator *scratch,
                                  const char *sample, pz_text *input, pz_text *output,
                                  pz_error *error) {
    pz_scanner in = pz_scanner_of(pz_span_of(sample));
    pz_status status = solve(exercise, scratch, in, output, error);
    if (status == PZ_OK && exercise->referee) {
        pz_judgement judgement;
        return pz_dialogue_replay(exercise->referee, &in, pz_text_span(output), input, &judgement);
    }
    pz_text_add(input, sample);
    return input->failed ? PZ_NO_MEMORY : status;
}

pz_status pz_exercise_check_unscaled(const pz_exercise *exercise, pz_allocator *scratch,
                                     pz_span input, pz_span output, pz_judgement *judgement,
                                     pz_error *error) {
    return check(exercise, scratch, pz_scanner_of(input), output, judgement, error);
}
