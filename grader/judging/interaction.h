/* Runs a program that plays: against a built-in referee, or a package's validator. */
#ifndef GRADER_INTERACTION_H
#define GRADER_INTERACTION_H

#include "core/exercises/dialogue.h"
#include "grader/packages/validators.h"

/* The request's `input` is the case, which the program does not see. Leaves the verdict in
 * `result`, and tells whether the program kept within its limits and did not crash. */
bool interaction_with_referee(const pz_referee *referee, run_request request, run_result *result);

/* The same for a case of an interactive package. `may_quote` is as for validators_judge(). If the
 * validator hangs, `hang` gets that judgement too. */
bool interaction_with_validator(const built_validator *validator, const package_case *one,
                                bool may_quote, run_request request, run_result *result,
                                pz_judgement *hang);

#endif
