/* Writes each failed case as three files. */
#include "grader/commands/saved_failures.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "grader/files/plain_files.h"

static pz_status refuse_folder(const char *folder, pz_error *error) {
    return pz_fail(error, PZ_SYSTEM_ERROR, "--save-failures %.120s: %s", folder, strerror(errno));
}

pz_status saved_failures_prepare(const char *folder, pz_error *error) {
    if (mkdir(folder, 0700) != 0 && errno != EEXIST) {
        return refuse_folder(folder, error);
    }
    int opened = open(folder, O_DIRECTORY | O_CLOEXEC);
    if (opened < 0) {
        return refuse_folder(folder, error);
    }
    close(opened);
    return access(folder, W_OK) == 0 ? PZ_OK : refuse_folder(folder, error);
}

static bool save(const char *folder, const char *case_name, const char *ending, pz_span content) {
    pz_text path = {0};
    pz_text_printf(&path, "%s/", folder);
    for (const char *letter = case_name; *letter; letter++) {
        pz_text_add_char(&path, (char)(*letter == '/' ? '.' : *letter));
    }
    pz_text_add(&path, ending);
    bool is_saved = !path.failed && file_replace(path.data, content, 0600);
    pz_text_free(&path);
    return is_saved;
}

pz_status saved_failures_add(const char *folder, const graded_case *failed, pz_span input,
                             pz_span output, pz_error *error) {
    pz_text expected = {0};
    pz_status status = grading_expected(failed, input, &expected, error);
    if (status == PZ_OK && !(save(folder, failed->name, ".in", input) &&
                             save(folder, failed->name, ".ans", pz_text_span(&expected)) &&
                             save(folder, failed->name, ".out", output))) {
        status = refuse_folder(folder, error);
    }
    pz_text_free(&expected);
    return status;
}
