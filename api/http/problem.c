/* The table of problems, and how one is written. */
#include "api/http/problem.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "api/http/json.h"

static const struct {
    unsigned status;
    const char *code;
    const char *title;
} problems[] = {
    [PROBLEM_MALFORMED] = {400, "malformed", "Malformed request"},
    [PROBLEM_UNAUTHORIZED] = {401, "unauthorized", "Key needed"},
    [PROBLEM_READ_ONLY] = {403, "read_only", "Read only"},
    [PROBLEM_FORBIDDEN] = {403, "forbidden", "Forbidden"},
    [PROBLEM_NOT_FOUND] = {404, "not_found", "Not found"},
    [PROBLEM_METHOD_NOT_ALLOWED] = {405, "method_not_allowed", "Method not allowed"},
    [PROBLEM_GAME_OVER] = {409, "game_over", "Game over"},
    [PROBLEM_GAME_IN_PROGRESS] = {409, "game_in_progress", "Game in progress"},
    [PROBLEM_PAUSED] = {409, "paused", "Paused"},
    [PROBLEM_NOTHING_TO_UNDO] = {409, "nothing_to_undo", "Nothing to undo"},
    [PROBLEM_ASSISTS_OFF] = {409, "assists_off", "Assists are off"},
    [PROBLEM_SESSION_FULL] = {409, "session_full", "Session full"},
    [PROBLEM_NOT_YOUR_TURN] = {409, "not_your_turn", "Not your turn"},
    [PROBLEM_NOT_STARTED] = {409, "not_started", "Not started"},
    [PROBLEM_FULL] = {409, "full", "No place left"},
    [PROBLEM_CLOSED] = {409, "closed", "Closed"},
    [PROBLEM_HIDDEN] = {409, "hidden", "Hidden"},
    [PROBLEM_VERSION_MISMATCH] = {412, "version_mismatch", "Version mismatch"},
    [PROBLEM_TOO_LARGE] = {413, "too_large", "Body too large"},
    [PROBLEM_INVALID] = {422, "invalid", "Invalid request"},
    [PROBLEM_BLOCKED] = {422, "blocked", "Blocked by a wall"},
    [PROBLEM_ILLEGAL_MOVE] = {422, "illegal_move", "Illegal move"},
    [PROBLEM_CONTRADICTION] = {422, "contradiction", "Impossible board"},
    [PROBLEM_NOT_GENERATED] = {422, "not_generated", "No board found"},
    [PROBLEM_IDEMPOTENCY_MISMATCH] = {422, "idempotency_mismatch", "Key already used"},
    [PROBLEM_RATE_LIMITED] = {429, "rate_limited", "Too many requests"},
    [PROBLEM_INTERNAL] = {500, "internal", "Internal error"},
    [PROBLEM_UNAVAILABLE] = {503, "unavailable", "Unavailable"},
    [PROBLEM_NEEDS_UPGRADE] = {503, "unavailable", "Unavailable"},
};

/* Enough of a user's text to find it by, with room left for the cure. */
enum { QUOTED_SIZE = 40 };

int quoted_size(pz_span text) {
    return pz_excerpt_size(text, QUOTED_SIZE);
}

bool refuse(problem *fault, problem_code code, const char *field, const char *format, ...) {
    fault->code = code;
    pz_span name = pz_span_of(field ? field : "");
    snprintf(fault->field, sizeof fault->field, "%.*s",
             pz_excerpt_size(name, sizeof fault->field - 1), name.data);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fault->detail, sizeof fault->detail, format, arguments);
    va_end(arguments);
    return false;
}

bool refuse_for_memory(problem *fault) {
    return refuse(fault, PROBLEM_UNAVAILABLE, NULL,
                  "the server is short of memory for this (--max-memory); try again later, or "
                  "ask for something smaller");
}

bool succeeded(problem *fault, pz_status status, const char *field, const pz_error *error) {
    static const problem_code codes[] = {
        [PZ_INVALID] = PROBLEM_INVALID,
        [PZ_OUT_OF_BOUNDS] = PROBLEM_INVALID,
        [PZ_FULL] = PROBLEM_INVALID,
        [PZ_GAME_OVER] = PROBLEM_GAME_OVER,
        [PZ_PAUSED] = PROBLEM_PAUSED,
        [PZ_BLOCKED] = PROBLEM_BLOCKED,
        [PZ_CONTRADICTION] = PROBLEM_CONTRADICTION,
        [PZ_NOT_GENERATED] = PROBLEM_NOT_GENERATED,
        [PZ_SYSTEM_ERROR] = PROBLEM_UNAVAILABLE,
    };
    if (status == PZ_OK) {
        return true;
    }
    if (status == PZ_NO_MEMORY) {
        return refuse_for_memory(fault);
    }
    if (!error) {
        return refuse(fault, PROBLEM_INTERNAL, NULL,
                      "the server failed unexpectedly, with status %d; please report this", status);
    }
    return refuse(fault, codes[status], field, "%s", error->message);
}

void list_name(char *list, size_t size, const char *name) {
    size_t used = strlen(list);
    snprintf(list + used, size - used, "%s%s", used ? ", " : "", name);
}

unsigned problem_status(const problem *fault) {
    return problems[fault->code].status;
}

void problem_write(const problem *fault, pz_text *out) {
    json_begin_object(out, NULL);
    json_string(out, "title", problems[fault->code].title);
    json_integer(out, "status", problems[fault->code].status);
    json_string(out, "detail", fault->detail);
    json_string(out, "code", problems[fault->code].code);
    json_string(out, "field", fault->field[0] ? fault->field : NULL);
    json_end_object(out);
}
