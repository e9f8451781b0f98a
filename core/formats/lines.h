/* The lines of a text, whichever line ends it uses. */
#ifndef PZ_LINES_H
#define PZ_LINES_H

#include "core/base/span.h"

/* Starts as `{text}`. Copy it to look ahead, or to come back to a position. */
typedef struct {
    pz_span rest;
    size_t number; /* of the latest line, from 1 */
} pz_lines;

/* Takes the next line, without its LF, CR LF, CR CR LF or CR. False at the end of the text. */
bool pz_lines_next(pz_lines *lines, pz_span *line);

/* The same, but skips lines that hold only spaces and tabs, and trims the one it takes. */
bool pz_lines_next_filled(pz_lines *lines, pz_span *line);

bool pz_has_line_end(pz_span text);

#endif
