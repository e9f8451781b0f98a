/* The scores for trading when ahead and for closing in. */
#include "core/checkers/computer/endgame.h"

#include <stdlib.h>

enum {
    TRADE_BONUS = 240,   /* times the lead's share of all the pieces */
    STEP_PENALTY = 3,    /* for each step between a hunting king and its nearest prey */
    REFUGE_PENALTY = 10, /* for a hunted king in a double corner, the only place where it lasts */
    CLOSE_ENOUGH = 2,    /* a king that comes nearer may be taken */
};

static int pieces(const pz_checkers_army *army) {
    return (int)(army->men + army->kings);
}

static int steps_to_nearest(pz_checkers_place from, const pz_checkers_place *places, unsigned count,
                            int nearest) {
    for (unsigned i = 0; i < count; i++) {
        int rows = abs(from.row - places[i].row), cols = abs(from.col - places[i].col);
        int steps = rows > cols ? rows : cols;
        nearest = steps < nearest ? steps : nearest;
    }
    return nearest;
}

static bool hunts(const pz_checkers_army *hunter, const pz_checkers_army *prey) {
    return hunter->kings > 0 && pieces(hunter) > pieces(prey) &&
           pieces(prey) <= PZ_CHECKERS_HUNT_PIECES;
}

static int hunt_score(int size, const pz_checkers_army *hunter, const pz_checkers_army *prey) {
    if (!hunts(hunter, prey)) {
        return 0;
    }
    int score = 0;
    for (unsigned i = 0; i < hunter->kings && i < PZ_CHECKERS_HUNT_PIECES; i++) {
        pz_checkers_place king = hunter->king_places[i];
        int steps = steps_to_nearest(king, prey->king_places, prey->kings, size);
        steps = steps_to_nearest(king, prey->man_places, prey->men, steps);
        /* Never below 0, or a man far from the prey would put off its crowning. */
        score += STEP_PENALTY * (size - 1 - (steps > CLOSE_ENOUGH ? steps : CLOSE_ENOUGH));
    }
    for (unsigned i = 0; i < prey->kings; i++) {
        int diagonal = prey->king_places[i].row + prey->king_places[i].col;
        score -= diagonal == 1 || diagonal == 2 * size - 3 ? REFUGE_PENALTY : 0;
    }
    return score;
}

bool pz_checkers_is_hunt(const pz_checkers_army *own, const pz_checkers_army *other) {
    return hunts(own, other) || hunts(other, own);
}

int pz_checkers_endgame_score(unsigned size, const pz_checkers_army *own,
                              const pz_checkers_army *other) {
    int lead = pieces(own) - pieces(other);
    if (lead == 0) {
        return 0;
    }
    return TRADE_BONUS * lead / (pieces(own) + pieces(other)) + hunt_score((int)size, own, other) -
           hunt_score((int)size, other, own);
}
