/* An undo replays the log up to just before the move. */
#include "api/engine/handlers/undo.h"

#include "api/engine/log/replay.h"
#include "api/engine/sessions/load.h"
#include "api/engine/sessions/release.h"
#include "api/engine/store_errors.h"

static step estimate_work, rewind_state;

next apply_undo(exchange *job) {
    return after_reading(job, 0, job->session->now.version + 1, estimate_work);
}

static next estimate_work(exchange *job) {
    return after_work(replay_work(job->session), rewind_state);
}

static next rewind_state(exchange *job) {
    session *held = job->session;
    log_entry *entry = &job->change.entry;
    void *earlier = NULL;
    log_index index;
    log_result result = log_index_build(job->memory, job->service->setup.catalog,
                                        pz_text_span(&job->records), &index);
    uint64_t move = result == LOG_OK ? latest_move(&index) : 0;
    if (move > 0) {
        entry->back_to = move - 1;
        held->memory.use = USE_TEMPORARY; /* it takes the place of the present state */
        result = replay(&index, index.count, entry, &held->memory.allocator, &earlier);
        held->memory.use = USE_GROWTH;
    }
    log_index_free(&index);
    pz_text_free(&job->records);
    if (earlier) {
        advance_session(job, entry);
        held->kind->destroy(held->now.state);
        held->now.state = earlier;
    } else if (log_succeeded(job, result)) {
        refuse(&job->fault, PROBLEM_NOTHING_TO_UNDO, NULL,
               "there is no move to take back; make one first");
    }
    return back_to_caller();
}
