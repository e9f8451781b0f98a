/* After the close, a contest reads each game that it has not heard the end of. That finds a finish
 * which a crash left unreported, and how far the others came. */
#ifndef API_SETTLE_H
#define API_SETTLE_H

#include "api/engine/exchange.h"

/* A subroutine for a held contest or round, which it holds again when it returns. */
step settle_contest;

#endif
