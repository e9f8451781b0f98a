/* An ordinary session only has to be loaded. The rest of this file is for contests. */
#include "api/engine/open.h"

#include <string.h>

#include "api/engine/contests/game_sync.h"
#include "api/engine/contests/rounds.h"
#include "api/engine/contests/settle.h"
#include "api/engine/sessions/load.h"
#include "api/engine/sessions/release.h"

static step prepare, check_entrants_rules, check_found_log, note_version;

next open_session(exchange *job) {
    job->round = NO_ROUND;
    return with_state(prepare);
}

static next prepare(exchange *job) {
    const session_cache *cache = &job->session->cache;
    if (cache->now.entrance) {
        return needs_sync(job) ? after(sync_with_contest, check_entrants_rules)
                               : then(check_entrants_rules);
    }
    return cache->kind->hosts_contests ? after(enter_round, settle_contest) : back_to_caller();
}

static next check_entrants_rules(exchange *job) {
    const route *row = job->match.route;
    const session_cache *cache = &job->session->cache;
    bool is_secret = !cache->now.entrance->is_closed;
    if (is_secret && job->ticket.who == VIEWER_WATCHER) {
        refuse(&job->fault, PROBLEM_HIDDEN, NULL,
               "this game is part of a contest, and can be watched once that has closed");
    } else if (is_secret && job->format && job->format->is_export) {
        refuse(&job->fault, PROBLEM_HIDDEN, "format",
               "this game is part of a contest, and can be exported once that has closed");
    } else if (row->action && (row->action->is_assist || row->action == &cache->kind->undo)) {
        refuse(&job->fault, PROBLEM_ASSISTS_OFF, NULL,
               "a contest's game has no %s, so that all play alike",
               strrchr(row->pattern, '/') + 1);
    } else if (strcmp(row->method, "DELETE") == 0) {
        refuse(&job->fault, PROBLEM_FORBIDDEN, NULL,
               "a contest's game cannot be deleted; it expires after the contest has closed");
    }
    return back_to_caller();
}

bool is_open_for_moves(exchange *job) {
    const entrance *in_contest = job->session->cache.now.entrance;
    if (in_contest && in_contest->is_closed) {
        return refuse(&job->fault, PROBLEM_CLOSED, NULL,
                      "the contest has closed, so this game takes no more moves");
    }
    return !in_contest || in_contest->schedule.opens_at <= job->service->setup.now() ||
           !in_contest->schedule.is_race ||
           refuse(&job->fault, PROBLEM_NOT_STARTED, NULL,
                  "the race has not started; its opens_at says when it will, once its creator has "
                  "started it");
}

/* Without the state */

next open_log(exchange *job) {
    const kind *wanted = kind_of(job);
    bool needs_state = wanted->seats || wanted->next_deadline || wanted->may_delete;
    return needs_state ? with_session(note_version) : after(find_log, check_found_log);
}

static next check_found_log(exchange *job) {
    if (!job->is_entrants_log) {
        return back_to_caller();
    }
    release_session(job);
    return with_session(note_version);
}

static next note_version(exchange *job) {
    const session *held = job->session;
    job->log_version = held->known.version;
    job->first_version = first_version_of(held->cache.kind, held->cache.now.state);
    return back_to_caller();
}
