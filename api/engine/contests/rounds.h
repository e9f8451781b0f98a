/* A daily has one id, and a log for each day's round. */
#ifndef API_ROUNDS_H
#define API_ROUNDS_H

#include "api/engine/exchange.h"

/* A subroutine for a held contest. If that is a daily, it returns holding the round that serves the
 * request instead, which it may have had to create. */
step enter_round;

#endif
