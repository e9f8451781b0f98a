/* Builds a validator as a submission is built, and calls it as the format says:
 * `validator INPUT ANSWER FEEDBACK_FOLDER/ FLAGS... < OUTPUT`. */
#include "grader/packages/validators.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "grader/submission/files/folder.h"
#include "grader/submission/submission.h"

enum {
    QUOTED_BYTES = 300, /* of a validator's words, so that they fit a judgement */
};

struct built_validator {
    const problem_package *package;
    const char *name; /* its path, from the package's own name on */
    submission *files;
    student_program program;
    pz_judgement judgement; /* of the build */
    built_validator *next;  /* Those of one package follow each other. */
};

static const char *shown_path(const problem_package *package, const char *path) {
    return path + strlen(package->folder) - strlen(package->exercise.name);
}

static bool holds(scratch *memory, const char *folder, const char *name) {
    return access(scratch_printf(memory, "%s/%s", folder, name), F_OK) == 0;
}

/* A zip file or a copy may have lost the scripts' modes. */
static program_rules rules_for(scratch *memory, const char *path) {
    if (holds(memory, path, "build") && !holds(memory, path, "build/")) {
        return (program_rules){.build = "chmod +x build && ./build && chmod +x run",
                               .run = "exec ./run"};
    }
    if (holds(memory, path, "run")) {
        return (program_rules){.build = "chmod +x run", .run = "exec ./run"};
    }
    return (program_rules){.run =
                               holds(memory, path, "__main__.py") ? "python3 __main__.py" : NULL};
}

static void build(scratch *memory, built_validator *self, const char *path) {
    assignment_part rules = {"validator", .program = rules_for(memory, path)};
    rules.program.memory_bytes = self->package->limits.validation_memory;
    graded_part part = {&rules};
    pz_judgement cause = {PZ_ACCEPTED};
    self->files = submission_open_instructors(path, self->package->constants, &cause);
    if (!self->files || !submission_build(self->files, &part, 0, &self->program, &cause)) {
        pz_judge(&self->judgement, cause.verdict == PZ_NOT_RUN ? PZ_NOT_RUN : PZ_GRADER_ERROR,
                 "the validator %.150s does not build: %s", self->name, cause.message);
    }
    pz_text_free(&part.program);
    pz_text_free(&part.build_log);
}

static const built_validator *next_of_package(const built_validator *self) {
    return self->next && self->next->package == self->package ? self->next : NULL;
}

const built_validator *validators_build(validator_cache *cache, const problem_package *package,
                                        pz_judgement *refusal) {
    built_validator **first = &cache->builds;
    while (*first && (*first)->package != package) {
        first = &(*first)->next;
    }
    built_validator **last = first;
    for (const char *const *path = *first ? NULL : package->validators; path && *path; path++) {
        *last = scratch_allocate(&cache->memory, 1, sizeof **last);
        if (*last) {
            **last = (built_validator){package, shown_path(package, *path)};
            build(&cache->memory, *last, *path);
            last = &(*last)->next;
        }
    }
    if (cache->memory.failed) {
        pz_judge_out_of_memory(refusal);
        return NULL;
    }
    for (const built_validator *each = *first; each; each = next_of_package(each)) {
        if (each->judgement.verdict != PZ_ACCEPTED) {
            *refusal = each->judgement;
            return NULL;
        }
    }
    return *first;
}

void validator_cache_free(validator_cache *cache) {
    for (built_validator *each = cache->builds; each; each = each->next) {
        submission_close(each->files);
    }
    scratch_free(&cache->memory);
    *cache = (validator_cache){0};
}

bool validator_call_open(validator_call *call, const built_validator *validator,
                         const package_case *one, pz_judgement *refusal) {
    *call = (validator_call){validator, one};
    scratch *memory = &call->memory;
    const student_program *program = &validator->program;
    call->folder = mkdtemp((char *)scratch_printf(memory, "%s/case-XXXXXX", program->folder));
    if (!call->folder) {
        return pz_judge(refusal, PZ_GRADER_ERROR, "could not make a folder in %.200s: %s",
                        program->folder, strerror(errno));
    }
    file_list data = {memory};
    file_list_put(&data, (stored_file){"case.in", one->input});
    file_list_put(&data, (stored_file){"case.ans", one->answer});
    word_list words = {0};
    words_add_all(memory, &words, (const char *const *)program->words);
    words_add_all(memory, &words,
                  WORDS(scratch_printf(memory, "%s/data/case.in", call->folder),
                        scratch_printf(memory, "%s/data/case.ans", call->folder),
                        scratch_printf(memory, "%s/", call->folder)));
    words_add_all(memory, &words, one->validator_flags);
    const package_limits *limits = &validator->package->limits;
    call->request = (run_request){.words = (char *const *)words.items,
                                  .folder = program->folder,
                                  .environment = program->environment,
                                  .limits = {.milliseconds = limits->validation_time,
                                             .output_bytes = limits->validation_output,
                                             .memory_bytes = limits->validation_memory}};
    return folder_write(scratch_printf(memory, "%s/data", call->folder), &data, NULL, refusal) &&
           (!memory->failed || pz_judge_out_of_memory(refusal));
}

void validator_call_close(validator_call *call) {
    if (call->folder) {
        folder_remove(call->folder);
    }
    scratch_free(&call->memory);
}

/* Its start, with spaces for line ends. */
static const char *quote(scratch *memory, pz_span text) {
    text = pz_span_trim(text);
    text.size = (size_t)pz_excerpt_size(text, QUOTED_BYTES);
    char *copy = (char *)scratch_copy(memory, text).data;
    for (char *at = copy; (at = strpbrk(at, "\t\r\n"));) {
        *at = ' ';
    }
    return copy;
}

/* The start of a feedback file, or "". */
static const char *feedback_in(validator_call *call, const char *name) {
    char bytes[2 * QUOTED_BYTES];
    FILE *file = fopen(scratch_printf(&call->memory, "%s/%s", call->folder, name), "rbe");
    if (!file) {
        return "";
    }
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    return quote(&call->memory, (pz_span){bytes, size});
}

/* An interpreter names the error last. */
static const char *last_error(validator_call *call, const run_result *result) {
    pz_span errors = pz_span_trim(pz_text_span(&result->errors));
    const char *end = errors.size ? memrchr(errors.data, '\n', errors.size) : NULL;
    return quote(&call->memory, pz_span_after(errors, end ? (size_t)(end - errors.data) : 0));
}

static const char *describe_end(validator_call *call, const run_result *result) {
    switch (result->judgement.verdict) {
    case PZ_TIME_LIMIT:
        return scratch_printf(&call->memory, "did not end within %g s",
                              (double)call->request.limits.milliseconds / 1000);
    case PZ_MEMORY_LIMIT:
        return "passed its validation_memory";
    case PZ_OUTPUT_LIMIT:
        return "passed its validation_output";
    case PZ_GRADER_ERROR:
        return scratch_printf(&call->memory, "failed (%s)", result->judgement.message);
    default:
        return result->exit_status < 0
                   ? "crashed"
                   : scratch_printf(&call->memory, "exited with %d, and not %d or %d,",
                                    result->exit_status, EXIT_ACCEPTED, EXIT_WRONG_ANSWER);
    }
}

void validator_call_judge(validator_call *call, const run_result *result, bool may_quote,
                          pz_judgement *judgement) {
    const char *said = feedback_in(call, "teammessage.txt");
    said = *said ? said : feedback_in(call, "judgemessage.txt");
    if (result->exit_status == EXIT_ACCEPTED) {
        *judgement = (pz_judgement){PZ_ACCEPTED, "the output is right"};
    } else if (result->exit_status == EXIT_WRONG_ANSWER) {
        pz_judge(judgement, PZ_WRONG_ANSWER, "the problem's validator rejects the output%s%s",
                 *said ? ": " : "", said);
    } else if (result->judgement.verdict == PZ_NOT_RUN) {
        *judgement = result->judgement;
    } else {
        const char *error = last_error(call, result);
        said = !may_quote ? "" : *error ? error : said;
        pz_judge(judgement, PZ_GRADER_ERROR, "the validator %.150s %s on %.150s%s%s",
                 call->validator->name, describe_end(call, result),
                 shown_path(call->validator->package, call->one->input_path), *said ? ": " : "",
                 said);
    }
}

bool validators_judge(const built_validator *first, const package_case *one, pz_span output,
                      bool may_quote, pz_judgement *judgement) {
    run_result result = {0};
    *judgement = (pz_judgement){PZ_ACCEPTED};
    for (const built_validator *each = first; each && judgement->verdict == PZ_ACCEPTED;
         each = next_of_package(each)) {
        validator_call call;
        if (validator_call_open(&call, each, one, judgement)) {
            call.request.input = output;
            run_command(&call.request, &result);
            validator_call_judge(&call, &result, may_quote, judgement);
        }
        validator_call_close(&call);
    }
    bool has_hung = result.judgement.verdict == PZ_TIME_LIMIT;
    run_result_free(&result);
    return !has_hung;
}
