/* Draws a game for a terminal: the checkerboard, and beside it the numbers of its squares. */
#include "core/checkers/checkerboard.h"
#include "core/checkers/drawing/captions.h"

static char symbol_at(const pz_checkers_position *position, pz_checkers_square square) {
    if (square == 0) {
        return PZ_SQUARE_LIGHT;
    }
    return (char)(position->pieces[square] ? position->pieces[square] : PZ_SQUARE_DARK);
}

/* Brackets go round the squares where the last move began and ended. */
static void draw_pieces(const pz_checkers_position *position, const pz_checkers_move *last, int row,
                        pz_text *out) {
    bool follows_mark = false;
    for (int col = 0; col < (int)position->size; col++) {
        pz_checkers_square square = pz_checkers_square_at(position->size, row, col);
        bool is_marked =
            last->length && (square == last->path[0] || square == last->path[last->length - 1]);
        pz_text_add(out, is_marked ? "[" : follows_mark ? "]" : " ");
        pz_text_add_char(out, symbol_at(position, square));
        follows_mark = is_marked;
    }
    pz_text_add_char(out, follows_mark ? ']' : ' ');
}

static void draw_numbers(unsigned size, int row, pz_text *out) {
    pz_text_add(out, row % 2 == 0 ? "    " : "  ");
    for (int col = row % 2 == 0; col < (int)size; col += 2) {
        pz_text_printf(out, "%4d", pz_checkers_square_at(size, row, col));
    }
}

static void draw_player(const pz_checkers_scene *scene, pz_checkers_side side, pz_text *out) {
    if (scene->has_clocks) { /* first, so that no name can pass for it */
        pz_checkers_caption_clock(scene->clocks_ms[side], out);
        pz_text_add(out, "  ");
    }
    pz_checkers_caption_player(scene, side, out);
    pz_text_add_char(out, '\n');
}

void pz_checkers_draw_text(const pz_checkers_scene *scene, pz_text *out) {
    const pz_checkers_position *position = pz_checkers_current_position(scene->game);
    pz_checkers_move last = pz_checkers_last_move_in(scene);
    draw_player(scene, PZ_CHECKERS_TOP, out);
    for (int row = 0; row < (int)position->size; row++) {
        draw_pieces(position, &last, row, out);
        draw_numbers(position->size, row, out);
        pz_text_add_char(out, '\n');
    }
    draw_player(scene, PZ_CHECKERS_BOTTOM, out);
    pz_text_add(out, ". light   # dark   t top man   b bottom man   T B kings   [ ] last move\n");
    pz_checkers_caption_status(scene, out);
    pz_text_add_char(out, '\n');
}
