/* The user whom --user names, and what that user can reach. */
#ifndef GRADER_ACCOUNT_H
#define GRADER_ACCOUNT_H

#include <pwd.h>
#include <stdbool.h>

#include "core/base/status.h"

typedef struct passwd account;

/* NULL if there is none, or we are not root. The C library owns it until the next such call. */
const account *account_find(const char *name, pz_error *error);

/* Gives up root for good. False, with errno set, on failure. */
bool account_become(const account *user);

/* `access` is R_OK or W_OK. An owner always can, being free to change the mode. In doubt, true. */
bool account_can(const account *user, const char *path, int access);

#endif
