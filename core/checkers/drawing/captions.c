/* The words around a drawn game. */
#include "core/checkers/drawing/captions.h"

#include <inttypes.h>

#include "core/checkers/notation.h"

enum {
    MAX_NAME_SHOWN = 40,
    MAX_PATH_SHOWN = 10, /* squares, which fits a line and any capture on 8 by 8 */
};

static void describe_state(const pz_checkers_scene *scene, pz_text *out) {
    static const char *const endings[] = {
        [PZ_CHECKERS_NO_MOVES] = "by leaving no move",
        [PZ_CHECKERS_REPETITION] = "by repetition",
        [PZ_CHECKERS_NO_PROGRESS] = "for lack of progress",
        [PZ_CHECKERS_RESIGNATION] = "by resignation",
        [PZ_CHECKERS_AGREEMENT] = "by agreement",
        [PZ_CHECKERS_TIME] = "on time",
    };
    pz_checkers_result result = pz_checkers_result_of(scene->game);
    if (result.has_winner) {
        pz_text_printf(out, "%s won %s", pz_checkers_side_name(result.winner),
                       endings[result.reason]);
    } else if (result.reason != PZ_CHECKERS_NOT_OVER) {
        pz_text_printf(out, "drawn %s", endings[result.reason]);
    } else if (scene->is_waiting) {
        pz_text_add(out, "waiting for a second player");
    } else {
        pz_text_printf(out, "%s to move",
                       pz_checkers_side_name(pz_checkers_current_position(scene->game)->turn));
        if (scene->has_draw_offer) {
            pz_text_printf(out, "; %s offers a draw", pz_checkers_side_name(scene->offered_by));
        }
    }
}

void pz_checkers_caption_player(const pz_checkers_scene *scene, pz_checkers_side side,
                                pz_text *out) {
    pz_text_printf(out, "%s%s", pz_checkers_side_name(side), scene->names[side].size ? ": " : "");
    pz_text_add_printable(out, scene->names[side], MAX_NAME_SHOWN);
}

void pz_checkers_caption_clock(int64_t milliseconds, pz_text *out) {
    int64_t seconds = milliseconds > 0 ? (milliseconds - 1) / 1000 + 1 : 0;
    if (seconds >= 3600) {
        pz_text_printf(out, "%" PRId64 ":%02" PRId64, seconds / 3600, seconds / 60 % 60);
    } else {
        pz_text_add_integer(out, seconds / 60);
    }
    pz_text_printf(out, ":%02" PRId64, seconds % 60);
}

void pz_checkers_caption_status(const pz_checkers_scene *scene, pz_text *out) {
    pz_checkers_move last = pz_checkers_last_move_in(scene);
    describe_state(scene, out);
    if (last.length == 0) {
        return;
    }
    pz_text_add(out, "; last move ");
    if (last.length > MAX_PATH_SHOWN) {
        pz_text_printf(out, "%dx%d, taking %d", last.path[0], last.path[last.length - 1],
                       last.captures);
    } else {
        pz_checkers_write_move(&last, out);
    }
}

pz_checkers_move pz_checkers_last_move_in(const pz_checkers_scene *scene) {
    size_t plies = pz_checkers_plies(scene->game);
    return plies ? pz_checkers_move_at(scene->game, plies - 1) : (pz_checkers_move){0};
}
