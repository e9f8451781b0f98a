/* The refusals for a session that is missing, and for a store or a log that fails. */
#include "api/engine/exchange.h"

bool refuse_missing(exchange *job) {
    return refuse(&job->fault, PROBLEM_NOT_FOUND, NULL,
                  "there is no such session: it may have expired or been deleted; POST /%s "
                  "starts a new one",
                  job->match.found->owner->name);
}

bool store_succeeded(exchange *job) {
    switch (job->stored) {
    case STORE_OK:
        return true;
    case STORE_NOT_FOUND:
        if (job->place.held) {
            session_end(&job->service->sessions, job->place.held);
        }
        return refuse_missing(job);
    case STORE_NO_MEMORY:
        return refuse_for_memory(&job->fault);
    case STORE_DAMAGED:
        return replay_succeeded(job, PZ_INVALID);
    case STORE_FULL:
        return refuse(&job->fault, PROBLEM_UNAVAILABLE, NULL,
                      "the store is full; try again once its operator has made room");
    case STORE_CONFLICT:
        return refuse(&job->fault, PROBLEM_UNAVAILABLE, NULL,
                      "other servers keep changing this session; try again");
    default:
        return refuse(&job->fault, PROBLEM_UNAVAILABLE, NULL,
                      "the store did not answer; try again shortly. A change may have been stored "
                      "even so: an Idempotency-Key makes it safe to send again");
    }
}

bool replay_succeeded(exchange *job, pz_status status) {
    if (status == PZ_OK || status == PZ_NO_MEMORY) {
        return succeeded(&job->fault, status, NULL, NULL);
    }
    return refuse(&job->fault, PROBLEM_INTERNAL, NULL,
                  "the log of this session is damaged; start a new session");
}
