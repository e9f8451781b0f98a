/* Shows a program's texts in a report: indented, cut to a few lines, and with invisible characters
 * spelled out. Each takes any bytes. */
#ifndef API_GRADING_EXCERPTS_H
#define API_GRADING_EXCERPTS_H

#include "core/base/text.h"

typedef struct {
    size_t most_lines;
    size_t focus;      /* the offset of the byte around which a long text or line is cut */
    bool is_numbered;  /* which makes it harder to copy */
    bool marks_focus;  /* with a > before the number of its line */
    size_t line_bytes; /* 0 for about the width of a terminal */
} excerpt_style;

void excerpt_write(pz_span text, excerpt_style style, pz_text *out);

pz_span last_lines(pz_span text, size_t count);

/* Finds the first word in which two texts differ, as an offset into each. That of a text which has
 * ended is its size. */
void find_difference(pz_span a, pz_span b, size_t *in_a, size_t *in_b);

#endif
