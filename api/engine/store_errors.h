/* The refusals for a session that is missing, and for a store or a log that fails. */
#ifndef API_STORE_ERRORS_H
#define API_STORE_ERRORS_H

#include "api/engine/exchange.h"

/* For a join, it says that the code is unknown. */
void refuse_missing_session(exchange *job);

/* For any result but STORE_OK. */
void refuse_for_store(exchange *job, store_result result);

/* Whether stored entries could be used; if not, records the refusal. */
bool log_succeeded(exchange *job, log_result result);

#endif
