/* A player who knows only the two rules that the statement of `mines-bot` teaches. The boards of
 * that exercise are those that it wins, so unlike the server's solver it must never improve. */
#ifndef PZ_EXERCISES_MINES_TWO_RULES_H
#define PZ_EXERCISES_MINES_TWO_RULES_H

#include "core/base/text.h"
#include "core/mines/game.h"

/* Plays on until the game is won or the rules show nothing more, and appends a line for each click.
 * Without `uses_pairs` it looks at one number at a time. Fails with PZ_NO_MEMORY. */
pz_status pz_play_by_two_rules(pz_mines *game, bool uses_pairs, pz_text *clicks);

#endif
