/* Checks the options, settles the seed and the time budget, and writes the pack. */
#include "grader/commands/pack.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/utsname.h>

#include "api/base/seed.h"
#include "grader/commands/chosen_assignment.h"
#include "grader/commands/options.h"
#include "grader/files/plain_files.h"
#include "grader/files/seed_file.h"
#include "grader/platforms/course_files.h"
#include "grader/platforms/runner_files.h"
#include "grader/platforms/templates.h"
#include "grader/process/shell_words.h"

enum {
    SEED_BYTES = 16,
    /* The budget leaves a tenth of the platform's limit, or this, to start and to report. */
    MIN_SPARE_SECONDS = 5,
};

typedef struct {
    const platform *target;
    const char *output, *seed, *seed_file, *runner_source;
    int64_t platform_limit;
} pack_options;

typedef struct {
    const pack_options *given;
    operands others;
    chosen_assignment chosen;
    template_values values;
    int64_t wanted_budget, budget; /* milliseconds; the first is 0 if the assignment has none */
    pz_text seed, assignment_path, arguments;
    bool has_seeded_cases;
    bundle grader, settings;
} packer;

static pz_status choose_seed(packer *self, pz_error *error) {
    const pack_options *given = self->given;
    if (given->seed_file) {
        if (seed_file_read(given->seed_file, NULL, &self->seed, error) != PZ_OK) {
            return PZ_INVALID;
        }
    } else if (given->seed || self->chosen.task.seed == SEED_PRACTICE) {
        pz_text_add(&self->seed, given->seed ? given->seed : PRACTICE_SEED);
    } else {
        unsigned char bytes[SEED_BYTES];
        char digits[2 * SEED_BYTES + 1];
        randombytes_buf(bytes, sizeof bytes);
        pz_text_add(&self->seed, sodium_bin2hex(digits, sizeof digits, bytes, sizeof bytes));
    }
    pz_span seed = pz_span_trim(pz_text_span(&self->seed));
    if (seed.size == 0 || seed.size > MAX_SEED_SIZE || !pz_span_is_text(seed) ||
        memchr(seed.data, '\n', seed.size)) {
        return pz_fail(error, PZ_INVALID, "the seed must be one line of UTF-8, of at most %d bytes",
                       MAX_SEED_SIZE);
    }
    self->values.is_practice = pz_span_is(seed, PRACTICE_SEED);
    pz_text_add_char(&self->seed, '\n');
    return PZ_OK;
}

/* Refuses a mistake now, rather than at the first submission. */
static pz_status check_grading_options(packer *self, pz_error *error) {
    grade_options options = {0};
    operands rest = {0};
    pz_fail(error, PZ_INVALID, "after -- come only options of grading, like --time-limit 5s");
    if (command_line_read(grade_option_table, self->others.command, &options, &rest, error) !=
            OPTIONS_RUN ||
        rest.subject || rest.command[0]) {
        return PZ_INVALID;
    }
    if (options.only_case) {
        return pz_fail(error, PZ_INVALID, "a pack grades every case; leave --case out");
    }
    for (char *const *word = self->others.command; *word; word++) {
        if (strncmp(*word, "--seed", strlen("--seed")) == 0) {
            return pz_fail(error, PZ_INVALID, "give --seed or --seed-file before --");
        }
    }
    self->wanted_budget = options.time_budget ? options.time_budget : self->chosen.task.time_budget;
    return PZ_OK;
}

static pz_status choose_budget(packer *self, pz_error *error) {
    const pack_options *given = self->given;
    int64_t limit = given->platform_limit ? given->platform_limit / 1000 : given->target->seconds;
    int64_t spare = limit / 10 > MIN_SPARE_SECONDS ? limit / 10 : MIN_SPARE_SECONDS;
    if (limit <= spare) {
        return pz_fail(error, PZ_INVALID, "--platform-limit must be at least %ds",
                       MIN_SPARE_SECONDS + 1);
    }
    self->values.seconds = limit;
    self->budget = (limit - spare) * 1000;
    if (self->wanted_budget && self->wanted_budget < self->budget) {
        self->budget = self->wanted_budget;
    }
    return PZ_OK;
}

/* In a folder, files of an older pack would be taken for part of this one. */
static pz_status check_output(const pack_options *given, pz_error *error) {
    struct stat old;
    bool is_zip = !given->target->grader_path;
    if (is_zip && stat(given->output, &old) == 0 && !S_ISREG(old.st_mode)) {
        return pz_fail(error, PZ_INVALID, "--output %.120s: it is no plain file; name the zip",
                       given->output);
    }
    if (!is_zip && !folder_is_new_or_empty(given->output)) {
        return pz_fail(error, PZ_INVALID, "--output %.120s: %s; name a new or empty folder",
                       given->output, strerror(errno));
    }
    return PZ_OK;
}

/* A package's fault would otherwise show only at the first submission. */
static pz_status check_packages(packer *self, pz_error *error) {
    for (const assignment_part *part = self->chosen.parts; part->exercise; part++) {
        if (part->package && part->package->fault) {
            return pz_fail(error, PZ_INVALID, "%s", part->package->fault);
        }
        self->values.has_package |= part->package != NULL;
        self->has_seeded_cases |= !part->package;
    }
    return PZ_OK;
}

static bool gather(packer *self) {
    const platform *target = self->given->target;
    if (self->chosen.file) {
        course_files_add(&self->grader, self->others.subject, &self->chosen.task,
                         &self->assignment_path);
    } else {
        pz_text_add(&self->assignment_path, self->others.subject);
    }
    shell_add_word(&self->arguments, self->assignment_path.size ? self->assignment_path.data : "");
    for (char *const *word = self->others.command; *word; word++) {
        shell_add_word(&self->arguments, *word);
    }
    pz_text_printf(&self->arguments, " --time-budget %" PRId64 "ms", self->budget);
    if (self->seed.failed || self->assignment_path.failed || self->arguments.failed) {
        bundle_fail(&self->grader, self->given->output, strerror(ENOMEM));
    }
    self->values.arguments = pz_span_trim(pz_text_span(&self->arguments));
    if (!target->is_read_by_students) {
        bundle_add_text(&self->grader, "seed", pz_text_span(&self->seed), 0600);
    }
    runner_files_add(&self->grader);
    if (self->given->runner_source) {
        bundle_add_file(&self->grader, "runner-source.tar.gz", self->given->runner_source);
    }
    templates_add(&self->grader, (platform_file[]){{"grade.sh", "grade.sh"}, {0}}, &self->values);
    templates_add(&self->grader, target->scripts, &self->values);
    templates_add(&self->settings, target->settings, &self->values);
    return self->grader.status == PZ_OK && self->settings.status == PZ_OK;
}

static bool needs_seed_beside(const packer *self) {
    return self->given->target->is_read_by_students && !self->values.is_practice;
}

static bool write_pack(packer *self) {
    const char *inner = self->given->target->grader_path;
    if (!inner) {
        bundle_write(&self->grader, BUNDLE_ZIP, self->given->output);
        return self->grader.status == PZ_OK;
    }
    bundle_write(&self->settings, BUNDLE_FOLDER, self->given->output);
    if (self->settings.status != PZ_OK) {
        return false;
    }
    char path[2 * PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", self->given->output, inner);
    bundle_write(&self->grader, strstr(inner, ".tar") ? BUNDLE_TAR : BUNDLE_FOLDER, path);
    if (self->grader.status == PZ_OK && needs_seed_beside(self)) {
        char folder[PATH_MAX]; /* so that the seed of "." is not within it */
        snprintf(path, sizeof path, "%s.seed",
                 realpath(self->given->output, folder) ? folder : self->given->output);
        if (!file_replace(path, pz_text_span(&self->seed), 0600)) {
            bundle_fail(&self->grader, path, strerror(errno));
            return false;
        }
        printf("Wrote %s. Make its line the Actions secret PUZZLED_SEED.\n", path);
    }
    return self->grader.status == PZ_OK;
}

static void print_advice(const packer *self) {
    printf("Wrote %s.\n%sA submission gets %g s, since the platform stops a run after %" PRId64
           " s.\n",
           self->given->output, self->given->target->advice, (double)self->budget / 1000,
           self->values.seconds);
    if (self->budget < self->wanted_budget) {
        puts("That is less than the time_budget. For more, give --platform-limit.");
    }
    if (self->values.is_practice && self->has_seeded_cases) {
        puts(
            "The seed is practice, whose cases anyone can make. For a secret, write seed: shared.");
    }
    struct utsname system;
    if (!self->given->runner_source && uname(&system) == 0 &&
        strcmp(system.machine, "x86_64") != 0) {
        printf(
            "It runs only on %s, and most platforms are x86_64. If yours is, pack on x86_64%s.\n",
            system.machine, self->given->target->builds_runner ? ", or give --runner-source" : "");
    }
}

static int pack(packer *self, pz_error *error) {
    if (!self->given->target || !self->given->output) {
        return command_fail(EXIT_USAGE, "give --output PATH, and --for " PLATFORM_NAMES);
    }
    if (self->given->runner_source && !self->given->target->builds_runner) {
        return command_fail(EXIT_USAGE, "--runner-source is only for gradescope");
    }
    if (sodium_init() < 0) {
        return command_fail(EXIT_FAILURE, "there is no source of random numbers");
    }
    if (chosen_assignment_open(&self->chosen, self->others.subject, error) != PZ_OK ||
        check_grading_options(self, error) != PZ_OK || choose_seed(self, error) != PZ_OK ||
        choose_budget(self, error) != PZ_OK || check_packages(self, error) != PZ_OK ||
        check_output(self->given, error) != PZ_OK || !gather(self)) {
        return command_fail(EXIT_USAGE, "%s", error->message);
    }
    if (!write_pack(self)) {
        return command_fail(EXIT_FAILURE, "could not write %s", error->message);
    }
    print_advice(self);
    return EXIT_SUCCESS;
}

static int run(const void *values, operands others) {
    pz_error error;
    packer self = {.given = values, .others = others, .grader = {&error}, .settings = {&error}};
    self.values = (template_values){self.given->target, &self.chosen.task};
    int exit_status = pack(&self, &error);
    chosen_assignment_free(&self.chosen);
    bundle_free(&self.grader);
    bundle_free(&self.settings);
    pz_text_free(&self.seed);
    pz_text_free(&self.assignment_path);
    pz_text_free(&self.arguments);
    return exit_status;
}

static bool read_platform(const char *text, void *out) {
    return (*(const platform **)out = platform_named(text)) != NULL;
}

static const option_type platform_option = {"PLATFORM", PLATFORM_NAMES, read_platform};
static const option_type output_option = {"PATH", "a path", option_read_text};
static const option_type seed_option = {"SEED", "some text", option_read_text};
static const option_type limit_option = {"DURATION", "a duration, like 90s or 20m",
                                         option_read_duration};

static const option options[] = {
    {"for", &platform_option, offsetof(pack_options, target), NULL, PLATFORM_NAMES},
    {"output", &output_option, offsetof(pack_options, output), NULL,
     "a zip for gradescope, and else a new folder"},
    {"seed", &seed_option, offsetof(pack_options, seed), NULL,
     "the secret, in place of a random one", .overruled_by = "seed-file"},
    {"seed-file", &path_option, offsetof(pack_options, seed_file), NULL,
     "holds that secret on one line", .overruled_by = "seed"},
    {"platform-limit", &limit_option, offsetof(pack_options, platform_limit), NULL,
     "after which the platform stops a run, if not its default; the budget stays below it"},
    {"runner-source", &path_option, offsetof(pack_options, runner_source), NULL,
     "puzzled's source as a .tar.gz, which gradescope builds if its processor is not this one"},
    {0},
};

const grader_command pack_command = {
    .name = "pack",
    .arguments = "ASSIGNMENT --for PLATFORM --output PATH [OPTION]... [-- GRADING-OPTION...]",
    .summary = "writes all that a course platform needs to grade an assignment",
    .about = "Writes this program, the assignment without its solutions, a seed, and the\n"
             "platform's scripts. Options after --, like --time-limit 5s, apply to each run.\n",
    .options = options,
    .values_size = sizeof(pack_options),
    .run = run,
};
