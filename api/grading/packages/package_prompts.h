/* Takes prompts out of an output, where an answer may itself look like one: `Case #1: 5`. */
#ifndef API_GRADING_PACKAGES_PACKAGE_PROMPTS_H
#define API_GRADING_PACKAGES_PACKAGE_PROMPTS_H

#include "core/base/text.h"

/* Appends the output without its prompts. If a line of the answer looks like a prompt, only those
 * before the answer's first word go. */
void package_strip_prompts(pz_text *out, pz_span output, pz_span answer);

#endif
