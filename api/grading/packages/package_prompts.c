/* Uses the built-in exercises' rule for prompts only where it would leave the answer whole. */
#include "api/grading/packages/package_prompts.h"

#include <string.h>

#include "core/exercises/prompts.h"
#include "core/exercises/scanner.h"
#include "core/formats/lines.h"

static bool looks_like_prompts(pz_span answer) {
    pz_lines lines = {answer};
    for (pz_span line; pz_lines_next_filled(&lines, &line);) {
        if (pz_prompt_of(line, answer).size) {
            return true;
        }
    }
    return false;
}

/* Whether a prompt takes up all of the text's last line. */
static bool ends_with_prompt(pz_span text, pz_span answer) {
    pz_lines lines = {text};
    pz_span last = {0};
    for (pz_span line; pz_lines_next_filled(&lines, &line);) {
        last = line;
    }
    return last.size && pz_prompt_of(last, answer).size == last.size;
}

void package_strip_prompts(pz_text *out, pz_span output, pz_span answer) {
    if (!looks_like_prompts(answer)) {
        pz_strip_prompts(out, output, answer);
        return;
    }
    pz_span line = {0};
    pz_lines_next_filled(&(pz_lines){answer}, &line);
    pz_span word = pz_take_word(&line);
    const char *start = output.size ? memmem(output.data, output.size, word.data, word.size) : NULL;
    pz_span before = {output.data, start ? (size_t)(start - output.data) : 0};
    pz_text_add_span(out,
                     pz_span_after(output, ends_with_prompt(before, answer) ? before.size : 0));
}
