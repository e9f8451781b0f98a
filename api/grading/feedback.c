/* Hides the messages of secret cases, and lays out an example for a beginner. */
#include "api/grading/feedback.h"

#include <string.h>

#include "api/grading/excerpts.h"
#include "api/grading/packages/package_prompts.h"
#include "core/exercises/prompts.h"

enum {
    TEXT_LINES = 24, /* of an input or an output: a screenful */
    ERROR_LINES = 20,
    BY_HAND_LINES = 100,   /* the longest input that a student is asked to work out */
    BUILD_LINES = 40,      /* the first errors, since later ones often follow from them */
    LONG_LINE_BYTES = 240, /* compilers and sanitizers write wide lines */
};

static const struct {
    const char *cover;  /* stands in for a secret case's message; NULL if that holds no secret */
    const char *advice; /* follows an example */
} wordings[PZ_NOT_RUN + 1] = {
    [PZ_WRONG_ANSWER] = {"the answer to this secret case is wrong",
                         "Work this input out by hand, and find the first step at which your "
                         "program does something else."},
    [PZ_MALFORMED_OUTPUT] = {"the output for this secret case is not in the statement's format",
                             "Print only what the statement asks for, spelled as it shows. Send "
                             "anything else to standard error."},
    [PZ_TIME_LIMIT] = {NULL, "If this input is small, look for a loop that never ends. If it is "
                             "large, look for a step that searches or copies everything."},
    [PZ_MEMORY_LIMIT] = {"the program used too much memory on this secret case",
                         "Look for a loop or a recursion that keeps allocating, and for copies "
                         "that you do not need."},
    [PZ_OUTPUT_LIMIT] = {NULL, "Look for a loop that keeps printing, and remove debugging output."},
    [PZ_CRASHED] = {"the program crashed, or ended with an error, on this secret case",
                    "Run your program on this input, and start from the first line of your own "
                    "code that the error names."},
};

bool feedback_is_hidden(const graded_case *one) {
    return one->part->feedback == FEEDBACK_PRACTICE && wordings[one->judgement.verdict].cover &&
           strcmp(one->judgement.message, NO_OUTPUT_MESSAGE) != 0;
}

const char *feedback_message(const graded_case *one) {
    return feedback_is_hidden(one) ? wordings[one->judgement.verdict].cover
                                   : one->judgement.message;
}

pz_span feedback_errors(const failure_example *example) {
    return last_lines(pz_text_span(&example->errors), ERROR_LINES);
}

pz_span feedback_exchanges(const failure_example *example) {
    return last_lines(pz_text_span(&example->exchanges), TEXT_LINES);
}

static void write_section(const char *heading, pz_span text, excerpt_style style, pz_text *out) {
    pz_text_printf(out, "\n  %s:\n", heading);
    excerpt_write(text, style, out);
}

/* Where several outputs are right, a difference need not be the fault. */
static void write_outputs(const graded_part *part, pz_text *out) {
    pz_span expected = pz_text_span(&part->example.expected);
    pz_span output = pz_text_span(&part->example.output);
    pz_text answer = {.memory = part->example.output.memory};
    if (part->rules->ignores_prompts) {
        (part->rules->package ? package_strip_prompts : pz_strip_prompts)(&answer, output,
                                                                          expected);
        output = pz_text_span(&answer);
    }
    pz_verdict verdict = part->example.judgement.verdict;
    bool has_checker = exercise_of(part->rules)->check != NULL || part_needs_validator(part->rules);
    excerpt_style right = {TEXT_LINES, .is_numbered = true};
    right.marks_focus =
        !has_checker && (verdict == PZ_WRONG_ANSWER || verdict == PZ_MALFORMED_OUTPUT);
    excerpt_style actual = right;
    find_difference(expected, output, &right.focus, &actual.focus);
    write_section(has_checker ? "Expected output (others may be right too)" : "Expected output",
                  expected, right, out);
    write_section(part->rules->ignores_prompts ? "Your output, without any prompts" : "Your output",
                  output, actual, out);
    out->failed |= answer.failed;
    pz_text_free(&answer);
}

/* A verdict's own advice may ask for what this example does not allow. */
static const char *advice_for(const graded_part *part) {
    const failure_example *example = &part->example;
    pz_verdict verdict = example->judgement.verdict;
    pz_span input = pz_text_span(&example->input);
    if (part_is_interactive(part->rules)) {
        return verdict == PZ_TIME_LIMIT
                   ? "Flush after each line that you print: fflush(stdout) in C, out.flush() in "
                     "Java, sys.stdout.flush() in Python. If you do, look for a loop that never "
                     "ends."
                   : "Follow the exchanges by hand, and compare the last of them with the "
                     "statement.";
    }
    if (verdict == PZ_CRASHED && example->errors.size == 0) {
        return "No error names a line. In C or C++, build with -g -fsanitize=address and run this "
               "input to find it. Check too that your program exits with status 0.";
    }
    if (verdict == PZ_WRONG_ANSWER && !part->rules->package &&
        last_lines(input, BY_HAND_LINES).size < input.size) {
        return "No small input was found that fails, so look for a size that is fixed, or a number "
               "that overflows. To get this case as a file, add --save-failures DIR when you run "
               "it again.";
    }
    return wordings[verdict].advice;
}

static void write_example(const graded_part *part, pz_text *out) {
    const failure_example *example = &part->example;
    pz_verdict verdict = example->judgement.verdict;
    pz_text_printf(out, "\n  Your program fails on this %s.\n  %s: %s\n",
                   part->rules->feedback == FEEDBACK_PRACTICE ? "practice example" : "example",
                   pz_verdict_name(verdict), example->judgement.message);
    if (part_is_interactive(part->rules)) {
        write_section("The case, which only the grader reads", pz_text_span(&example->input),
                      (excerpt_style){TEXT_LINES}, out);
        write_section("The last exchanges", feedback_exchanges(example),
                      (excerpt_style){TEXT_LINES}, out);
    } else {
        write_section("Input", pz_text_span(&example->input), (excerpt_style){TEXT_LINES}, out);
        write_outputs(part, out);
    }
    pz_span errors = feedback_errors(example);
    if (errors.size) {
        write_section(errors.size < example->errors.size ? "The end of standard error"
                                                         : "Standard error",
                      errors, (excerpt_style){ERROR_LINES, .line_bytes = LONG_LINE_BYTES}, out);
    }
    if (example->command.size) {
        write_section("To run it again", pz_text_span(&example->command),
                      (excerpt_style){SIZE_MAX, .line_bytes = example->command.size}, out);
    }
    const char *advice = advice_for(part);
    if (advice) {
        pz_text_printf(out, "\n  Next: %s\n", advice);
    }
}

static bool hides_a_case(const graded_part *part) {
    for (size_t i = 0; i < part->count; i++) {
        if (feedback_is_hidden(&part->cases[i])) {
            return true;
        }
    }
    return false;
}

void feedback_write_details(const graded_part *part, pz_text *out) {
    if (part->build_log.size) {
        write_section("The compiler said", pz_text_span(&part->build_log),
                      (excerpt_style){BUILD_LINES, .line_bytes = LONG_LINE_BYTES}, out);
        pz_text_add(out,
                    "\n  Next: Mend the first error, since later ones often follow from it.\n");
    }
    if (part->example.is_present) {
        write_example(part, out);
    } else if (hides_a_case(part)) {
        pz_text_add(out,
                    "\n  These cases are secret, and no practice example was found.\n"
                    "  Next: Write inputs like those that the failed cases' names describe.\n");
    }
}

bool feedback_goes_with(const graded_part *part, size_t index) {
    size_t first = 0;
    while (first < part->count && part->cases[first].judgement.verdict == PZ_ACCEPTED) {
        first++;
    }
    return index == first;
}

void feedback_write_program(const graded_part *part, pz_text *out) {
    pz_text_add_printable(out, pz_span_trim(pz_text_span(&part->program)), SIZE_MAX);
}
