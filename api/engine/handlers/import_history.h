/* The import of a file that holds a game's moves: a creation, and then a change for each. */
#ifndef API_IMPORT_HISTORY_H
#define API_IMPORT_HISTORY_H

#include "api/engine/exchange.h"

/* Leaves only the creation's payload in the entry, and keeps the rest for later. */
void split_imported_history(exchange *job);

/* In place of `commit_change`. */
step commit_imported_history;

#endif
