/* Parses JSON with cJSON, after checking it against RFC 8259 and our limits, as cJSON does not. */
#ifndef API_STRICT_JSON_H
#define API_STRICT_JSON_H

#include <cJSON.h>

#include "api/http/field.h"
#include "api/http/input/arena.h"
#include "api/http/problem.h"

typedef struct {
    const cJSON *root; /* lives in the arena */
    /* The text of each of the first values inside the root, for digits that a double loses. */
    pz_span spellings[MAX_FIELDS];
} json_document;

/* Call it once, before any other thread uses cJSON. */
void strict_json_init(void);

/* A tree takes up to 40 times its text, so `most_values` bounds it. Only the root's member
 * named `takes_nul`, which may be NULL, can hold \u0000: it is read as \u001a. */
bool strict_json_parse(pz_span text, size_t most_values, const char *takes_nul, arena *pool,
                       json_document *out, problem *fault);

#endif
