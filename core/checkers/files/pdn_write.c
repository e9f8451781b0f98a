/* Writes a game as PDN. */
#include "core/checkers/fen.h"
#include "core/checkers/files/files.h"
#include "core/checkers/files/pdn_tags.h"
#include "core/checkers/notation.h"

enum { LINE_WIDTH = 64 }; /* a line ends with the first pair of moves that passes it */

static const char *result_text(pz_checkers_result result) {
    if (result.has_winner) {
        return result.winner == PZ_CHECKERS_TOP ? "1-0" : "0-1";
    }
    return result.reason == PZ_CHECKERS_NOT_OVER ? "*" : "1/2-1/2";
}

static void write_name(const char *tag, pz_span name, pz_text *out) {
    pz_text_printf(out, "[%s \"%s", tag, name.size ? "" : "?");
    for (size_t i = 0; i < name.size; i++) {
        if (name.data[i] == '"' || name.data[i] == '\\') {
            pz_text_add_char(out, '\\');
        }
        pz_text_add_char(out, name.data[i]);
    }
    pz_text_add(out, "\"]\n");
}

static void write_start(const pz_checkers_position *start, pz_text *out) {
    pz_text_printf(out, "[GameType \"%d", PZ_PDN_ENGLISH);
    if (start->size != PZ_CHECKERS_DEFAULT_SIZE) {
        pz_text_printf(out, ",B,%u,%u,N1,0", start->size, start->size);
    }
    pz_text_add(out, "\"]\n");
    pz_checkers_position usual;
    pz_checkers_set_up(PZ_CHECKERS_DEFAULT_SIZE,
                       pz_checkers_default_piece_rows(PZ_CHECKERS_DEFAULT_SIZE), &usual, NULL);
    if (!pz_checkers_same_position(start, &usual)) {
        pz_text_add(out, "[FEN \"");
        pz_checkers_write_fen(start, out);
        pz_text_add(out, "\"]\n");
    }
}

static void write_moves(const pz_checkers_game *game, pz_text *out) {
    size_t skipped = pz_checkers_start_position(game)->turn == PZ_CHECKERS_BOTTOM;
    size_t line_start = out->size;
    for (size_t ply = 0; ply < pz_checkers_plies(game); ply++) {
        bool is_top = (ply + skipped) % 2 == 0;
        if (is_top || ply == 0) {
            pz_text_printf(out, "%zu%s ", (ply + skipped) / 2 + 1, is_top ? "." : "...");
        }
        pz_checkers_move move = pz_checkers_move_at(game, ply);
        pz_checkers_write_move(&move, out);
        bool ends_line = !is_top && out->size - line_start > LINE_WIDTH;
        pz_text_add_char(out, ends_line ? '\n' : ' ');
        line_start = ends_line ? out->size : line_start;
    }
}

void pz_checkers_write_pdn(const pz_checkers_game *game, const pz_span names[2], pz_text *out) {
    pz_checkers_result result = pz_checkers_result_of(game);
    pz_text_add(out, "[Event \"?\"]\n"); /* some programs find a game by this tag */
    write_name("Black", names[PZ_CHECKERS_TOP], out);
    write_name("White", names[PZ_CHECKERS_BOTTOM], out);
    pz_text_printf(out, "[Result \"%s\"]\n", result_text(result));
    if (result.reason == PZ_CHECKERS_TIME) {
        pz_text_add(out, "[Termination \"time forfeit\"]\n");
    }
    write_start(pz_checkers_start_position(game), out);
    pz_text_add_char(out, '\n');
    write_moves(game, out);
    pz_text_printf(out, "%s\n", result_text(result));
}
