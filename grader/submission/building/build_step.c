/* Turns the ways in which a compiler can end into verdicts. */
#include "grader/submission/building/build_step.h"

#include <string.h>
#include <sys/statvfs.h>

#include "grader/process/clock.h"
#include "grader/process/run.h"

enum { MAX_OUTPUT_BYTES = 8 << 20 };

static bool refuse_late(const build_job *job) {
    return job->deadline_is_budget
               ? pz_judge(job->refusal, PZ_NOT_RUN, "the time budget ran out during the build")
               : pz_judge(job->refusal, PZ_COMPILE_ERROR, "the build was stopped after %d s",
                          BUILD_SECONDS);
}

/* The line that says most, to stand where the whole message cannot. */
static pz_span first_error(const char *log) {
    static const char *const marks[] = {"undefined reference", "multiple definition", "error",
                                        "Error"};
    const char *start = log;
    for (size_t i = PZ_COUNT(marks); i-- > 0;) {
        start = strstr(log, marks[i]) ? strstr(log, marks[i]) : start;
    }
    while (start > log && start[-1] != '\n') {
        start--;
    }
    return (pz_span){start, strcspn(start, "\n")};
}

static bool refuse(const build_job *job, const run_result *result) {
    switch (result->judgement.verdict) {
    case PZ_TIME_LIMIT:
        return refuse_late(job);
    case PZ_MEMORY_LIMIT:
        return pz_judge(job->refusal, PZ_COMPILE_ERROR, "the build needed over %d MiB of memory",
                        BUILD_MEMORY_MIB);
    case PZ_GRADER_ERROR:
    case PZ_NOT_RUN:
        *job->refusal = result->judgement;
        return false;
    default:
        break;
    }
    struct statvfs disk;
    if (statvfs(job->shared, &disk) == 0 && disk.f_blocks > 0 && disk.f_bavail == 0) {
        return pz_judge(job->refusal, PZ_GRADER_ERROR, "the disk is full at %.200s", job->shared);
    }
    pz_span line = first_error(*job->errors ? job->errors : job->output);
    return pz_judge(job->refusal, PZ_COMPILE_ERROR, "the program does not compile%s%.*s",
                    line.size ? ": " : "", pz_excerpt_size(line, 300), line.data);
}

bool build_step(build_job *job, const char *const *words, pz_span input) {
    int64_t milliseconds = job->deadline - steady_milliseconds();
    if (job->memory->failed || milliseconds <= 0) {
        return refuse_late(job);
    }
    run_request request = {
        .words = (char *const *)words,
        .folder = job->folder,
        .environment = (char *const *)job->environment.items,
        .user = job->user,
        .input = input,
        .limits = {.milliseconds = milliseconds,
                   .output_bytes = MAX_OUTPUT_BYTES,
                   .memory_bytes = (int64_t)BUILD_MEMORY_MIB << 20,
                   .file_bytes = (int64_t)BUILD_FILE_MIB << 20},
    };
    run_result result = {0};
    bool succeeded = run_command(&request, &result);
    job->output = scratch_copy(job->memory, pz_text_span(&result.output)).data;
    job->errors = scratch_copy(job->memory, pz_text_span(&result.errors)).data;
    succeeded = succeeded || refuse(job, &result);
    run_result_free(&result);
    return succeeded;
}

bool build_require(build_job *job, const char *program, const char *package) {
    if (build_step(job, WORDS("/bin/sh", "-c", "command -v \"$0\"", program), (pz_span){0})) {
        return true;
    }
    return job->refusal->verdict == PZ_COMPILE_ERROR &&
           pz_judge(job->refusal, PZ_GRADER_ERROR,
                    "the grader cannot find %s; install the package %s", program, package);
}
