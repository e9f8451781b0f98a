/* Watches a running command: collects what it prints, and stops at the first limit it breaks. */
#include "grader/process/run.h"

#include <errno.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include "grader/process/clock.h"
#include "grader/process/conversation.h"
#include "grader/process/crash.h"
#include "grader/process/launch.h"
#include "grader/process/process_tree.h"
#include "grader/process/stop.h"

enum {
    /* Sampling memory reads all of /proc, and a program gains some tens of MB in this time. */
    SAMPLE_MILLISECONDS = 20,
    /* The end of standard error that is kept: enough for Java's longest stack trace. */
    KEPT_ERRORS = 256 * 1024,
};

typedef struct {
    const run_limits *limits;
    launched child;
    int stop_requests, child_exits; /* signal descriptors */
    run_result *result;
    int64_t started, earlier_cpu; /* milliseconds */
    bool exited;
    int wait_status;
    int64_t peak_bytes;
    pz_judgement *judgement;

    run_partner *partner; /* NULL unless there is a conversation */
    conversation talk;
    int64_t partner_cpu, idle; /* milliseconds */
    size_t traffic;            /* at the last sample */
    bool is_waiting; /* it passed a limit by the clock, perhaps through its partner's fault */
} run;

static bool fail(run *self, const char *what) {
    return pz_judge(self->judgement, PZ_GRADER_ERROR, "the grader %s", what);
}

static bool read_streams(run *self) {
    pz_text *errors = &self->result->errors;
    keep_end(errors, KEPT_ERRORS);
    bool had_output = read_chunk(&self->child.output, &self->result->output);
    bool had_errors = read_chunk(&self->child.errors, errors);
    return had_output || had_errors;
}

static void note_memory(run *self, int64_t bytes) {
    self->peak_bytes = bytes > self->peak_bytes ? bytes : self->peak_bytes;
}

/* The kernel's record of a process's peak catches what fell between two samples. It starts from
 * the size of the grader that forked it, so only a greater figure is the command's own. */
static void note_peak(run *self, const struct rusage *theirs) {
    struct rusage ours;
    if (getrusage(RUSAGE_SELF, &ours) == 0 && theirs->ru_maxrss > 2 * ours.ru_maxrss) {
        note_memory(self, (int64_t)theirs->ru_maxrss * 1024);
    }
}

static void reap(run *self) {
    struct signalfd_siginfo child_exit;
    if (read(self->child_exits, &child_exit, sizeof child_exit) <= 0) {
        return;
    }
    int status;
    struct rusage usage;
    for (pid_t id; (id = wait4(-1, &status, WNOHANG, &usage)) > 0;) {
        if (self->partner && conversation_reap(&self->talk, id, status)) {
            self->earlier_cpu += cpu_milliseconds_of(&usage);
            continue;
        }
        note_peak(self, &usage);
        if (id == self->child.id) {
            self->exited = true;
            self->wait_status = status;
        }
    }
}

static bool judge_over_limit(run *self, pz_verdict verdict, const char *verb, int64_t bytes,
                             const char *advice) {
    static const char *const units[] = {"bytes", "KiB", "MiB", "GiB"};
    double amount = (double)bytes;
    size_t unit = 0;
    for (; amount >= 1024 && unit + 1 < PZ_COUNT(units); unit++) {
        amount /= 1024;
    }
    return pz_judge(self->judgement, verdict, "the program %s more than %g %s%s", verb, amount,
                    units[unit], advice);
}

static bool within_sizes(run *self) {
    if (self->result->output.failed) {
        return fail(self, "ran out of memory; lower --output-limit");
    }
    if ((int64_t)self->result->output.size > self->limits->output_bytes) {
        return judge_over_limit(self, PZ_OUTPUT_LIMIT, "printed", self->limits->output_bytes,
                                "; look for a loop that never ends, and debug on standard error");
    }
    if (self->peak_bytes > self->limits->memory_bytes) {
        return judge_over_limit(self, PZ_MEMORY_LIMIT, "held", self->limits->memory_bytes,
                                " of memory; look for something that grows without end");
    }
    return true;
}

#define TIME_ADVICE "; look for a loop that never ends, or a faster method"

static bool within_cpu_time(run *self, int64_t used) {
    int64_t limit = self->limits->cpu_milliseconds;
    return limit == 0 || used <= limit ||
           pz_judge(self->judgement, PZ_TIME_LIMIT,
                    "the program used more than %g s of CPU time" TIME_ADVICE,
                    (double)limit / 1000);
}

static bool within_waiting_time(run *self, int64_t used) {
    int64_t limit = self->limits->waiting_milliseconds;
    return limit == 0 || steady_milliseconds() - self->started - MAX_SLOWDOWN * used <= limit ||
           pz_judge(self->judgement, PZ_TIME_LIMIT,
                    "the program was still running after %g s, mostly waiting; look for a sleep, "
                    "or a wait for something that never comes",
                    (double)limit / 1000);
}

static bool judge_still_running(run *self) {
    self->result->is_out_of_clock_time = true;
    return pz_judge(self->judgement, PZ_TIME_LIMIT,
                    "the program was still running after %g s" TIME_ADVICE,
                    (double)self->limits->milliseconds / 1000);
}

static int64_t reaped_cpu_time(const run *self) {
    return process_tree_reaped_milliseconds() - self->earlier_cpu;
}

/* A line that was never flushed leaves each side waiting for the other. A thread that only waits
 * for a core counts as busy, so a loaded machine does not look like that. */
static bool within_idle_time(run *self, bool is_busy) {
    if (self->talk.traffic != self->traffic) {
        self->traffic = self->talk.traffic;
        self->idle = 0;
    } else if (!is_busy && conversation_awaits_program(&self->talk)) {
        self->idle += SAMPLE_MILLISECONDS;
    }
    self->result->is_stalled = self->idle > self->limits->idle_milliseconds;
    return !self->result->is_stalled ||
           pz_judge(self->judgement, PZ_TIME_LIMIT,
                    "the program and the grader each waited for the other; end each line that you "
                    "print, flush the output after it, and read only the lines that are due");
}

static bool judge_partner_hangs(run *self) {
    self->partner->hangs = true;
    return fail(self, "waited in vain for the program's partner");
}

static bool sample(run *self) {
    process_usage usage, of_partner;
    if (!process_tree_measure(self->talk.process.id, &usage, &of_partner)) {
        return fail(self, "could not list the processes in /proc");
    }
    note_memory(self, usage.resident_bytes);
    int64_t used = reaped_cpu_time(self) + usage.cpu_milliseconds;
    if (self->partner && of_partner.cpu_milliseconds > self->partner_cpu) {
        self->partner_cpu = of_partner.cpu_milliseconds;
        if (self->partner_cpu > self->partner->command->limits.milliseconds) {
            return judge_partner_hangs(self);
        }
    }
    if (!within_cpu_time(self, used)) {
        return false;
    }
    self->is_waiting =
        !within_waiting_time(self, used + self->partner_cpu) ||
        (self->partner && !within_idle_time(self, usage.is_busy || of_partner.is_busy));
    return !self->is_waiting;
}

static bool judge_stopped(run *self) {
    return pz_judge(self->judgement, PZ_NOT_RUN, "the grader was told to stop");
}

static bool converse(run *self) {
    return !self->partner || conversation_step(&self->talk, pz_text_span(&self->result->output)) ||
           pz_judge_out_of_memory(self->judgement);
}

/* Waits for something to happen, and deals with it. */
static bool take_events(run *self, int64_t milliseconds) {
    enum { OWN_EVENTS = 4 };
    struct pollfd events[OWN_EVENTS + CONVERSATION_EVENTS] = {{self->stop_requests, POLLIN},
                                                              {self->child_exits, POLLIN},
                                                              {self->child.output, POLLIN},
                                                              {self->child.errors, POLLIN}};
    if (self->partner) {
        conversation_list_events(&self->talk, pz_text_span(&self->result->output),
                                 events + OWN_EVENTS);
    }
    if (poll(events, self->partner ? PZ_COUNT(events) : OWN_EVENTS, (int)milliseconds) < 0 &&
        errno != EINTR) {
        return fail(self, "could not wait for the program");
    }
    if (events[0].revents) {
        return judge_stopped(self); /* Unread, the signal stays pending. */
    }
    read_streams(self);
    reap(self);
    return within_sizes(self) && converse(self);
}

static bool is_rejected(const run *self) {
    return self->partner && self->partner->state == PARTNER_REJECTED && self->partner->ended_first;
}

/* True if the command exited within its limits, or its partner has rejected it. */
static bool watch(run *self) {
    int64_t now = steady_milliseconds();
    int64_t deadline = now + self->limits->milliseconds, next_sample = now + SAMPLE_MILLISECONDS;
    while (!self->exited && !is_rejected(self)) {
        if (now >= deadline) {
            return judge_still_running(self);
        }
        if (now >= next_sample) {
            if (!sample(self)) {
                return false;
            }
            next_sample = steady_milliseconds() + SAMPLE_MILLISECONDS;
        }
        if (!take_events(self, (next_sample < deadline ? next_sample : deadline) - now)) {
            return false;
        }
        now = steady_milliseconds();
    }
    return true;
}

static bool read_the_rest(run *self) {
    while (read_streams(self)) {
        if (!within_sizes(self)) {
            return false;
        }
    }
    return true;
}

/* Ends the partner's input, and waits for its verdict. One that then does not end was not waiting
 * for the program, and is itself at fault. After a crash only a partner that had already stopped
 * talking is heard, since its silence may be what the program crashed on. */
static bool hear_partner(run *self) {
    run_partner *partner = self->partner;
    if (!read_the_rest(self) || !converse(self)) {
        return false;
    }
    close_descriptor(&self->child.output);
    conversation_close(&self->talk);
    if (self->wait_status != 0 && !partner->ended_first) {
        return true;
    }
    int64_t deadline =
        steady_milliseconds() + (partner->command ? partner->command->limits.milliseconds : 0);
    bool ok = converse(self);
    while (ok && partner->state == PARTNER_PLAYING) {
        int64_t left = deadline - steady_milliseconds();
        ok = left > 0 ? take_events(self, left) : judge_partner_hangs(self);
    }
    return ok;
}

/* Takes what is left in the pipes of a command that has exited, and judges how it ended. */
static bool judge_exit(run *self) {
    if (!read_the_rest(self)) {
        return false;
    }
    if (!within_cpu_time(self, reaped_cpu_time(self))) {
        return false;
    }
    if (is_rejected(self)) {
        return true;
    }
    self->result->exit_status = WIFEXITED(self->wait_status) ? WEXITSTATUS(self->wait_status) : -1;
    return self->wait_status == 0 ||
           judge_crash(self->wait_status, pz_text_span(&self->result->errors), self->judgement);
}

static bool start(run *self, const run_request *request) {
    pz_error error;
    if (stop_is_requested()) {
        return judge_stopped(self);
    }
    if (self->stop_requests < 0 || self->child_exits < 0) {
        return fail(self, "has too few descriptors");
    }
    pz_status status = launch(request, request->partner != NULL, &self->child, &error);
    if (status == PZ_OK && request->partner) {
        self->partner = request->partner;
        status = conversation_start(&self->talk, self->partner, &self->child.input, request->input,
                                    &self->result->exchanges, &error);
    }
    return status == PZ_OK || pz_judge(self->judgement, PZ_GRADER_ERROR, "%s", error.message);
}

/* Holds the signals back, and returns a descriptor that is readable while one is pending. */
static int hold_signals(const sigset_t *signals) {
    sigprocmask(SIG_BLOCK, signals, NULL);
    return signalfd(-1, signals, SFD_CLOEXEC | SFD_NONBLOCK);
}

bool run_command(const run_request *request, run_result *result) {
    pz_text_clear(&result->output);
    pz_text_clear(&result->errors);
    pz_text_clear(&result->exchanges);
    result->is_stalled = false;
    result->exit_status = -1;
    result->is_out_of_clock_time = false;
    result->judgement = (pz_judgement){PZ_ACCEPTED};
    sigset_t stop_requests = stop_signals(), child_exits, held_before;
    sigprocmask(SIG_BLOCK, NULL, &held_before);
    sigemptyset(&child_exits);
    sigaddset(&child_exits, SIGCHLD);
    run self = {.limits = &request->limits,
                .child = NOT_LAUNCHED,
                .talk = {.process = NOT_LAUNCHED},
                .stop_requests = hold_signals(&stop_requests),
                .child_exits = hold_signals(&child_exits),
                .result = result,
                .started = steady_milliseconds(),
                .earlier_cpu = process_tree_reaped_milliseconds(),
                .judgement = &result->judgement};

    bool succeeded = start(&self, request) && watch(&self);
    if (self.partner && (succeeded || self.is_waiting)) {
        succeeded = hear_partner(&self) && succeeded;
    }
    self.earlier_cpu += self.talk.process.id > 0 ? self.partner_cpu : 0; /* It is reaped next. */
    if (!process_tree_kill()) {
        succeeded = fail(&self, "could not end every process that the program started");
    }
    succeeded = succeeded && judge_exit(&self);
    result->milliseconds = steady_milliseconds() - self.started;
    result->cpu_milliseconds = reaped_cpu_time(&self);

    if (self.partner) {
        conversation_end(&self.talk);
    }
    close_pipes(&self.child);
    close_descriptor(&self.stop_requests);
    close_descriptor(&self.child_exits);
    sigprocmask(SIG_SETMASK, &held_before, NULL);
    return succeeded;
}

void run_result_free(run_result *result) {
    pz_text_free(&result->output);
    pz_text_free(&result->errors);
    pz_text_free(&result->exchanges);
}
