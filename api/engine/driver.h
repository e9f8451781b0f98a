/* Takes an exchange through its steps. */
#ifndef API_DRIVER_H
#define API_DRIVER_H

#include "api/engine/step.h"

/* Call it at the exchange's home. Afterwards the exchange may be on another thread, so leave it
 * alone until its client is told of the answer. */
void drive(exchange *job, next first);

#endif
