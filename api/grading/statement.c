/* Puts a statement and its solved samples together. */
#include "api/grading/statement.h"

#include "api/grading/markdown.h"

void statement_add_sample(size_t number, pz_span input, pz_span output, pz_text *out) {
    pz_text_printf(out, "\n## Sample %zu\n\nInput:\n\n", number);
    markdown_add_block(out, input);
    pz_text_add(out, "\nOutput:\n\n");
    markdown_add_block(out, output);
}

void statement_write(const pz_exercise *exercise, bool is_scaled, pz_allocator *scratch,
                     pz_text *out) {
    pz_text_printf(out, "# %s\n\n", exercise->title);
    (is_scaled ? pz_exercise_write_scaled_statement : pz_exercise_write_statement)(exercise, out);
    for (size_t i = 0; exercise->samples[i]; i++) {
        pz_text input = {.memory = scratch}, output = {.memory = scratch};
        pz_error error;
        out->failed |= pz_exercise_show_sample(exercise, scratch, exercise->samples[i], &input,
                                               &output, &error) != PZ_OK;
        statement_add_sample(i + 1, pz_text_span(&input), pz_text_span(&output), out);
        pz_text_free(&input);
        pz_text_free(&output);
    }
}
