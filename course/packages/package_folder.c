/* Reads a package's parts in turn, and fills in the exercise that stands in for it. */
#include "course/packages/package_folder.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "course/names.h"
#include "course/packages/metadata.h"
#include "course/packages/test_data.h"

enum { MAX_STATEMENT_BYTES = 1024 * 1024 };

static bool holds(const char *folder, const char *name) {
    char path[PATH_MAX];
    return snprintf(path, sizeof path, "%s/%s", folder, name) < PATH_MAX && access(path, F_OK) == 0;
}

bool is_package_folder(const char *path) {
    return holds(path, "problem.yaml") || holds(path, "data/secret");
}

/* Higher is better: English first, and then Markdown, which can be shown anywhere. 0 if the file is
 * no statement. */
static size_t rank_of_statement(const char *name) {
    static const char *const endings[] = {".pdf", ".tex", ".md"};
    const char *ending = strrchr(name, '.');
    for (size_t i = 0; strstr(name, "problem.") == name && i < PZ_COUNT(endings); i++) {
        if (strcmp(ending, endings[i]) == 0) {
            bool is_english = ending == strchr(name, '.') || strstr(name, ".en.");
            return 1 + i + (is_english ? PZ_COUNT(endings) : 0);
        }
    }
    return 0;
}

static bool read_statement(package_reader *self) {
    const char *folder = reader_has(self, "statement") ? "statement" : "problem_statement";
    const char *const *names = reader_list(self, folder);
    const char *best = "";
    for (; names && *names; names++) {
        best = rank_of_statement(*names) > rank_of_statement(best) ? *names : best;
    }
    const char *path = reader_printf(self, "%s/%s", folder, best);
    self->package->statement_path = *best ? reader_absolute(self, path) : NULL;
    if (*best && strcmp(strrchr(best, '.'), ".md") == 0) {
        self->package->exercise.statement = reader_text(self, path, MAX_STATEMENT_BYTES);
    }
    return self->file.status == PZ_OK;
}

static bool list_sample_inputs(package_reader *self) {
    const package_case *samples = self->package->samples;
    size_t count = 0;
    while (samples[count].name) {
        count++;
    }
    const char **inputs = pool_allocate(self->file.memory, count + 1, sizeof *inputs);
    for (size_t i = 0; inputs && i < count; i++) {
        inputs[i] = samples[i].input.data;
    }
    self->package->exercise.samples = inputs;
    return source_allocated(&self->file, inputs);
}

static bool refuse_static_validator(package_reader *self) {
    const char *const *names = reader_list(self, "static_validator");
    reader_turn_to(self, "static_validator");
    return names && (!*names || reader_refuse_feature(self, 0, "a static validator"));
}

static pz_status cannot_solve(pz_allocator *scratch, pz_scanner *in, pz_text *output) {
    (void)scratch, (void)output;
    pz_scan_fail(in, "a package has answers only for its own cases");
    return PZ_OK;
}

static bool read_package(package_reader *self, const char *path) {
    static const pz_case no_cases[] = {{0}};
    problem_package *package = self->package;
    char absolute[PATH_MAX];
    if (!realpath(path, absolute)) {
        return source_refuse(&self->file, 0, "%s", strerror(errno));
    }
    package->folder = reader_printf(self, "%s", absolute);
    const char *name = reader_printf(self, "%s", strrchr(absolute, '/') + 1);
    if (!is_usable_name(name)) {
        return source_refuse(&self->file, 0, "a package's name is 1 to %d bytes of visible text",
                             MAX_NAME_SIZE);
    }
    self->shown_folder = name;
    package->exercise = (pz_exercise){name, name, "", .cases = no_cases, .solve = cannot_solve};
    package->include = reader_has(self, "include/") ? reader_absolute(self, "include") : NULL;
    return metadata_read(self) && refuse_static_validator(self) && test_data_read(self) &&
           list_sample_inputs(self) && read_statement(self);
}

const problem_package *package_folder_read(source *from, const char *path) {
    package_reader self = {pool_allocate(from->memory, 1, sizeof *self.package),
                           {path, from->memory, from->error}};
    bool is_read = source_allocated(&self.file, self.package) && read_package(&self, path);
    from->status = self.file.status;
    return is_read ? self.package : NULL;
}
