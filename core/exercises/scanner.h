/* Reads an exercise's input, or a student's output, by lines and words.
 *
 * A byte order mark, the sort of line end, blank lines and the amount of space between words do not
 * matter. The first fault is kept and later reads do nothing, so a reader can check once. */
#ifndef PZ_EXERCISES_SCANNER_H
#define PZ_EXERCISES_SCANNER_H

#include "core/exercises/verdict.h"

typedef struct {
    pz_span rest;
    pz_span line;   /* what is left of the present one, trimmed */
    size_t number;  /* of the present line, from 1 */
    bool is_scaled; /* an input may reach the larger bounds of the scale cases */
    bool failed;
    pz_error fault; /* like "line 3: expected a row from 0 to 4, but got "x"" */
} pz_scanner;

pz_scanner pz_scanner_of(pz_span text);

/* Moves to the next line that is not blank. False at the end, which is no fault, or after one. */
bool pz_scan_line(pz_scanner *in);

/* `what` completes "expected ...". Each returns false after a fault. */

/* Moves to the next line, which must exist, from one that must have been read to its end. */
bool pz_expect_line(pz_scanner *in, const char *what);
bool pz_expect_word(pz_scanner *in, const char *what, pz_span *word);

/* After a fault `*out` is `least`, so that work may go on harmlessly. */
bool pz_expect_integer(pz_scanner *in, const char *what, int64_t least, int64_t most, int64_t *out);

/* One of `words`, which ends with NULL. After a fault `*index` is still that of a word. */
bool pz_expect_choice(pz_scanner *in, const char *const *words, size_t *index);

/* Nothing may be left, on this line or after it. */
bool pz_expect_end(pz_scanner *in);

/* Records a fault on the present line, and returns false. */
bool pz_scan_fail(pz_scanner *in, const char *format, ...) PZ_PRINTF(2, 3);

/* For an input: PZ_OK, or PZ_INVALID and the fault. */
pz_status pz_scanner_status(const pz_scanner *in, pz_error *error);

/* For an output: whether it had no fault. If it had, that is PZ_MALFORMED_OUTPUT. */
bool pz_scanner_judge(const pz_scanner *in, pz_judgement *judgement);

/* Takes the first word off a trimmed span. It is empty if there is none. */
pz_span pz_take_word(pz_span *rest);

#endif
