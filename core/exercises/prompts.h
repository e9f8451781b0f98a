/* Tells prompts, such as `Enter N: `, from the answer in a program's output.
 *
 * A prompt is a line's text up to its last `:`, `>`, `=` or question's `?`, none of which an answer
 * holds, or text that starts with a word such as "Enter". `answer` is a right output: its first
 * line shows where a prompt without such a mark ends. */
#ifndef PZ_EXERCISES_PROMPTS_H
#define PZ_EXERCISES_PROMPTS_H

#include "core/base/text.h"

/* The start of a trimmed line that is a prompt. It is empty if there is none. */
pz_span pz_prompt_of(pz_span line, pz_span answer);

/* Appends the output without its prompts. Each line keeps its number. */
void pz_strip_prompts(pz_text *out, pz_span output, pz_span answer);

#endif
