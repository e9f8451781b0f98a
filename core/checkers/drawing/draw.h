/* A game of checkers for terminals and as a picture. Each takes O(squares). */
#ifndef PZ_CHECKERS_DRAW_H
#define PZ_CHECKERS_DRAW_H

#include "core/base/text.h"
#include "core/checkers/game.h"

typedef struct {
    const pz_checkers_game *game;
    pz_span names[2]; /* by side; any bytes, and empty if unknown */
    bool has_clocks;
    int64_t clocks_ms[2];
    bool is_waiting; /* for a second player */
    bool has_draw_offer;
    pz_checkers_side offered_by;
} pz_checkers_scene;

/* The board with its square numbers, a legend, the players and the status. */
void pz_checkers_draw_text(const pz_checkers_scene *scene, pz_text *out);

/* The board in the checkerboard's usual colours, between its players. */
void pz_checkers_draw_svg(const pz_checkers_scene *scene, pz_text *out);

#endif
