/* Turns what a handler has left in its exchange into the reply that the host sends. */
#ifndef API_REPLY_H
#define API_REPLY_H

#include "api/engine/exchange.h"

/* Fills `job->reply`. A second call changes nothing, since a stream is answered many times. */
void complete_reply(exchange *job);

#endif
