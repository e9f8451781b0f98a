/* Asks the kernel about each secret file, by the path that its links lead to. */
#include "grader/packages/secrecy.h"

#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

#include "grader/submission/scratch.h"

static void add_real_path(scratch *memory, word_list *paths, const char *path) {
    char real[PATH_MAX];
    if (realpath(path, real)) {
        words_add(memory, paths, scratch_printf(memory, "%s", real));
    }
}

bool package_is_hidden_from(const problem_package *package, const run_as_user *user,
                            pz_judgement *refusal) {
    if (run_as_user_can_access(user, package->folder, W_OK)) {
        return pz_judge(refusal, PZ_GRADER_ERROR,
                        "--user can change %.300s; give that folder to root, and chmod 700 it",
                        package->folder);
    }
    scratch memory = {0};
    word_list paths = {0};
    for (const package_case *each = package->cases; each->name; each++) {
        add_real_path(&memory, &paths, each->answer_path);
        add_real_path(&memory, &paths, each->input_path);
    }
    add_real_path(&memory, &paths, scratch_printf(&memory, "%s/submissions", package->folder));
    const char *open = memory.failed || !paths.items
                           ? package->folder
                           : run_as_user_first_accessible(user, paths.items, R_OK);
    if (open) {
        pz_judge(refusal, PZ_GRADER_ERROR,
                 "--user can read %.300s; give the package's folder to root, and chmod 700 it",
                 open);
    }
    scratch_free(&memory);
    return !open;
}
