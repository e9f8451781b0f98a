/* A fuzzer's input is a script for one fresh server, a step a line:
 *
 *   POST /mines {"rows":3}    a request; the rest of the line is its body
 *   POST /mines/{id}/click    {id} and {watch_id} stand for those of the latest session
 *   POST /checkers/join code={code}   and so does {code}, in the body of a join
 *   POST /mines/import <<     the body is the lines below, up to one that holds only a dot
 *   Accept: text/plain        a header for the next request
 *   & GET /mines/{id}/events  a request that stays open while the script goes on
 *   read                      their clients read what has come, and long polls may time out
 *   leave                     the clients of the open requests go away
 *   wait 1500                 that many milliseconds pass
 *   restart                   a new API over the same store
 *   damage 1 -3 xyz           in the latest session's record 1, xyz overwrites the third byte from
 *                             the end and on, and the API restarts; see damage.h
 *   busy                      the workers' queue fills up, or empties again
 *
 * Any other line is skipped. */
#ifndef TESTS_FUZZ_SCRIPT_H
#define TESTS_FUZZ_SCRIPT_H

#include "core/base/span.h"

/* Aborts if the API breaks a rule. */
void run_script(pz_span script);

#endif
