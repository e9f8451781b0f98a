/* A route that needs a key refuses a request without one. A join needs none, but notes which it was
 * sent, since a contest may ask for one. */
#include "api/engine/key_check.h"

#include <stdio.h>

static bool is_open_to_app_keys(const route *row) {
    return row->kind && row->action == &row->kind->create &&
           (row->kind->takes_app_keys || row->kind->hosts_contests);
}

void check_key(exchange *job) {
    const server_keys *keys = job->service->setup.keys;
    job->key = SERVER_LACKS_API_KEYS;
    if (!keys || (keys->api.count == 0 && keys->app.count == 0)) {
        return;
    }
    const char *authorization = job->request.headers[HEADER_AUTHORIZATION];
    key_level shown = key_shown(keys, authorization);
    if (keys->api.count) {
        job->key = shown;
    }
    const route *row = job->match.route;
    job->is_by_app_key = row->needs_key && shown == KEY_APP;
    if (row->needs_key && shown == KEY_NONE) {
        refuse_missing_key(authorization, &job->fault);
    } else if (job->is_by_app_key && !is_open_to_app_keys(row)) {
        refuse(&job->fault, PROBLEM_FORBIDDEN, NULL,
               "an app key only creates minesweeper games, mazes, checkers games and contests; %s "
               "%s needs an API key",
               row->method, row->pattern);
    }
}

bool app_key_is_within_rate(exchange *job) {
    client *peer = job->client;
    unsigned seconds = peer->wait_to_create ? peer->wait_to_create(peer) : 0;
    if (seconds == 0) {
        return true;
    }
    snprintf(job->retry_after, sizeof job->retry_after, "%u", seconds);
    return refuse(&job->fault, PROBLEM_RATE_LIMITED, NULL,
                  "this address has created all that an app key may in a minute (--app-key-rate); "
                  "try again in %u s",
                  seconds);
}
