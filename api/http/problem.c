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
    const char *description; /* only the first row of a code has one */
} problems[] = {
    [PROBLEM_MALFORMED] =
        {400, "malformed", "Malformed request",
         "The request cannot be read: its JSON, its encoding or a header is broken."},
    [PROBLEM_UNAUTHORIZED] =
        {401, "unauthorized", "Key needed",
         "This server needs a key for that. Send it as Authorization: Bearer KEY."},
    [PROBLEM_READ_ONLY] = {403, "read_only", "Read only",
                           "A watch_id only reads. Changing a session takes its id."},
    [PROBLEM_FORBIDDEN] = {403, "forbidden", "Forbidden",
                           "The id or the key is known, but may not do that."},
    [PROBLEM_NOT_FOUND] =
        {404, "not_found", "Not found",
         "There is no such route, name or session. A session may have expired or been deleted."},
    [PROBLEM_METHOD_NOT_ALLOWED] = {405, "method_not_allowed", "Method not allowed",
                                    "The path takes other methods, which the Allow header lists."},
    [PROBLEM_GAME_OVER] = {409, "game_over", "Game over",
                           "The game has ended, and takes no more moves."},
    [PROBLEM_GAME_IN_PROGRESS] = {409, "game_in_progress", "Game in progress",
                                  "That is possible only once the game has ended."},
    [PROBLEM_PAUSED] = {409, "paused", "Paused", "The game is paused. Resume it first."},
    [PROBLEM_NOTHING_TO_UNDO] = {409, "nothing_to_undo", "Nothing to undo",
                                 "The session has no change that can be taken back."},
    [PROBLEM_ASSISTS_OFF] = {409, "assists_off", "Assists are off",
                             "This game does not allow help, such as a hint or an undo."},
    [PROBLEM_SESSION_FULL] = {409, "session_full", "Session full",
                              "The session holds as much as one may. Start another."},
    [PROBLEM_NOT_YOUR_TURN] = {409, "not_your_turn", "Not your turn",
                               "The other player is to move. Wait for the next version."},
    [PROBLEM_NOT_STARTED] = {409, "not_started", "Not started",
                             "Play has not begun. Wait for the other player, or for the start."},
    [PROBLEM_FULL] = {409, "full", "No place left",
                      "Every place in the game or the contest is taken."},
    [PROBLEM_CLOSED] = {409, "closed", "Closed", "The contest has closed."},
    [PROBLEM_HIDDEN] = {409, "hidden", "Hidden",
                        "That would show what the player may not see yet."},
    [PROBLEM_VERSION_MISMATCH] =
        {412, "version_mismatch", "Version mismatch",
         "If-Match or If-None-Match rules out the session's version. Read the session again."},
    [PROBLEM_TOO_LARGE] = {413, "too_large", "Body too large",
                           "The body is larger than the route or the server takes."},
    [PROBLEM_INVALID] =
        {422, "invalid", "Invalid request",
         "A field is missing, unknown or has a wrong value, or a file has an error."},
    [PROBLEM_BLOCKED] = {422, "blocked", "Blocked by a wall", "A wall is in the way of the move."},
    [PROBLEM_ILLEGAL_MOVE] = {422, "illegal_move", "Illegal move",
                              "The rules do not allow that move in this position."},
    [PROBLEM_CONTRADICTION] = {422, "contradiction", "Impossible board",
                               "No layout of mines fits the board's numbers."},
    [PROBLEM_NOT_GENERATED] =
        {422, "not_generated", "No board found",
         "No board with those settings was found. Try fewer mines, or another seed."},
    [PROBLEM_IDEMPOTENCY_MISMATCH] =
        {422, "idempotency_mismatch", "Key already used",
         "The Idempotency-Key was used for another request. Give each action a new one."},
    [PROBLEM_RATE_LIMITED] =
        {429, "rate_limited", "Too many requests",
         "Too many requests came from this address. Wait Retry-After seconds, then retry."},
    [PROBLEM_INTERNAL] =
        {500, "internal", "Internal error",
         "The server failed, or a stored session is damaged. Tell the server's operator."},
    [PROBLEM_UNAVAILABLE] =
        {503, "unavailable", "Unavailable",
         "The server or its store cannot do that now. Wait Retry-After seconds, then retry."},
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

static void write_heading(problem_code code, pz_text *out) {
    char type[48];
    snprintf(type, sizeof type, PROBLEM_TYPES "%s", problems[code].code);
    json_string(out, "type", type);
    json_string(out, "title", problems[code].title);
    json_integer(out, "status", problems[code].status);
}

bool problem_explain(pz_span name, pz_text *out) {
    for (size_t code = PROBLEM_NONE + 1; code < PZ_COUNT(problems); code++) {
        if (pz_span_is(name, problems[code].code)) {
            write_heading((problem_code)code, out);
            json_string(out, "code", problems[code].code);
            json_string(out, "description", problems[code].description);
            return true;
        }
    }
    return false;
}

void problem_write(const problem *fault, pz_text *out) {
    json_begin_object(out, NULL);
    write_heading(fault->code, out);
    json_string(out, "detail", fault->detail);
    json_string(out, "code", problems[fault->code].code);
    json_string(out, "field", fault->field[0] ? fault->field : NULL);
    json_end_object(out);
}
