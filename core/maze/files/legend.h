/* What each character of a maze file means. Private to core/maze/files/. */
#ifndef PZ_MAZE_LEGEND_H
#define PZ_MAZE_LEGEND_H

#include "core/maze/files/files.h"

/* A meaning is the character that a plain grid has for it. A space means itself, and so do `E` and
 * `F`, which are goals only if nothing else is. */
enum { PZ_SOLID = '#', PZ_FREE = '.', PZ_START = 'S', PZ_GOAL = 'G', PZ_UNKNOWN = '?' };

enum { PZ_ASCII_COUNT = 128 };

typedef struct {
    pz_maze_symbols given, usual; /* the caller's, which win, and the file's own */
    char ascii[PZ_ASCII_COUNT];   /* the meanings, worked out once */
} pz_maze_legend;

pz_maze_legend pz_maze_legend_of(const pz_maze_symbols *given, pz_maze_symbols usual);

/* The legend of a map, and of a grid unless it is framed. */
pz_maze_legend pz_maze_plain_legend(const pz_maze_symbols *given);

/* The legend of a grid, guessed from its frame. It points into `text`. */
pz_maze_legend pz_maze_guess_legend(const pz_maze_symbols *given, pz_span text);

/* The character that frames the file's maze; empty if there is none. */
pz_span pz_maze_frame_of(pz_span text);

char pz_maze_meaning(const pz_maze_legend *legend, pz_span character);

/* Whether the caller gave the character a meaning. */
bool pz_maze_is_given(const pz_maze_legend *legend, char character);

/* Takes the first character of `*rest`, which must not be empty. */
static inline pz_span pz_maze_take_character(pz_span *rest) {
    uint32_t code;
    size_t size = (uint8_t)rest->data[0] < PZ_ASCII_COUNT ? 1 : pz_utf8_decode(*rest, &code);
    pz_span character = {rest->data, size ? size : 1};
    *rest = pz_span_after(*rest, character.size);
    return character;
}

/* Fails with PZ_INVALID, and says how to give the character a meaning. */
pz_status pz_maze_refuse_character(pz_span character, size_t line, size_t column, pz_error *error);

#endif
