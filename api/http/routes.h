/* The route table, which is made at start from the tables of the kinds. */
#ifndef API_ROUTES_H
#define API_ROUTES_H

#include "api/api.h"
#include "api/kind.h"

enum { MAX_FORMATS = 8, MAX_PATTERN_SIZE = 48 };

struct exchange;

typedef struct {
    const char *method;             /* HEAD is served as GET */
    char pattern[MAX_PATTERN_SIZE]; /* its {parameters} are whole segments, side by side */
    size_t head_size;               /* of the text before the parameter, or of all if it has none */
    pz_span tail;                   /* the text after it; its `data` is NULL if it has none */
    size_t inner_slashes;           /* between adjacent parameters, which are matched as one */
    void (*handle)(struct exchange *job);
    const field *fields; /* may be NULL */
    size_t max_body;     /* if not 0, the fields come in the body and not in the query */
    /* If not NULL, the body is a file for one of these, and the fields stay in the query. */
    const file_reader *readers;
    /* Ends with NULL. If there is any, it takes ?format=. */
    const format *formats[MAX_FORMATS + 1];
    bool takes_brief;
    bool needs_key;    /* where the server has keys */
    const kind *owner; /* these three are NULL where they do not apply */
    const action *deed;
    const query *question;
} route;

static inline bool has_fields_in_body(const route *row) {
    return row->max_body && !row->readers;
}

typedef struct {
    route rows[MAX_ROUTES];
    size_t count;
} route_table;

/* The table must not move afterwards. */
void routes_build(route_table *routes);

typedef struct {
    const route *found; /* NULL on a refusal */
    pz_span parameter;  /* what stood for {id} or {name} */
    char allow[40];     /* if `found` is NULL: the methods that the path has, if any */
} route_match;

bool routes_match(const route_table *routes, const char *method, pz_span path, route_match *match,
                  problem *fault);

#endif
