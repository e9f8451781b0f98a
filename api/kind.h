/* What a kind of puzzle gives the engine: one constant struct of tables and functions.
 *
 * The engine gives it ids, versions, locking, undo, history and storage in return. A kind's
 * functions run on any thread, but never two at once on one state. Every table ends with `{0}`. */
#ifndef API_KIND_H
#define API_KIND_H

#include "api/base/codec.h"
#include "api/base/seed.h"
#include "api/http/field.h"
#include "api/http/json.h"
#include "api/http/problem.h"

/* Work is estimated in units of about one cell or point, some 20 ns. More than this leaves the
 * event loop for a worker. */
enum { SHORT_WORK = 20000 };

typedef struct format format;

/* What a handler is given. */
typedef struct {
    const void *state;     /* NULL when creating, and on routes without a session */
    const void *args;      /* the route's fields, checked against their table */
    const format *form;    /* of the reply: a row of the route's formats */
    pz_allocator *scratch; /* for memory that the handler frees before it returns */
    problem *fault;        /* where a refusal goes */
    pz_span name;          /* what stood for {name} in the path of a route without a session */
} call;

/* What an action adds to its reply. Each is NULL where no one will read it, as in a replay. */
typedef struct {
    pz_text *members; /* JSON members */
    pz_text *large;   /* JSON members that `brief` leaves out */
    pz_text *note;    /* whole lines that the `text` format shows below the session */
} extras;

/* One change, as it is applied now and whenever the log is replayed. */
typedef struct {
    decoder payload; /* what `decide` wrote */
    int64_t at;      /* milliseconds since 1970; never before the previous change */
    bool replaying;  /* `settle` will follow, so costly work may wait for it */
    extras reply;
} change;

/* REFUSED is false, so that `return refuse(...)` is a decision. */
typedef enum { REFUSED, UNCHANGED, CHANGED } decision;

/* What `decide` fills. */
typedef struct {
    pz_text *payload; /* holds the results of chance and heuristics, not their causes */
    int64_t at;       /* the time that the change will have */
    extras reply;
} proposal;

/* POST /KIND/{id}/NAME. Either half may write the extras; if nothing changes, only `decide` runs.
 * Neither needs to check a buffer for failure: the engine does. */
typedef struct {
    const char *name;    /* stored in the log, so never renamed */
    const field *fields; /* may be NULL */
    /* Looks at the state and the request, and changes nothing. */
    decision (*decide)(const call *request, proposal *out);
    /* Fails with PZ_NO_MEMORY, or anything else for a damaged payload. The engine then destroys
     * the state, which need only be fit for that. */
    pz_status (*apply)(void *state, change *entry);
    /* The work of both halves. NULL means little. */
    size_t (*work)(const call *request);
    size_t max_body; /* fits the largest valid request; 0 is DEFAULT_MAX_BODY */
    bool not_a_move; /* undo looks past it */
} action;

/* Fits a few scalar fields, however they are spaced and escaped. */
enum { DEFAULT_MAX_BODY = 8192 };

#define MEDIA_JSON "application/json"
#define MEDIA_TEXT "text/plain; charset=utf-8"
#define MEDIA_HTML "text/html; charset=utf-8"
#define MEDIA_SVG "image/svg+xml"
#define MEDIA_BINARY "application/octet-stream"

/* One form of a reply, picked by ?format= or Accept. */
struct format {
    const char *name;
    const char *media_type;
    /* For MEDIA_JSON it writes members only, and the engine the braces. A session's formats must
     * not look at `args`, since any action's reply can ask for them. */
    bool (*write)(const call *request, pz_text *out);
    /* Optional: refuses a state that this format cannot or must not show. An action is checked
     * both before and after, so that a refusal gives away nothing. */
    bool (*check)(const void *state, problem *fault);
};

/* A route that changes nothing: GET /KIND/{id}/NAME, or a route without a session. */
typedef struct {
    const char *name; /* without a session, the whole path, which may hold one {name} */
    const field *fields;
    const format *formats; /* the first is the default */
    /* The work of answering in the request's `form`. NULL means little. */
    size_t (*work)(const call *request);
    size_t max_body; /* if not 0, it is a POST and the fields come in the body */
    bool needs_key;  /* where the server has keys */
} query;

/* A binary format gets the bytes as they came; the others get UTF-8 with no NUL and no BOM. */
typedef enum { SYNTAX_LINES, SYNTAX_JSON, SYNTAX_BINARY } file_syntax;

/* One format of POST /KIND/import. The file is valid only during the call. */
typedef struct {
    const char *name; /* for ?from= */
    /* Optional: whether the file is surely meant to be of this format, even if it has faults.
     * Without ?from=, the first reader that says so gets it. */
    bool (*recognise)(pz_span file);
    /* Writes the payload that `start` reads, or refuses. `args` holds the import's fields. */
    bool (*read)(const call *request, pz_span file, pz_text *payload);
    file_syntax syntax;
    /* Optional: like `read`, but also refuses a single line that could be several rows. */
    bool (*read_strictly)(const call *request, pz_span file, pz_text *payload);
} file_reader;

typedef struct {
    const char *name; /* the first part of its paths */

    /* POST /KIND. Its `decide` writes the payload that `start` reads; it has no `apply`. */
    action create;
    pz_status (*start)(pz_allocator *memory, change *entry, void **state);
    void (*destroy)(void *state);

    /* Optional: POST /KIND/import. Its fields, other than `from`, come in the query string. */
    const file_reader *readers;
    const field *import_fields;

    const action *actions;
    const query *queries;
    const query *plain_routes; /* those without a session; optional */

    /* Writes the kind's members of the session's JSON. */
    void (*describe)(const void *state, bool brief, pz_text *out);
    const format *formats; /* other than `json`, which the engine makes from `describe` */
    /* The work of writing the session in its costliest format. O(1). */
    size_t (*size)(const void *state);
    /* Optional: the same for its full JSON, where that is much less. */
    size_t (*json_size)(const void *state);

    /* Optional. An undo replays the log up to just before the move. `decide` sees the present
     * state, and may refuse or write what must not be rewound; `apply` gets the replayed one. */
    action undo;
    /* Optional: ends a replay by doing the work that its changes put off. Their payloads last
     * until it returns. */
    pz_status (*settle)(void *state);
    /* Optional: refuses ?version= while the present state must stay hidden. */
    bool (*may_look_back)(const void *state, problem *fault);
} kind;

#endif
