/* Reads a request's query string and body into the values that its route declares. */
#ifndef API_ARGUMENTS_H
#define API_ARGUMENTS_H

#include "api/http/input/arena.h"
#include "api/http/routes.h"

/* Starts zeroed. */
typedef struct {
    value format; /* these three choose the form of the reply, and are always in the query */
    value brief, omit;
    omissions omitted, omitted_extras; /* what those two come to */
    value from;                        /* the format of an import's file */
    value charset;                     /* the encoding of that file */
    value values[MAX_FIELDS];          /* the struct that the route's fields describe */
} arguments;

/* The values point into `pool`. The body of an import is left for `file_read`. */
bool arguments_read(const route *row, pz_span query_string, pz_span body, arena *pool,
                    arguments *out, problem *fault);

/* Reads `brief` and `omit` for a reply of that kind. `arguments_read` has done so, except for
 * joining a contest, where the game's kind is not yet known. */
bool arguments_read_omissions(const kind *shown, arguments *out, problem *fault);

/* Reads the value of the FIELD_OBJECT `name`, which is NULL if it was not given, as a body with
 * those fields. None of them may be a seed. */
bool arguments_read_object(const char *name, const field *fields, const struct cJSON *object,
                           arena *pool, arguments *out, problem *fault);

/* Writes the fields that the history shows, as JSON members. */
void arguments_describe(const field *fields, const arguments *given, pz_text *out);

/* Writes the given fields in a canonical form, which depends on their values alone. Its hashes are
 * stored, so it must never change. FIELD_JSON and FIELD_OBJECT are not supported. */
void arguments_encode(const field *fields, const arguments *given, pz_text *out);

#endif
