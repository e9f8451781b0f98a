/* The table of routes, and finding a request's row in it. */
#ifndef API_ROUTES_H
#define API_ROUTES_H

#include "api/kind.h"

enum { MAX_FORMATS = 8, MAX_PATTERN_SIZE = 48 };

struct exchange;

typedef struct {
    const char *method;                           /* HEAD is served as GET */
    struct next (*handler)(struct exchange *job); /* its first step */
    const kind *kind;                             /* these three are NULL where they do not apply */
    const action *action;
    const query *query;

    char pattern[MAX_PATTERN_SIZE]; /* its {parameters} are whole segments, side by side */
    size_t prefix_size;             /* of the text before them, or of all if there are none */
    size_t suffix_start;            /* of the text after them; 0 if there are none */
    size_t suffix_size;
    size_t inner_slashes; /* between the parameters, which are matched as one span */

    const field *fields; /* may be NULL */
    size_t max_body;     /* if not 0, the fields come in the body and not in the query */
    /* If not NULL, the body is a file for one of these, and the fields stay in the query. */
    const file_reader *readers;
    /* Ends with NULL. If there is any, it takes ?format=. */
    const format *formats[MAX_FORMATS + 1];
    bool takes_brief; /* and ?omit= */
    bool needs_key;   /* where the server has keys */
    bool is_creators_only;
} route;

/* Fills the members that follow from `pattern`. */
void route_find_parameter(route *row);

static inline bool is_join(const route *row) {
    return row->action && row->action->caller == BY_JOINING;
}

static inline bool has_fields_in_body(const route *row) {
    return row->max_body && !row->readers;
}

typedef struct {
    route *rows;
    size_t count;
    const catalog *catalog; /* that it was made from */
} route_table;

typedef struct {
    const route *route; /* NULL on a refusal */
    pz_span parameter;  /* what stood for {id} or {name} */
    char allow[40];     /* if `route` is NULL: the methods that the path has, if any */
} route_match;

/* One slash at the end of the path is ignored. */
bool routes_match(const route_table *routes, const char *method, pz_span path, route_match *match,
                  problem *fault);

#endif
