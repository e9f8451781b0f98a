/* Lists the inputs in a folder, tidies their lines, and has the exercise check each. */
#include "course/added_cases.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "core/formats/lines.h"
#include "course/names.h"

#define ENDING ".in"

/* All are held in memory. */
enum { MAX_ADDED_CASES = 200, MAX_ADDED_BYTES = 16 * 1024 * 1024 };

/* Hidden files are left out, such as the ._NAME.in that macOS makes. */
static int is_input(const struct dirent *entry) {
    const char *ending = strrchr(entry->d_name, '.');
    return entry->d_name[0] != '.' && ending && pz_span_is_like(pz_span_of(ending), ENDING);
}

/* A student's program may count on lines as the statement gives them, whatever an editor saved. */
static void tidy_lines(pz_span text, bool keeps_blank_lines, pz_text *out) {
    pz_text_clear(out);
    pz_lines lines = {text};
    for (pz_span line; pz_lines_next(&lines, &line);) {
        line = pz_span_trim(line);
        if (line.size || keeps_blank_lines) {
            pz_text_add_span(out, line);
            pz_text_add_char(out, '\n');
        }
    }
}

/* The blank lines stay for the check, so that its message has the line that an editor shows. */
static pz_status read_input(const char *path, const pz_exercise *exercise, pz_text *input,
                            pz_error *error) {
    pz_text saved = {0};
    pz_text answer = {0};
    pz_status status = read_text_file(path, MAX_ADDED_BYTES, &saved, error);
    if (status == PZ_OK) {
        tidy_lines(pz_text_span(&saved), true, input);
        status = input->failed
                     ? PZ_NO_MEMORY
                     : pz_exercise_solve(exercise, NULL, pz_text_span(input), &answer, error);
        tidy_lines(pz_text_span(&saved), false, input);
    }
    pz_text_free(&saved);
    pz_text_free(&answer);
    return input->failed ? PZ_NO_MEMORY : status;
}

static bool read_case(source *from, size_t line, const char *folder, const char *file,
                      const pz_exercise *exercise, fixed_case *out) {
    out->name = pool_copy(from->memory, (pz_span){file, strlen(file) - strlen(ENDING)});
    if (!source_allocated(from, out->name)) {
        return false;
    }
    if (!is_usable_name(out->name)) {
        return source_refuse(from, line, "a case's name is at most %d bytes of visible text: %s",
                             MAX_NAME_SIZE, file);
    }
    pz_text path = {0};
    pz_text input = {0};
    pz_error cause;
    pz_text_printf(&path, "%s/%s", folder, file);
    pz_status status = path.failed ? PZ_NO_MEMORY : read_input(path.data, exercise, &input, &cause);
    if (status == PZ_OK) {
        out->input = (pz_span){pool_copy(from->memory, pz_text_span(&input)), input.size};
    }
    pz_text_free(&path);
    pz_text_free(&input);
    if (status != PZ_OK && status != PZ_NO_MEMORY) {
        return source_refuse(from, line, "%s is not a case of %s: %s", file, exercise->name,
                             cause.message);
    }
    return source_allocated(from, out->input.data);
}

const fixed_case *added_cases_read(source *from, size_t line, const char *folder,
                                   const pz_exercise *exercise) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_input, versionsort);
    if (count < 0) {
        source_refuse(from, line, "add_cases cannot be listed: %s", strerror(errno));
        return NULL;
    }
    fixed_case *cases = pool_allocate(from->memory, (size_t)count + 1, sizeof *cases);
    bool ok = source_allocated(from, cases);
    if (ok && (count == 0 || count > MAX_ADDED_CASES)) {
        ok = source_refuse(from, line, "add_cases has %d files named *.in, but must have 1 to %d",
                           count, MAX_ADDED_CASES);
    }
    size_t bytes = 0;
    for (int i = 0; i < count; i++) {
        ok = ok && read_case(from, line, folder, entries[i]->d_name, exercise, &cases[i]);
        bytes += ok ? cases[i].input.size : 0;
        if (ok && bytes > MAX_ADDED_BYTES) {
            ok = source_refuse(from, line, "add_cases holds more than %d bytes", MAX_ADDED_BYTES);
        }
        free(entries[i]);
    }
    free(entries);
    return ok ? cases : NULL;
}
