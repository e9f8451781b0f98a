/* Finding a user, becoming that user, and asking the kernel what the user may do. */
#include "grader/process/run_as_user.h"

#include <grp.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

const run_as_user *run_as_user_find(const char *name, pz_error *error) {
    const run_as_user *user = getpwnam(name);
    if (!user) {
        pz_fail(error, PZ_INVALID, "--user is \"%.60s\", but there is no such user", name);
    } else if (user->pw_uid == 0) {
        pz_fail(error, PZ_INVALID, "--user is \"%.60s\", who is root; name another", name);
    } else if (geteuid() != 0) {
        pz_fail(error, PZ_INVALID, "--user needs root; run as root, or leave it out");
    } else {
        return user;
    }
    return NULL;
}

bool run_as_user_switch(const run_as_user *user) {
    /* Kernels without this guard against set-user-id programs can still change user. */
    prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L);
    return initgroups(user->pw_name, user->pw_gid) == 0 && setgid(user->pw_gid) == 0 &&
           setuid(user->pw_uid) == 0 && setenv("HOME", user->pw_dir, 1) == 0 &&
           setenv("USER", user->pw_name, 1) == 0 && setenv("LOGNAME", user->pw_name, 1) == 0;
}

/* One process asks about all the paths. */
static bool can_access_any(const run_as_user *user, const char *const *paths, int access) {
    pid_t child = fork();
    if (child == 0) {
        bool can = !run_as_user_switch(user);
        for (struct stat file; !can && *paths; paths++) {
            can = eaccess(*paths, access) == 0 ||
                  (stat(*paths, &file) == 0 && file.st_uid == user->pw_uid);
        }
        _exit(can ? EXIT_FAILURE : EXIT_SUCCESS);
    }
    int status = 0;
    return child < 0 || waitpid(child, &status, 0) < 0 || status != 0;
}

bool run_as_user_can_access(const run_as_user *user, const char *path, int access) {
    return can_access_any(user, (const char *const[]){path, NULL}, access);
}

const char *run_as_user_first_accessible(const run_as_user *user, const char *const *paths,
                                         int access) {
    if (!can_access_any(user, paths, access)) {
        return NULL;
    }
    while (*paths && paths[1] && !run_as_user_can_access(user, *paths, access)) {
        paths++;
    }
    return *paths;
}
