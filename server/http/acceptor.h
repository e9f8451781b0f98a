/* Accepts connections and hands them to the loops in turn. */
#ifndef SERVER_ACCEPTOR_H
#define SERVER_ACCEPTOR_H

#include "server/http/loop.h"

/* Returns once the descriptor `stop` is readable. */
void accept_until(int stop, int listening, const http_setup *shared, loop *const *loops,
                  size_t count);

#endif
