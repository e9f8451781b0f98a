/* The large members that a reply leaves out: those that ?omit= lists, or with ?brief=true all. */
#ifndef API_OMIT_H
#define API_OMIT_H

#include "api/http/problem.h"

/* Streams share a frame for each choice among the members, so there must be few. */
enum { MAX_LARGE_MEMBERS = 4, OMIT_ALL = (1 << MAX_LARGE_MEMBERS) - 1 };

/* The places that are not used are NULL. */
typedef const char *member_names[MAX_LARGE_MEMBERS];

/* Zero leaves out nothing. */
typedef struct {
    const char *const *names; /* a `member_names` */
    unsigned bits;            /* one for each name; OMIT_ALL if none is left */
} omissions;

bool omissions_include(omissions omitted, const char *name);

static inline bool is_omitted(omissions omitted, const char *name) {
    return omitted.bits && omissions_include(omitted, name);
}

/* Sets the bits for a list with commas. It refuses a name that is neither among the `members` nor
 * the `extras`. */
bool omissions_read(pz_span list, omissions *members, omissions *extras, problem *fault);

#endif
