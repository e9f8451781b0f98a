/* A game as the player sees it, for terminals and as a picture. Each takes O(cells). */
#ifndef PZ_MINES_DRAW_H
#define PZ_MINES_DRAW_H

#include "core/base/text.h"
#include "core/mines/game.h"
#include "core/mines/solver/hints/advice.h"

/* Such as "playing: 3 of 10 mines left, 12 clicks, 8.5 s", with no line end. */
void pz_mines_draw_status(const pz_mines *game, pz_text *out);

/* The board with its coordinates, a legend and the status, in lines of ASCII. */
void pz_mines_draw_text(const pz_mines *game, pz_text *out);

/* A board too large to draw cell by cell becomes an overview, so the picture stays under 2 MB. */
void pz_mines_draw_svg(const pz_mines *game, pz_text *out);

/* The view with each hidden cell's chance of a mine, and the hint, in lines of ASCII. */
void pz_mines_draw_advice(const pz_mines_view *view, const pz_mines_advice *advice, pz_text *out);

#endif
