/* How a lead becomes a win, on any board: by trading pieces, and by hunting the last ones down. */
#ifndef PZ_CHECKERS_ENDGAME_H
#define PZ_CHECKERS_ENDGAME_H

#include <stdbool.h>
#include <stdint.h>

enum {
    /* The hunt starts once the weaker side is down to this many pieces. At most this many kings
     * take part. */
    PZ_CHECKERS_HUNT_PIECES = 6,
};

typedef struct {
    uint8_t row, col;
} pz_checkers_place;

/* One side's pieces. It starts as zeros. Places are read only in a hunt. */
typedef struct {
    unsigned men, kings;
    pz_checkers_place man_places[PZ_CHECKERS_HUNT_PIECES], king_places[PZ_CHECKERS_HUNT_PIECES];
} pz_checkers_army;

static inline void pz_checkers_army_add(pz_checkers_army *army, bool is_king, unsigned row,
                                        unsigned col) {
    unsigned index = is_king ? army->kings++ : army->men++;
    pz_checkers_place *places = is_king ? army->king_places : army->man_places;
    if (index < PZ_CHECKERS_HUNT_PIECES) {
        places[index] = (pz_checkers_place){(uint8_t)row, (uint8_t)col};
    }
}

/* Whether either side hunts the other. It reads only the counts. */
bool pz_checkers_is_hunt(const pz_checkers_army *own, const pz_checkers_army *other);

/* What to add to the score of `own`, beyond the worth of the pieces. */
int pz_checkers_endgame_score(unsigned size, const pz_checkers_army *own,
                              const pz_checkers_army *other);

#endif
