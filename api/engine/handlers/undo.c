/* An undo reverts the latest changes where the undo stack reaches the move, and otherwise replays
 * the log up to it. */
#include "api/engine/handlers/undo.h"

#include "api/engine/sessions/replay.h"

static step revert_changes, replay_instead, adopt_replay;

next rewind_session(exchange *job) {
    const session_cache *cache = &job->session->cache;
    if (cache->moves == 0) {
        refuse(&job->fault, PROBLEM_NOTHING_TO_UNDO, NULL,
               "there is no move to take back; make one first");
        return done();
    }
    size_t work = 0;
    if (cache_find_move(cache, &work)) {
        return after_work(work, revert_changes);
    }
    return after_work(SIZE_MAX, replay_instead);
}

static next end_rewind(exchange *job) {
    job->session->may_be_behind = true;
    job->change.entry.back_to = job->session->cache.now.version;
    return back_to_caller();
}

static next revert_changes(exchange *job) {
    session_cache *cache = &job->session->cache;
    cache_rewind(cache);
    return cache->now.state ? end_rewind(job) : then(replay_instead);
}

/* The present state is freed first, since there may be no memory for two. */
static next replay_instead(exchange *job) {
    cache_drop_state(&job->session->cache);
    return after_replay(job, REPLAY_TO_UNDO, job->session->known.version, adopt_replay);
}

static next adopt_replay(exchange *job) {
    cache_take_over(&job->session->cache, &job->replay->built);
    end_replay(job);
    return end_rewind(job);
}
