/* Checks that a package's secrets are out of the reach of the user whom --user names. */
#ifndef GRADER_PACKAGES_SECRECY_H
#define GRADER_PACKAGES_SECRECY_H

#include "api/grading/packages/package.h"
#include "grader/process/run_as_user.h"

/* False, with a PZ_GRADER_ERROR that names the file, if the user can read a secret case or the
 * folder of solutions, or can change the package. */
bool package_is_hidden_from(const problem_package *package, const run_as_user *user,
                            pz_judgement *refusal);

#endif
