/* The steps from a student's entries to a saved result. */
#include "grader/batch/job.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "api/base/seed.h"
#include "grader/batch/gather.h"
#include "grader/batch/pictures/picture.h"
#include "grader/batch/saved_result.h"
#include "grader/files/plain_files.h"
#include "grader/judging/judging.h"
#include "grader/process/shell_words.h"
#include "grader/process/stop.h"
#include "grader/submission/files/folder.h"

typedef struct {
    class_run *run;
    const student *one;
    pz_text seed, rerun_start, rerun_seed, document;
    grading results;
    const char *failure; /* to save something */
} job;

static void save_document(job *self, const char *path) {
    path = in_reports(self->run, path);
    if (self->document.failed ||
        !file_replace(path, pz_text_span(&self->document), S_IRUSR | S_IWUSR)) {
        self->failure =
            scratch_printf(&self->run->memory, "could not write %s: %s", path, strerror(errno));
    }
    pz_text_clear(&self->document);
}

static void save_picture(void *context, const graded_case *failed, pz_span input, pz_span output) {
    job *self = context;
    if (self->run->reports && picture_draw(failed, input, output, &self->document)) {
        mkdir(in_reports(self->run, PICTURES_FOLDER), S_IRWXU);
        mkdir(in_reports(self->run, pictures_path(self->run, self->one)), S_IRWXU);
        save_document(self, picture_path(self->run, self->one, failed));
    }
}

/* A report may go to its student, so words stand in for the seed and the instructor's folders. */
static void describe_rerun(job *self) {
    pz_text_add(&self->rerun_start, "puzzled-grade");
    shell_add_word(&self->rerun_start, self->run->file);
    pz_text_add(&self->rerun_start, " --submission PATH");
    pz_text_add(&self->rerun_seed, "--seed SEED");
    if (self->run->blank.task->seed == SEED_PER_STUDENT) {
        shell_add_word(&self->rerun_seed, "--student");
        shell_add_word(&self->rerun_seed, self->one->id);
    }
}

static void judge(job *self, const char *submission) {
    judging_options options = self->run->limits;
    options.submission = submission;
    options.skips_examples = !self->run->reports;
    options.rerun_start = self->rerun_start.data;
    options.rerun_seed = self->rerun_seed.data;
    options.context = self;
    options.on_failure = save_picture;
    judging_run(&self->results, &options);
}

static void gather_and_judge(job *self) {
    scratch *memory = &self->run->memory;
    const char *folder = scratch_printf(memory, "%s/.files-%d", self->run->results, (int)getpid());
    pz_judgement refusal;
    folder_remove(folder); /* A job that was killed may have had our number. */
    if (gather(memory, self->one, folder, &refusal)) {
        judge(self, folder);
    } else {
        for (size_t i = 0; i < self->results.count; i++) {
            self->results.cases[i].judgement = refusal;
        }
    }
    folder_remove(folder);
}

static pz_status grade(job *self, const fingerprint *graded, pz_error *error) {
    class_run *run = self->run;
    pz_text_add_span(&self->seed, run->blank.seed);
    if (run->blank.task->seed == SEED_PER_STUDENT) {
        seed_add_student(&self->seed, pz_span_of(self->one->id));
    }
    describe_rerun(self);
    if (self->seed.failed ||
        grading_init(&self->results, NULL, run->blank.task, pz_text_span(&self->seed)) != PZ_OK) {
        return pz_fail(error, PZ_NO_MEMORY, "too little memory to start");
    }
    if (needs_gathering(self->one)) {
        gather_and_judge(self);
    } else {
        judge(self, self->one->entries->path);
    }
    if (stop_is_requested()) {
        return PZ_OK;
    }
    if (run->reports) {
        report_write_document(run->format, &self->results, &self->document);
        save_document(self, report_path(run, self->one));
    }
    const char *failure = self->failure ? self->failure : judging_first_error(&self->results);
    return saved_result_write(run, self->one, graded, &self->results, failure)
               ? PZ_OK
               : pz_fail(error, PZ_SYSTEM_ERROR, "could not save a result in %.120s: %s",
                         run->results, strerror(errno));
}

pz_status job_run(class_run *run, const student *one, const fingerprint *graded, pz_error *error) {
    job self = {run, one};
    pz_status status = judging_prepare(error);
    if (status == PZ_OK) {
        status = grade(&self, graded, error);
    }
    grading_free(&self.results);
    pz_text_free(&self.seed);
    pz_text_free(&self.rerun_start);
    pz_text_free(&self.rerun_seed);
    pz_text_free(&self.document);
    return status;
}
