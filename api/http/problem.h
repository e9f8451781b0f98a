/* Refusals, and their form as RFC 9457 problem documents. */
#ifndef API_PROBLEM_H
#define API_PROBLEM_H

#include "core/base/text.h"

/* A problem's `type` is this path, followed by its code. */
#define PROBLEM_TYPES "/problems/"

typedef enum {
    PROBLEM_NONE,
    PROBLEM_MALFORMED,
    PROBLEM_UNAUTHORIZED,
    PROBLEM_READ_ONLY,
    PROBLEM_FORBIDDEN,
    PROBLEM_NOT_FOUND,
    PROBLEM_METHOD_NOT_ALLOWED,
    PROBLEM_GAME_OVER,
    PROBLEM_GAME_IN_PROGRESS,
    PROBLEM_PAUSED,
    PROBLEM_NOTHING_TO_UNDO,
    PROBLEM_ASSISTS_OFF,
    PROBLEM_SESSION_FULL,
    PROBLEM_NOT_YOUR_TURN,
    PROBLEM_NOT_STARTED,
    PROBLEM_FULL,
    PROBLEM_CLOSED,
    PROBLEM_HIDDEN,
    PROBLEM_VERSION_MISMATCH,
    PROBLEM_TOO_LARGE,
    PROBLEM_INVALID,
    PROBLEM_BLOCKED,
    PROBLEM_ILLEGAL_MOVE,
    PROBLEM_CONTRADICTION,
    PROBLEM_NOT_GENERATED,
    PROBLEM_IDEMPOTENCY_MISMATCH,
    PROBLEM_RATE_LIMITED,
    PROBLEM_INTERNAL,
    PROBLEM_UNAVAILABLE,
    PROBLEM_NEEDS_UPGRADE, /* unavailable here for good, though another server may answer */
} problem_code;

/* It needs no memory of its own, so that running out of memory can be reported too. */
typedef struct {
    problem_code code;
    char field[48]; /* empty if none is at fault */
    char detail[400];
} problem;

/* The precision with which "%.*s" quotes `text` in a detail. */
int quoted_size(pz_span text);

/* Records a refusal and returns false. `field` may be NULL. The detail names the cause and the
 * cure. It may quote a user's bytes: they are cut and made printable on the way out. */
bool refuse(problem *fault, problem_code code, const char *field, const char *format, ...)
    PZ_PRINTF(4, 5);

bool refuse_for_memory(problem *fault);

/* Whether a call into core/ went well. If not, records the refusal that matches `status`, with
 * the message in `error`, which may be NULL where the only failure is PZ_NO_MEMORY. */
bool succeeded(problem *fault, pz_status status, const char *field, const pz_error *error);

/* For a detail that lists names: appends one, after a comma if need be, as far as it fits. */
void list_name(char *list, size_t size, const char *name);

unsigned problem_status(const problem *fault);
void problem_write(const problem *fault, pz_text *out);

/* Writes the JSON members that explain the code of this name. False if there is no such code. */
bool problem_explain(pz_span name, pz_text *out);

#endif
