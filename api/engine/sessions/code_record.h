/* A join code's record in the store: a small log under the code's hash, which names its session. */
#ifndef API_CODE_RECORD_H
#define API_CODE_RECORD_H

#include "api/engine/exchange.h"

/* Goes on once the held session, which is new, has its record. Takes `if_taken` instead where
 * another session has that code. */
next after_recording_code(exchange *job, step *following, step *if_taken);

/* Whether the held session would now outlast its record, for all that this server knows. */
bool code_may_expire_first(const exchange *job);

/* A subroutine that makes the record last longer than the session. */
step renew_code;

/* Goes on with `job->records` ready for `take_coded_session`, or takes `if_unknown`. */
next after_finding_code(exchange *job, session_key code_key, step *following, step *if_unknown);

/* False after a refusal. */
bool take_coded_session(exchange *job, session_key *out);

/* Goes on once there is no such record. */
next after_removing_code(exchange *job, session_key code_key, step *following);

#endif
