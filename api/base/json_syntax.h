/* Checks JSON text against RFC 8259, with no tree and no allocation.
 *
 * It is hand-written because cJSON accepts trailing text, `01`, `1.`, control characters and broken
 * UTF-8, and because cJSON's tree takes up to 40 times the text, too much for a large import. */
#ifndef API_JSON_SYNTAX_H
#define API_JSON_SYNTAX_H

#include "core/base/span.h"

enum { JSON_MAX_DEPTH = 64 /* far deeper than any GeoJSON */ };

/* Set `text` and any of the options, and leave the rest zeroed. */
typedef struct {
    pz_span text;

    /* Options */
    /* Adds the limits of a request, which cJSON parses next: 16 levels, numbers of 63 characters,
     * no \u0000 and no unpaired surrogate. */
    bool is_request;
    const char *takes_nul; /* the member of the root that may hold \u0000 all the same */
    char *copy;            /* a copy of the text, in which each such \u0000 becomes \u001a */
    pz_span *spellings;    /* receives the text of the first values directly inside the root */
    size_t max_spellings;

    /* Results */
    size_t at; /* just after the value, or at the error */
    const char *error;
    size_t values; /* at all levels */
    bool has_nul;

    /* Private */
    bool allows_nul; /* in the current member */
    size_t depth;
    char closers[JSON_MAX_DEPTH]; /* of the open arrays and objects */
} json_checker;

/* Checks the first value of the text, and stops after it. */
bool json_check_value(json_checker *in);

/* The same, but only white space may follow. */
bool json_check_document(json_checker *in);

#endif
