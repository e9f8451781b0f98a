/* The field `settings`, which is read with the game's own table of fields. */
#include <cJSON.h>
#include <stdio.h>
#include <string.h>

#include "api/http/input/arguments.h"
#include "api/kinds/contests/contests.h"

#define OWN_PUZZLE "the server draws a contest's puzzle; use from for that of a finished game"

static const struct {
    const char *name, *reason;
} excluded[] = {
    {"seed", OWN_PUZZLE},
    {"layout", OWN_PUZZLE},
    {"cells", OWN_PUZZLE},
    {"assists", "an entrant's game has no assists; leave it out"},
};

/* NULL if a contest may have that field. */
static const char *why_excluded(const char *name) {
    for (size_t i = 0; i < PZ_COUNT(excluded); i++) {
        if (strcmp(name, excluded[i].name) == 0) {
            return excluded[i].reason;
        }
    }
    return NULL;
}

static bool lacks_excluded(const cJSON *given, problem *fault) {
    for (const cJSON *item = given ? given->child : NULL; item; item = item->next) {
        const char *reason = why_excluded(item->string);
        if (reason) {
            return refuse(fault, PROBLEM_INVALID, item->string, "%s cannot be given, since %s",
                          item->string, reason);
        }
    }
    return true;
}

static void list_allowed(const field *all, field allowed[MAX_FIELDS + 1]) {
    for (; all->name; all++) {
        if (!why_excluded(all->name)) {
            *allowed++ = *all;
        }
    }
    *allowed = (field){0};
}

bool contest_blame_settings(problem *fault) {
    if (fault->code != PROBLEM_INVALID && fault->code != PROBLEM_NOT_GENERATED) {
        return false;
    }
    const problem inner = *fault;
    size_t size = strlen(inner.field);
    char path[sizeof "settings." + sizeof inner.field];
    snprintf(path, sizeof path, "settings%s%s", size ? "." : "", inner.field);
    bool starts_with_field = size && strncmp(inner.detail, inner.field, size) == 0;
    return refuse(fault, inner.code, path, "%s%s",
                  starts_with_field ? "settings." : "in settings, ", inner.detail);
}

bool contest_read_settings(const call *request, const kind *game, const cJSON *given,
                           pz_text *settings) {
    field allowed[MAX_FIELDS + 1];
    list_allowed(game->create.fields, allowed);
    arena pool = {.memory = request->scratch};
    arguments read = {0};
    call inner = {.args = read.values, .scratch = request->scratch, .fault = request->fault};
    bool is_read =
        lacks_excluded(given, request->fault) &&
        arguments_read_object("settings", allowed, given, &pool, &read, request->fault) &&
        game->in_contests->put_settings(&inner, settings);
    arena_free(&pool);
    return is_read || contest_blame_settings(request->fault);
}
