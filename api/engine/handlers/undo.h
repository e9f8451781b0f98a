/* Takes a session back to before its latest move. */
#ifndef API_UNDO_H
#define API_UNDO_H

#include "api/engine/step.h"

/* A subroutine. It rewinds the held session's state, and completes the decided `job->change.entry`
 * with the version that it went back to. If that entry is never stored, the next request catches
 * up with the log again. */
step rewind_session;

#endif
