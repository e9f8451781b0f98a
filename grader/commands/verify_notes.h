/* What `verify` prints of a part without counting it as a fault. */
#ifndef GRADER_VERIFY_NOTES_H
#define GRADER_VERIFY_NOTES_H

#include "api/grading/assignments.h"

/* Names the allowed languages that get none of the included files. */
void note_included_languages(const assignment_part *part);

/* Gives the time limit that a package's format derives from its slowest right solution, beside the
 * one in force. */
void note_time_limit(const assignment_part *part, int64_t slowest_milliseconds);

/* Whether a package's solution is in a language that the grader builds; if not, it says so. */
bool note_unless_buildable(const char *path, const char *shown_name);

#endif
