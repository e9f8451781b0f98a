/* Reads a submission once, and gives each build a fresh copy of it in a temporary folder. */
#include "grader/submission/submission.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "grader/process/clock.h"
#include "grader/submission/building/build.h"
#include "grader/submission/files/archive.h"
#include "grader/submission/files/encoding.h"
#include "grader/submission/files/folder.h"
#include "grader/submission/files/package_files.h"
#include "grader/submission/finding/java_packages.h"
#include "grader/submission/finding/layout.h"
#include "grader/submission/forbid.h"

/* The first errors are the ones that matter. */
enum { MAX_LOG_BYTES = 16384 };

typedef struct finished_build {
    const char *key; /* the same for parts that would build the same */
    found_program *found;
    file_list files;
    student_program program;
    pz_judgement judgement;
    const char *log;
    struct finished_build *next;
} finished_build;

struct submission {
    scratch memory;
    const run_as_user *user;
    file_list files;
    char *root;         /* ours, so the student cannot swap a folder in it for a link */
    const char *shared; /* the student's, within it */
    finished_build *builds;
    size_t build_count;
};

static bool has_memory(const submission *self, pz_judgement *refusal) {
    return (self && !self->memory.failed) || pz_judge_out_of_memory(refusal);
}

static bool read_files(const char *path, file_list *files, pz_judgement *refusal) {
    struct stat kind;
    bool is_packed = stat(path, &kind) == 0 && S_ISREG(kind.st_mode) && is_archive(path);
    if (!(is_packed ? archive_unpack : folder_read)(path, files, refusal)) {
        return false;
    }
    file_list_sort(files);
    for (size_t i = 0; i < files->count; i++) {
        if (language_of(files->items[i].path)) {
            files->items[i].content = source_as_utf8(files->memory, files->items[i].content);
        }
    }
    return true;
}

static bool make_root(submission *self, pz_judgement *refusal) {
    const char *parent = getenv("TMPDIR");
    parent = parent && *parent == '/' ? parent : "/tmp";
    self->root = mkdtemp((char *)scratch_printf(&self->memory, "%s/puzzled-XXXXXX", parent));
    if (!self->root || (self->user && chmod(self->root, S_IRWXU | S_IXGRP | S_IXOTH) != 0)) {
        return pz_judge(refusal, PZ_GRADER_ERROR, "could not make a folder in %.200s: %s", parent,
                        strerror(errno));
    }
    self->shared = scratch_printf(&self->memory, "%s/shared", self->root);
    return folder_write(self->shared, &(file_list){0}, self->user, refusal);
}

static submission *open_files(const char *path, const run_as_user *user, bool is_instructors,
                              pz_judgement *refusal) {
    submission *self = pz_allocate(NULL, 1, sizeof *self);
    bool is_open = false;
    if (self) {
        *self = (submission){.user = user, .files = {&self->memory, is_instructors}};
        is_open = read_files(path, &self->files, refusal) && make_root(self, refusal);
    }
    if (!has_memory(self, refusal) || !is_open) {
        submission_close(self);
        return NULL;
    }
    return self;
}

submission *submission_open(const char *path, const run_as_user *user, pz_judgement *refusal) {
    return open_files(path, user, false, refusal);
}

submission *submission_open_instructors(const char *path, const char *const *constants,
                                        pz_judgement *refusal) {
    submission *self = open_files(path, NULL, true, refusal);
    if (self) {
        package_files_expand(&self->files, constants);
    }
    return self;
}

submission *submission_open_solution(const char *path, const char *const *constants,
                                     pz_judgement *refusal) {
    submission *self = submission_open_instructors(path, constants, refusal);
    for (size_t i = 0; self && i < self->files.count; i++) {
        self->files.items[i].is_instructors = false;
    }
    return self;
}

void submission_close(submission *handed_in) {
    if (handed_in) {
        if (handed_in->root) {
            folder_remove(handed_in->root);
        }
        scratch_free(&handed_in->memory);
        pz_free(NULL, handed_in);
    }
}

static build_job start_job(submission *self, const char *folder, int64_t milliseconds,
                           pz_judgement *refusal) {
    scratch *memory = &self->memory;
    bool is_budget = milliseconds > 0 && milliseconds < BUILD_SECONDS * 1000;
    build_job job = {memory,
                     self->user,
                     folder,
                     self->shared,
                     .deadline =
                         steady_milliseconds() + (is_budget ? milliseconds : BUILD_SECONDS * 1000),
                     .deadline_is_budget = is_budget,
                     .output = "",
                     .errors = "",
                     .refusal = refusal};
    words_add_all(
        memory, &job.environment,
        WORDS("LC_ALL=C.UTF-8", "MAKEFLAGS=", scratch_printf(memory, "TMPDIR=%s", self->shared)));
    if (self->user) { /* who may have no home */
        words_add(memory, &job.environment,
                  scratch_printf(memory, "XDG_CACHE_HOME=%s", self->shared));
    }
    return job;
}

static void run_build(submission *self, finished_build *build, const char *folder,
                      const program_rules *rules, int64_t milliseconds) {
    scratch *memory = &self->memory;
    const char *copy = scratch_printf(memory, "%s/%zu", self->root, ++self->build_count);
    build_job job = start_job(self, scratch_printf(memory, "%s/%s", copy, folder), milliseconds,
                              &build->judgement);
    if (folder_write(copy, &build->files, self->user, job.refusal) &&
        build_program(&job, build->found, rules, &build->program)) {
        build->judgement = (pz_judgement){PZ_ACCEPTED};
    } else {
        build->log = scratch_printf(memory, "%s%s", job.output, job.errors);
    }
    build->next = self->builds;
    self->builds = build;
}

static const char *key_of(scratch *memory, const char *folder, const found_program *found,
                          const assignment_part *part) {
    const program_rules *rules = &part->program;
    const char *const texts[] = {
        folder,         found ? source_path(&found->sources, found->main) : NULL,
        rules->include, rules->build,
        rules->run,     part->package ? part->package->include : NULL};
    const char *key =
        scratch_printf(memory, "%d %d %lld", rules->sanitize, rules->allows_undefined_behavior,
                       (long long)rules->memory_bytes);
    for (size_t i = 0; i < PZ_COUNT(texts); i++) {
        const char *text = texts[i] ? texts[i] : "";
        key = scratch_printf(memory, "%s %zu:%s", key, strlen(text), text);
    }
    return scratch_printf(memory, "%s %s", key, found ? found->sources.written_in->name : "");
}

/* Catches `include: .`, and cases that are kept beside a driver. */
static bool hides_cases(const file_list *included, const assignment_part *part,
                        pz_judgement *refusal) {
    for (const fixed_case *each = part->added_cases; each && each->name; each++) {
        pz_span secret = pz_span_trim(each->input);
        for (size_t i = 0; secret.size > 0 && i < included->count; i++) {
            pz_span content = pz_span_trim(included->items[i].content);
            if (content.size == secret.size &&
                memcmp(content.data, secret.data, secret.size) == 0) {
                return pz_judge(refusal, PZ_GRADER_ERROR,
                                "`include` would show students the secret case %.200s; move it out "
                                "of that folder",
                                included->items[i].path);
            }
        }
    }
    return true;
}

static bool read_included(const assignment_part *part, file_list *included, pz_judgement *refusal) {
    const problem_package *package = part->package;
    if (!package || !package->include) {
        return !part->program.include || read_files(part->program.include, included, refusal);
    }
    file_list by_code = *included;
    if (!read_files(package->include, &by_code, refusal)) {
        return false;
    }
    package_files_expand(&by_code, package->constants);
    package_files_sort_by_language(&by_code, included);
    return true;
}

/* A build that is yet to run, or the one that an earlier part made. NULL with a refusal. */
static finished_build *plan_build(submission *self, const assignment_part *part, const char *folder,
                                  pz_judgement *refusal) {
    scratch *memory = &self->memory;
    const program_rules *rules = &part->program;
    file_list included = {.memory = memory, .is_instructors = true};
    finished_build *build = scratch_allocate(memory, 1, sizeof *build);
    found_program *found = scratch_allocate(memory, 1, sizeof *found);
    if (!build || !found || !read_included(part, &included, refusal) ||
        !hides_cases(&included, part, refusal)) {
        return NULL;
    }
    const language *written_in = find_language(&self->files, folder, part);
    if (find_program(&self->files, &included, folder, part, found, refusal)) {
        if (!java_packages_join(found, refusal)) {
            return NULL;
        }
        build->found = found;
        build->files = found->sources.files;
    } else if (rules->run && (written_in || !rules->languages)) { /* which needs no main */
        build->files = layout_combine(&self->files, &included, folder, written_in);
    } else {
        return NULL;
    }
    build->key = key_of(memory, folder, build->found, part);
    for (finished_build *earlier = self->builds; earlier; earlier = earlier->next) {
        if (strcmp(earlier->key, build->key) == 0) {
            return earlier;
        }
    }
    return build;
}

static bool obeys_forbid(const finished_build *build, const char *folder,
                         const program_rules *rules, pz_judgement *refusal) {
    return build->found && !rules->build && !rules->run
               ? forbid_check_program(rules->forbid, build->found, refusal)
               : forbid_check_folder(rules->forbid, &build->files, folder, refusal);
}

static bool build_part(submission *self, graded_part *part, int64_t milliseconds,
                       student_program *out, pz_judgement *refusal) {
    const program_rules *rules = &part->rules->program;
    const char *folder = layout_find_folder(&self->files, rules->folder, refusal);
    finished_build *build = folder ? plan_build(self, part->rules, folder, refusal) : NULL;
    if (!build || !obeys_forbid(build, folder, rules, refusal)) {
        return false;
    }
    if (!build->log && !build->program.words) {
        run_build(self, build, folder, rules, milliseconds);
    }
    pz_span sentence = pz_span_of(describe_program(&self->memory, build->found, rules));
    pz_text_add_printable(&part->program, sentence, MAX_LOG_BYTES);
    *refusal = build->judgement;
    if (build->log) {
        pz_span log = pz_span_of(build->log);
        log.size = (size_t)pz_excerpt_size(log, MAX_LOG_BYTES);
        pz_text_add_span(&part->build_log, log);
        return false;
    }
    *out = build->program;
    return obeys_forbid(build, folder, rules, refusal); /* The linker may have taken more files. */
}

bool submission_build(submission *handed_in, graded_part *part, int64_t milliseconds,
                      student_program *out, pz_judgement *refusal) {
    bool is_built = build_part(handed_in, part, milliseconds, out, refusal);
    return has_memory(handed_in, refusal) && is_built;
}
