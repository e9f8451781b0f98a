/* The line at which a C or C++ program crashed, in a part that is not sanitized. */
#ifndef GRADER_CRASH_LINE_H
#define GRADER_CRASH_LINE_H

#include "grader/judging/part_runner.h"

/* If a signal ended the part's example, builds the program again under AddressSanitizer and runs it
 * on that input. A fault that it finds becomes the example's message and standard error. No verdict
 * changes. `handed_in` may be NULL. */
void crash_line_find(const part_runner *runner, submission *handed_in, int64_t deadline);

#endif
