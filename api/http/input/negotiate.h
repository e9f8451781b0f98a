/* Picks the format of a reply. */
#ifndef API_NEGOTIATE_H
#define API_NEGOTIATE_H

#include "api/kind.h"

/* By `name` (?format=) if it is given, or else by `accept`, which may be NULL. `formats` ends with
 * NULL, and its first is the default, also for a client that accepts none of them. Returns NULL
 * for a name that is not there. */
const format *negotiate(const format *const *formats, const value *name, const char *accept,
                        problem *fault);

#endif
