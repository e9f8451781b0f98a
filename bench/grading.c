/* A student who is always right: solves the named exercise with the library's own solver. */
#include <stdio.h>
#include <stdlib.h>

#include "core/exercises/exercise.h"

int main(int count, char **words) {
    static char input[PZ_MAX_CASE_SIZE];
    const pz_exercise *exercise = count == 2 ? pz_exercise_named(pz_span_of(words[1])) : NULL;
    if (!exercise) {
        fputs("Usage: grading EXERCISE < CASE\n", stderr);
        return EXIT_FAILURE;
    }
    pz_span text = {input, fread(input, 1, sizeof input, stdin)};
    pz_text output = {0};
    pz_error error;
    bool solved = pz_exercise_solve(exercise, NULL, text, &output, &error) == PZ_OK;
    if (solved && output.size > 0) {
        fwrite(output.data, 1, output.size, stdout);
    }
    pz_text_free(&output);
    return solved ? EXIT_SUCCESS : EXIT_FAILURE;
}
