/* What both drawings of a game say in words. None ends with a line end. */
#ifndef PZ_CHECKERS_CAPTIONS_H
#define PZ_CHECKERS_CAPTIONS_H

#include "core/checkers/drawing/draw.h"

/* Such as "bottom to move; last move 11-15" or "top won by resignation". */
void pz_checkers_caption_status(const pz_checkers_scene *scene, pz_text *out);

/* Such as "top: Ada". */
void pz_checkers_caption_player(const pz_checkers_scene *scene, pz_checkers_side side,
                                pz_text *out);

/* Such as "4:59" or "1:00:00", rounded up, so that only a player with no time left has "0:00". */
void pz_checkers_caption_clock(int64_t milliseconds, pz_text *out);

/* The last move, or before the first, one of length 0. */
pz_checkers_move pz_checkers_last_move_in(const pz_checkers_scene *scene);

#endif
