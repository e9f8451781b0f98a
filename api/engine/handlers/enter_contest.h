/* The second half of POST /contests/join, once the code has led to a contest. */
#ifndef API_ENTER_CONTEST_H
#define API_ENTER_CONTEST_H

#include "api/engine/step.h"

/* For a held contest or round. It answers with the entrant's own game. */
step enter_contest;

#endif
