/* One game of an interactive exercise: a referee answers a program's moves, line by line. */
#ifndef PZ_EXERCISES_DIALOGUE_H
#define PZ_EXERCISES_DIALOGUE_H

#include "core/base/text.h"
#include "core/exercises/scanner.h"

typedef struct pz_dialogue pz_dialogue;

/* The rules of a game. Both steps append the program's next lines to `reply`, unless they end the
 * game, and may fail with PZ_NO_MEMORY. */
typedef struct {
    size_t game_size; /* of the dialogue's `game`, which starts as zeros */
    /* Reads a case, or leaves a fault in `in`. */
    pz_status (*start)(pz_dialogue *dialogue, pz_scanner *in, pz_text *reply);
    /* Makes the move on the present line, or leaves a fault in `move`. */
    pz_status (*play)(pz_dialogue *dialogue, pz_scanner *move, pz_text *reply);
    void (*release)(void *game);
} pz_referee;

struct pz_dialogue {
    const pz_referee *referee;
    pz_allocator *memory;
    void *game;
    size_t lines, moves; /* that the program has printed, with and without the blank ones */
    bool is_over;
    pz_judgement judgement; /* if the program were to end now */
};

/* Appends the lines that open the game. Fails with PZ_NO_MEMORY, or with PZ_INVALID and a fault in
 * `in`. Free the dialogue in either case. */
pz_status pz_dialogue_start(pz_dialogue *dialogue, const pz_referee *referee, pz_allocator *memory,
                            pz_scanner *in, pz_text *reply);
void pz_dialogue_free(pz_dialogue *dialogue);

/* Appends the answer to a line of any bytes. A blank line gets none, nor does one after the end.
 * Fails with PZ_NO_MEMORY. */
pz_status pz_dialogue_answer(pz_dialogue *dialogue, pz_span line, pz_text *reply);

/* Plays a whole game from a list of moves, and appends all the referee's lines to `replies`. Fails
 * like pz_dialogue_start. */
pz_status pz_dialogue_replay(const pz_referee *referee, pz_scanner *in, pz_span moves,
                             pz_text *replies, pz_judgement *judgement);

/* For a referee: these end the game. */
void pz_dialogue_win(pz_dialogue *dialogue);
void pz_dialogue_lose(pz_dialogue *dialogue, const char *format, ...) PZ_PRINTF(2, 3);

#endif
