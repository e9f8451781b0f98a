/* Puts a sanitizer's report in a student's words. */
#ifndef GRADER_SANITIZER_REPORT_H
#define GRADER_SANITIZER_REPORT_H

#include "core/base/text.h"
#include "core/exercises/verdict.h"

/* If `errors` holds a report of AddressSanitizer, LeakSanitizer or UBSan, the message becomes the
 * fault, its file and line, and what to look for. `errors` then loses the map of memory and the
 * libraries' frames, so that its last lines are the useful ones. */
void sanitizer_explain(pz_text *errors, pz_judgement *judgement);

/* Whether AddressSanitizer reports a bad use of memory or a division by zero. A leak does not
 * count, and nor does an abort, which has its own message. */
bool sanitizer_found_fault(pz_span errors);

#endif
