/* The user whom --user names, and what that user can reach. */
#ifndef GRADER_RUN_AS_USER_H
#define GRADER_RUN_AS_USER_H

#include <pwd.h>
#include <stdbool.h>

#include "core/base/status.h"

typedef struct passwd run_as_user;

/* NULL if there is none, or we are not root. The C library owns it until the next such call. */
const run_as_user *run_as_user_find(const char *name, pz_error *error);

/* Gives up root for good. False, with errno set, on failure. */
bool run_as_user_switch(const run_as_user *user);

/* `access` is R_OK or W_OK. An owner always can, being free to change the mode. True if the check
 * fails to run. */
bool run_as_user_can_access(const run_as_user *user, const char *path, int access);

/* The same for many paths, which end with NULL. Gives the first that the user can, or NULL. */
const char *run_as_user_first_accessible(const run_as_user *user, const char *const *paths,
                                         int access);

#endif
