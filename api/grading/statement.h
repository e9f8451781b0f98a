/* An exercise as a document for students, in Markdown. */
#ifndef API_GRADING_STATEMENT_H
#define API_GRADING_STATEMENT_H

#include "core/exercises/exercise.h"

/* Appends the title, the statement and the samples. `is_scaled` adds the bounds of an assignment
 * file's larger cases. The caller checks `out` for failure. */
void statement_write(const pz_exercise *exercise, bool is_scaled, pz_allocator *scratch,
                     pz_text *out);

/* Appends a sample, counted from 1, as a section. */
void statement_add_sample(size_t number, pz_span input, pz_span output, pz_text *out);

#endif
