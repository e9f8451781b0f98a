/* Text files as people save them: in any usual encoding, and with any line ends. */
#ifndef PZ_TEXT_FILE_H
#define PZ_TEXT_FILE_H

#include "core/base/text.h"

enum { PZ_BYTE_ORDER_MARK = 0xFEFF };

/* Gives a file's text as UTF-8 with no byte order mark and no NUL. It may be UTF-8 or UTF-16 of
 * either order, with or without a mark; anything else is taken as Windows-1252. UTF-8 stays where
 * it is, and the rest is written to `copy`, which starts empty and which the caller frees.
 * Fails with PZ_NO_MEMORY, or PZ_INVALID if it is not text. */
pz_status pz_text_file_decode(pz_span bytes, pz_text *copy, pz_span *text, pz_error *error);

/* Appends one character, of at most U+10FFFF. */
void pz_text_add_utf8(pz_text *out, uint32_t character);

/* The character that two UTF-16 units spell, or 0 unless they are a high and a low surrogate. */
uint32_t pz_utf16_pair(uint32_t high, uint32_t low);

/* Starts as `{text}`. A copy keeps its place, to look ahead or to read again. */
typedef struct {
    pz_span rest;
    size_t number; /* of the latest line, from 1 */
} pz_lines;

/* Takes the next line, less its LF, CR LF, CR CR LF or CR. False at the end of the text. */
bool pz_lines_next(pz_lines *lines, pz_span *line);

/* The same, but passes over lines that hold only spaces and tabs, and trims the one it takes. */
bool pz_lines_next_filled(pz_lines *lines, pz_span *line);

bool pz_has_line_end(pz_span text);

#endif
