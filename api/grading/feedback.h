/* What a student is told beyond the scores. Every report takes it from here, so that none can show
 * more of a secret case than the part's `feedback` allows. */
#ifndef API_GRADING_FEEDBACK_H
#define API_GRADING_FEEDBACK_H

#include "api/grading/grading.h"

/* Whether its own message could quote a secret input, or what the program printed for one. */
bool feedback_is_hidden(const graded_case *one);

/* Its own message, or else a fixed one for its verdict. */
const char *feedback_message(const graded_case *one);

/* The end of the example's standard error. */
pz_span feedback_errors(const failure_example *example);

/* The end of an interactive example's dialogue. */
pz_span feedback_exchanges(const failure_example *example);

/* Appends the compiler's message and the example, if the part has any, as indented lines. */
void feedback_write_details(const graded_part *part, pz_text *out);

/* Whether a report with no place for a part's details gives them with this case: its first that
 * failed. */
bool feedback_goes_with(const graded_part *part, size_t index);

/* Appends the sentence on what was built and run, as one printable line without its end. */
void feedback_write_program(const graded_part *part, pz_text *out);

#endif
