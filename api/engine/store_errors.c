/* Says what went wrong with a store or a log, and what the client can do. */
#include "api/engine/store_errors.h"

#include "api/base/join_code.h"

void refuse_missing_session(exchange *job) {
    const action *requested = job->match.route->action;
    if (requested && requested->caller == BY_JOINING) {
        refuse(&job->fault, PROBLEM_NOT_FOUND, "code",
               "nothing below /%s has that code, or it has expired; ask its creator for the %d "
               "letters and digits again",
               job->match.route->kind->name, JOIN_CODE_SIZE);
        return;
    }
    refuse(&job->fault, PROBLEM_NOT_FOUND, NULL,
           "there is no such session: it may have expired or been deleted; POST /%s starts a new "
           "one",
           job->match.route->kind->name);
}

void refuse_for_store(exchange *job, store_result result) {
    switch (result) {
    case STORE_NOT_FOUND:
        if (job->session) {
            session_end(&job->service->sessions, job->session);
        }
        refuse_missing_session(job);
        break;
    case STORE_NO_MEMORY:
        refuse_for_memory(&job->fault);
        break;
    case STORE_DAMAGED:
        log_succeeded(job, LOG_DAMAGED);
        break;
    case STORE_FULL:
        refuse(&job->fault, PROBLEM_UNAVAILABLE, NULL,
               "the store is full; try again once its operator has made room");
        break;
    case STORE_AT_LIMIT:
        refuse(&job->fault, PROBLEM_UNAVAILABLE, NULL,
               "the store is full (--max-store-size); delete a session, or try again once some "
               "have expired");
        break;
    case STORE_TOO_LARGE:
        refuse(&job->fault, PROBLEM_TOO_LARGE, NULL,
               "this is more than the store takes in one change, which is 512M; make it in parts");
        break;
    case STORE_CONFLICT:
        refuse(&job->fault, PROBLEM_UNAVAILABLE, NULL,
               "other servers keep changing this session; try again");
        break;
    default:
        refuse(&job->fault, PROBLEM_UNAVAILABLE, NULL,
               "the store did not answer; try again shortly. A change may have been stored even "
               "so: an Idempotency-Key makes it safe to send again");
    }
}

bool log_succeeded(exchange *job, log_result result) {
    switch (result) {
    case LOG_OK:
        return true;
    case LOG_NO_MEMORY:
        return refuse_for_memory(&job->fault);
    case LOG_TOO_NEW:
        return refuse(&job->fault, PROBLEM_NEEDS_UPGRADE, NULL,
                      "this session has an entry that a newer server wrote, and this one cannot "
                      "read it; try again once every server has been upgraded");
    case LOG_OF_A_CODE:
        /* The id leads to a join code's record. Any answer but 404 would let a client test codes as
         * watch ids, and so evade the limit on unknown codes. */
        refuse_missing_session(job);
        return false;
    case LOG_DAMAGED:
        break;
    }
    return refuse(&job->fault, PROBLEM_INTERNAL, NULL,
                  "the log of this session is damaged; start a new session");
}
