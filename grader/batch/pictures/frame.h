/* What pictures of wrong answers share: the captions, the part of a grid shown, and the mark. */
#ifndef GRADER_PICTURE_FRAME_H
#define GRADER_PICTURE_FRAME_H

#include "api/grading/grading.h"

typedef struct {
    const graded_case *failed;
    pz_span input, output, expected;
} wrong_answer;

enum { CELL_PIXELS = 28, FRAME_WIDTH = 900 };

/* The rows or the columns that are shown. */
typedef struct {
    uint32_t first, count;
} stretch;

/* At most `most` of `total`, around `centre`. */
stretch stretch_around(uint32_t centre, uint32_t total, uint32_t most);

/* Opens a picture with the case's message and `legend`. Below them, from (0, 0), is room for a grid
 * of so many rows. */
void frame_begin(const wrong_answer *answer, const char *legend, uint32_t rows, pz_text *out);
void frame_end(pz_text *out);

/* Numbers the rows and columns of a grid at (0, 0). */
void frame_number(stretch rows, stretch cols, pz_text *out);

/* These count cells from the first that is shown. */
void frame_fill(uint32_t row, uint32_t col, const char *colour, pz_text *out);
void frame_label(uint32_t row, uint32_t col, pz_span label, pz_text *out);
void frame_mark(uint32_t row, uint32_t col, pz_text *out);

#endif
