/* Takes back a session's latest move. */
#ifndef API_UNDO_H
#define API_UNDO_H

#include "api/engine/step.h"

/* A subroutine. It completes the decided `job->change.entry` with the version that it goes back to,
 * and applies it to the held session. */
step apply_undo;

#endif
