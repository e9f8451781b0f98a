/* How an entrant's game compares notes with its contest: it reports its result, and learns when the
 * contest opens and closes. */
#ifndef API_GAME_SYNC_H
#define API_GAME_SYNC_H

#include "api/engine/exchange.h"

/* These take a held session, of any kind. */

/* Whether the contest may not have heard the game's result. */
bool has_result_to_report(const exchange *job);

/* Whether that is so, or the game may not have heard the contest's news. */
bool needs_sync(const exchange *job);

/* A subroutine, which returns with the game held and up to date again. */
step sync_with_contest;

#endif
