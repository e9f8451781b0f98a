/* What a kind of puzzle gives the engine: one constant struct of tables and functions.
 *
 * The engine gives it ids, versions, locking, undo, history and storage in return. A kind's
 * functions run on any thread, but never two at once on one state. Every table ends with `{0}`. */
#ifndef API_KIND_H
#define API_KIND_H

#include "api/base/codec.h"
#include "api/base/seats.h"
#include "api/base/seed.h"
#include "api/http/field.h"
#include "api/http/json.h"
#include "api/http/keys.h"
#include "api/http/omit.h"
#include "api/http/problem.h"

/* Work is estimated in units of about one cell or point, some 20 ns. A request that needs more than
 * this moves from the event loop to a worker thread. */
enum { SHORT_WORK = 20000 };

typedef struct format format;

/* The inputs of a kind's handler. */
typedef struct {
    const void *state;     /* NULL when creating, and on routes without a session */
    const void *args;      /* the route's fields, checked against their table */
    const format *format;  /* the reply's format, one of the route's */
    pz_allocator *scratch; /* for memory that the handler frees before it returns */
    problem *fault;        /* receives the error, if the request is refused */
    pz_span name;          /* the {name} in the path of a route without a session */
    const struct catalog *offered;
    viewer who;
    /* For creating and joining, in a kind that has `seats`: those that the session would get. */
    const seats *seats;
    const struct kind *source;  /* see `contest_host` */
    key_level key;              /* only where a route needs a key, and for joining */
    bool is_by_app_key;         /* a creation that an app key allowed, whatever `key` is */
    const struct extras *reply; /* only for a file's reader: what it adds to the import's reply */
} call;

/* Whether the request may create a puzzle of that size; if not, refuses. */
static inline bool key_allows_size(const call *request, size_t width, size_t height) {
    return !request->is_by_app_key || width * height <= MAX_APP_KEY_CELLS ||
           refuse(request->fault, PROBLEM_FORBIDDEN, NULL,
                  "an app key creates at most %d cells, but this has %zu; a larger one needs an "
                  "API key",
                  MAX_APP_KEY_CELLS, width * height);
}

/* The arguments of a join. The engine has checked them, and a kind needs only the name. */
typedef struct {
    value code, name, player;
} join_args;

/* How a session is to be described. */
typedef struct {
    viewer who;
    omissions omitted; /* ask `is_omitted` before writing one of the kind's `large_members` */
} session_view;

/* What an action adds to its reply. Each is NULL when no reply needs it, as in a replay. */
typedef struct extras {
    pz_text *members; /* JSON members */
    pz_text *large;   /* those of the kind's `large_extras`; see `large_extra` */
    pz_text *note;    /* whole lines that the `text` format shows below the session */
    const omissions *omitted;
} extras;

/* Where to write the large member of that name, or NULL if it is not wanted. */
static inline pz_text *large_extra(const extras *reply, const char *name) {
    return reply->large && !is_omitted(*reply->omitted, name) ? reply->large : NULL;
}

/* One log entry to apply, either for a request or while the log is replayed. */
typedef struct {
    decoder payload;    /* what `decide` wrote */
    int64_t at;         /* milliseconds since 1970; never before the previous change */
    bool replaying;     /* if so, costly work may be left to `settle` */
    bool is_superseded; /* in a replay: a later action `clears` what this one builds */
    bool is_read_once;  /* in a replay: `discard_bytes` may have what was read of the payload */
    extras reply;

    /* Gets what the kind's `revert` needs to take the change back; NULL if no one will ask. Left
     * empty, or if it runs out of memory, the change can be taken back only by a replay. */
    pz_text *inverse;
    bool is_state_lost; /* `apply` sets this if it fails and cannot restore the state */
} change;

/* REFUSED equals false, so that `decide` can end with `return refuse(...)`. */
typedef enum { REFUSED, UNCHANGED, CHANGED } decision;

/* The output of `decide`. */
typedef struct {
    pz_text *payload; /* outcomes of chance and heuristics, so a replay repeats neither */
    int64_t at;       /* the time that the change will have */
    extras reply;
} proposal;

/* Who may call an action. */
typedef enum {
    BY_PLAYERS,
    BY_CREATOR,
    BY_JOINING, /* it is POST /KIND/join, with `join_args`, and runs only while the seat is free */
    BY_ENGINE,  /* it has no route, and is for a deadline */
} caller;

/* POST /KIND/{id}/NAME. Both `decide` and `apply` may write the extras; if nothing changes, only
 * `decide` runs. Neither needs to check a buffer for failure: the engine does. */
typedef struct {
    const char *name;    /* stored in the log, so never renamed */
    const field *fields; /* may be NULL */
    /* Looks at the state and the request, and changes nothing. */
    decision (*decide)(const call *request, proposal *out);
    /* Fails with PZ_NO_MEMORY, and leaves the state as it was. Any other status means a damaged
     * payload: then the engine destroys the state, so it may be left half changed. */
    pz_status (*apply)(void *state, change *entry);
    /* Estimates the work of `decide` and `apply` together. NULL means under SHORT_WORK. */
    size_t (*work)(const call *request);
    size_t max_body; /* fits the largest valid request; 0 is DEFAULT_MAX_BODY */
    bool not_a_move; /* undo skips this action and takes back the move before it */
    bool clears;     /* it empties the state, so a replay may skip building what came before */
    caller caller;
    bool is_assist; /* an entrant's game refuses it */
} action;

/* What is to happen by the clock. The engine makes that change, dated `at`, before it serves
 * anything later. Its `decide`, if it has one, gets no arguments and must not refuse. */
typedef struct {
    const action *due; /* NULL if nothing is */
    int64_t at;
} deadline;

/* Fits a few scalar fields, however they are spaced and escaped. */
enum { DEFAULT_MAX_BODY = 8192 };

#define MEDIA_JSON "application/json"
#define MEDIA_TEXT "text/plain; charset=utf-8"
#define MEDIA_HTML "text/html; charset=utf-8"
#define MEDIA_MARKDOWN "text/markdown; charset=utf-8"
#define MEDIA_CSV "text/csv; charset=utf-8"
#define MEDIA_SVG "image/svg+xml"
#define MEDIA_BINARY "application/octet-stream"

/* One format of a reply, picked by ?format= or Accept. */
struct format {
    const char *name;
    const char *media_type;
    /* For MEDIA_JSON it writes members only, and the engine the braces. A session's formats must
     * not look at `args`, since any action's reply can ask for them. */
    bool (*write)(const call *request, pz_text *out);
    /* Optional: refuses a state that this format cannot or must not show. It runs both before and
     * after an action, so that a refusal reveals nothing about what the action would do. */
    bool (*check)(const void *state, problem *fault);
    bool ignores_accept; /* only ?format= picks it, so a client that got JSON before still does */
    bool has_own_style;  /* MEDIA_HTML: a page with an inline style, and no script */
    bool is_export;      /* a file of the puzzle, which an entrant's game hides until the close */
};

/* A route that changes nothing: GET /KIND/{id}/NAME, or a route without a session. */
typedef struct {
    const char *name; /* without a session, the whole path, which may hold one {name} */
    const field *fields;
    const format *formats; /* the first is the default */
    /* Estimates the work of answering in the request's `format`. NULL means under SHORT_WORK. */
    size_t (*work)(const call *request);
    size_t max_body; /* if not 0, it is a POST and the fields come in the body */
    bool needs_key;  /* an API key, if the server has keys of either sort */
    bool
        ignores_query_string; /* for a page, since shared links gain parameters like ?utm_source= */
} query;

/* A binary format gets the bytes as they came; the others get UTF-8 with no NUL and no BOM. */
typedef enum { SYNTAX_LINES, SYNTAX_JSON, SYNTAX_BINARY } file_syntax;

/* One format of POST /KIND/import. The file is valid only during the call. */
typedef struct {
    const char *name; /* for ?from= */
    /* Optional: whether the file is clearly meant to be of this format, even if it has errors.
     * Without ?from=, the first reader that returns true is used. */
    bool (*recognise)(pz_span file);
    /* Writes the payload that `start` reads, or refuses. `args` holds the import's fields. */
    bool (*read)(const call *request, pz_span file, pz_text *payload);
    file_syntax syntax;
    /* Optional: like `read`, but also refuses a single line that could be several rows. */
    bool (*read_strictly)(const call *request, pz_span file, pz_text *payload);
} file_reader;

typedef struct kind {
    const char *name; /* the first part of its paths */

    /* POST /KIND. Its `decide` writes the payload that `start` reads; it has no `apply`. */
    action create;
    pz_status (*start)(pz_allocator *memory, change *entry, void **state);
    void (*destroy)(void *state);
    /* An app key may create and import it. If it can be large, `decide` and the readers must ask
     * `key_allows_size` before any long work. A kind that hosts contests takes them too. */
    bool takes_app_keys;

    /* Optional: POST /KIND/import. Its fields, other than `from`, come in the query string. */
    const file_reader *readers;
    const field *import_fields;
    /* If so, a reader writes as spans the payload for `start`, and then for each change of the file
     * its action's name, its arguments for the history, and its payload. */
    bool imports_history;

    const action *actions;
    const query *queries;
    const query *plain_routes; /* those without a session; optional */

    /* Writes the kind's members of the session's JSON. */
    void (*describe)(const void *state, session_view shown, pz_text *out);
    /* What ?omit= and `brief` can leave out: of `describe`, and of what the actions add. */
    member_names large_members, large_extras;
    const format *formats; /* other than `json`, which the engine makes from `describe` */
    /* Estimates, in O(1), the work of writing the session in its costliest format. */
    size_t (*size)(const void *state);
    /* Optional: the same for its full JSON, where that costs much less than `size` says. */
    size_t (*json_size)(const void *state);

    /* Takes back the latest change that is in force, given the inverse that its `apply` wrote, at
     * about the cost of that change. Undo, a failed append and a lost race all come here. Inverses
     * stay in memory and are never stored. On failure the engine destroys the state. */
    pz_status (*revert)(void *state, decoder *inverse);
    /* Estimates the work of `revert`. NULL means under SHORT_WORK. */
    size_t (*revert_work)(const void *state, decoder inverse);

    /* Optional. An undo goes back to just before the move. `decide` sees the present state, and may
     * refuse or write what must not be rewound; `apply` gets the earlier state. */
    action undo;
    /* Optional: POST /KIND/{id}/copy. Its `decide` sees the state, and writes the payload from
     * which `start` makes a new session; it has no `apply`. */
    action copy;
    /* Optional: ends a replay by doing the work that its changes put off. Their payloads are gone.
     */
    pz_status (*settle)(void *state);
    /* Optional: refuses ?version= while the session must stay hidden, as in a paused game. */
    bool (*may_look_back)(const void *state, problem *fault);

    /* Optional, for a kind with an action BY_JOINING: what the state has kept of `call.seats`, or
     * NULL for a session that no one can join. */
    const seats *(*seats)(const void *state);
    /* Optional: the side that made a change, for the history's `by`, or NULL. */
    const char *(*author)(pz_span action_name, decoder payload);
    /* Optional: may refuse DELETE. A kind that has this is loaded before each deletion, so its
     * state should be small. */
    bool (*may_delete)(const void *state, problem *fault);
    /* Optional, and O(1). */
    deadline (*next_deadline)(const void *state);

    /* Optional: see api/contest.h. */
    const struct contest_game *in_contests;
    const struct contest_host *hosts_contests;
    bool lacks_undo;
    /* Optional: the time from which --session-ttl counts, or 0 for the last change. */
    int64_t (*kept_from)(const void *state);
    /* Optional: what is added to the log's versions wherever they are shown. A daily's rounds use
     * it so that versions never go back. */
    uint64_t (*first_version)(const void *state);
} kind;

/* What a host hands the engine to serve. Its lists end with NULL. */
typedef struct catalog {
    const kind *const *kinds;
    const query *const *plain_routes;            /* tables of routes that belong to no kind */
    const struct assignment *const *assignments; /* beside the built-in ones; may be NULL */
} catalog;

/* NULL if there is none of that name. */
static inline const kind *kind_named(const catalog *offered, pz_span name) {
    const kind *const *found = offered->kinds;
    while (*found && !pz_span_is(name, (*found)->name)) {
        found++;
    }
    return *found;
}

#endif
