/* A thread that ends expired sessions and gives free memory back to the system, once a second. */
#ifndef SERVER_EXPIRY_TIMER_H
#define SERVER_EXPIRY_TIMER_H

#include "api/api.h"

typedef struct expiry_timer expiry_timer;

/* NULL if memory, a descriptor or a thread could not be had. */
expiry_timer *expiry_timer_start(api *service, const memory_budget *budget);

/* `timer` may be NULL. */
void expiry_timer_stop(expiry_timer *timer);

#endif
