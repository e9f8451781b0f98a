/* Each student has a process, so that whatever one submission does, the rest are graded. */
#include "grader/batch/scheduler.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "grader/batch/job.h"
#include "grader/batch/saved_result.h"
#include "grader/process/stop.h"
#include "grader/submission/files/folder.h"

typedef struct {
    pid_t process;
    student *one;
    fingerprint graded;
} running_job;

typedef struct {
    class_run *run;
    sigset_t signals; /* blocked, and waited for */
    int stop_signal;  /* 0 until one comes */
    running_job running[MAX_JOBS];
    size_t running_count, finished, unchanged;
} scheduler;

/* A result with no score is tried again, since its cause may be gone. */
static bool reuse_result(class_run *run, student *one, const fingerprint *now) {
    bool lacks_report = run->reports && access(in_reports(run, report_path(run, one)), F_OK) != 0;
    return !lacks_report && saved_result_read(run, one, now) && one->has_score;
}

static void forget_result(class_run *run, const student *one) {
    saved_result_remove(run, one);
    if (run->reports) {
        unlink(in_reports(run, report_path(run, one)));
        folder_remove(in_reports(run, pictures_path(run, one)));
    }
}

static void show_progress(scheduler *self, const student *one) {
    fprintf(stderr, "[%zu/%zu] %s: ", ++self->finished, self->run->class.count,
            student_shown(&self->run->memory, one));
    if (one->has_score) {
        fprintf(stderr, "%.10g\n", points_of(one->marks));
    } else {
        fputs("no score\n", stderr);
    }
}

static _Noreturn void be_job(class_run *run, const student *one, const fingerprint *graded) {
    prctl(PR_SET_PDEATHSIG, (long)SIGTERM);
    pz_error error;
    if (job_run(run, one, graded, &error) != PZ_OK) {
        fprintf(stderr, "puzzled-grade: %s\n", error.message);
    }
    _exit(EXIT_SUCCESS);
}

static void start(scheduler *self, student *one) {
    class_run *run = self->run;
    fingerprint now = fingerprint_of_student(&run->fingerprint, one);
    if (reuse_result(run, one, &now)) {
        self->finished++;
        self->unchanged++;
        return;
    }
    forget_result(run, one);
    one->note = "the grader was ended before it had a result";
    pid_t process = fork();
    if (process == 0) {
        be_job(run, one, &now);
    } else if (process > 0) {
        self->running[self->running_count++] = (running_job){process, one, now};
    } else {
        one->note = scratch_printf(&run->memory, "could not start a job: %s", strerror(errno));
        show_progress(self, one);
    }
}

static void wait_for_signal(scheduler *self) {
    int number = sigwaitinfo(&self->signals, NULL);
    if (number > 0 && number != SIGCHLD) {
        self->stop_signal = number;
    }
    for (size_t i = self->running_count; i-- > 0;) {
        running_job *job = &self->running[i];
        if (waitpid(job->process, NULL, WNOHANG) != 0) {
            if (saved_result_read(self->run, job->one, &job->graded) || !self->stop_signal) {
                show_progress(self, job->one);
            }
            *job = self->running[--self->running_count];
        } else if (self->stop_signal) {
            kill(job->process, self->stop_signal);
        }
    }
}

size_t scheduler_run(class_run *run, size_t jobs) {
    scheduler self = {run, stop_signals()};
    signal(SIGCHLD, SIG_DFL); /* If it were ignored, it would never come. */
    sigaddset(&self.signals, SIGCHLD);
    sigprocmask(SIG_BLOCK, &self.signals, NULL);
    for (size_t next = 0; self.running_count || (next < run->class.count && !self.stop_signal);) {
        if (next < run->class.count && self.running_count < jobs && !self.stop_signal) {
            start(&self, &run->class.students[next++]);
        } else {
            wait_for_signal(&self);
        }
    }
    if (self.stop_signal) {
        fprintf(stderr, "Stopped after %zu of %zu. The same command goes on from there.\n",
                self.finished, run->class.count);
        raise(self.stop_signal);
    }
    stop_if_requested();
    if (self.stop_signal) { /* A container's first process outlives its own signals. */
        _exit(128 + self.stop_signal);
    }
    return self.finished - self.unchanged;
}
