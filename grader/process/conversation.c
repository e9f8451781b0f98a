/* Relays both ways without blocking, so that neither side can stall the grader. */
#include "grader/process/conversation.h"

#include <errno.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    /* A partner with this much unread waits, as it would at a full pipe. */
    MAX_UNSENT = 1024 * 1024,
    /* The end of the exchanges, and of the partner's standard error, that is kept. */
    KEPT_BYTES = 16 * 1024,
};

static const char grader[] = "grader:  ", program[] = "program: ";

static void record(conversation *self, const char *speaker, pz_span said) {
    self->traffic += said.size;
    while (said.size) {
        if (self->speaker != speaker) {
            pz_text_add(self->exchanges, self->speaker ? "\n" : "");
            pz_text_add(self->exchanges, speaker);
        }
        const char *end = memchr(said.data, '\n', said.size);
        size_t size = end ? (size_t)(end - said.data) + 1 : said.size;
        pz_text_add_span(self->exchanges, (pz_span){said.data, size});
        self->speaker = end ? NULL : speaker;
        said = pz_span_after(said, size);
    }
    keep_end(self->exchanges, KEPT_BYTES);
}

static void record_output(conversation *self, pz_span output) {
    record(self, program, pz_span_after(output, self->recorded));
    self->recorded = output.size;
}

pz_status conversation_start(conversation *self, run_partner *partner, int *to_program,
                             pz_span opening, pz_text *exchanges, pz_error *error) {
    *self = (conversation){partner, .process = NOT_LAUNCHED, .exchanges = exchanges};
    self->to_program = to_program;
    sigaction(SIGPIPE, &(struct sigaction){.sa_handler = SIG_IGN}, &self->on_broken_pipe);
    pz_text_add_span(&self->unsent, opening);
    record(self, grader, opening);
    return partner->command ? launch(partner->command, true, &self->process, error) : PZ_OK;
}

void conversation_end(conversation *self) {
    close_pipes(&self->process);
    pz_text_free(&self->unsent);
    sigaction(SIGPIPE, &self->on_broken_pipe, NULL);
}

void conversation_list_events(const conversation *self, pz_span output,
                              struct pollfd events[CONVERSATION_EVENTS]) {
    const launched *process = &self->process;
    events[0] = (struct pollfd){self->unsent.size ? *self->to_program : -1, POLLOUT};
    events[1] = (struct pollfd){self->heard < output.size ? process->input : -1, POLLOUT};
    events[2] = (struct pollfd){self->unsent.size < MAX_UNSENT ? process->output : -1, POLLIN};
    events[3] = (struct pollfd){process->errors, POLLIN};
}

/* Returns how many bytes are dealt with: all of them, once the reader has gone. */
static size_t send_some(int *pipe, pz_span bytes) {
    ssize_t size = *pipe < 0 || bytes.size == 0 ? 0 : write(*pipe, bytes.data, bytes.size);
    if (size < 0 && errno != EAGAIN && errno != EINTR) {
        close_descriptor(pipe);
    }
    return *pipe < 0 ? bytes.size : size < 0 ? 0 : (size_t)size;
}

static void fall_silent(conversation *self) {
    if (!self->is_partner_silent) {
        self->is_partner_silent = true;
        self->partner->ended_first = !self->is_program_done;
    }
}

/* A function hears whole lines, and the last one even if it has no end. */
static void ask_function(conversation *self, pz_span output) {
    run_partner *partner = self->partner;
    while (partner->state == PARTNER_PLAYING && self->recorded < output.size) {
        pz_span rest = pz_span_after(output, self->recorded);
        const char *end = memchr(rest.data, '\n', rest.size);
        record_output(self, end ? (pz_span){output.data, (size_t)(end - output.data) + 1} : output);
        if (!end) {
            break;
        }
        pz_span line = {output.data + self->heard, self->recorded - self->heard};
        size_t before = self->unsent.size;
        self->heard = self->recorded;
        partner->state = partner->answer(partner->context, line, &self->unsent);
        record(self, grader, pz_span_after(pz_text_span(&self->unsent), before));
    }
    if (partner->state == PARTNER_PLAYING && self->is_program_done) {
        partner->state =
            partner->answer(partner->context, pz_span_after(output, self->heard), &self->unsent);
        partner->state = partner->state == PARTNER_PLAYING ? PARTNER_REJECTED : partner->state;
    }
    if (partner->state != PARTNER_PLAYING) {
        fall_silent(self);
    }
}

static void ask_command(conversation *self, pz_span output) {
    launched *process = &self->process;
    record_output(self, output);
    self->heard += send_some(&process->input, pz_span_after(output, self->heard));
    if (self->is_program_done && self->heard == output.size) {
        close_descriptor(&process->input);
    }
    size_t before = self->unsent.size;
    if (before < MAX_UNSENT) {
        read_chunk(&process->output, &self->unsent);
        record(self, grader, pz_span_after(pz_text_span(&self->unsent), before));
    }
    read_chunk(&process->errors, &self->partner->errors);
    keep_end(&self->partner->errors, KEPT_BYTES);
    if (process->output < 0) {
        fall_silent(self);
    }
}

bool conversation_step(conversation *self, pz_span output) {
    (self->partner->command ? ask_command : ask_function)(self, output);
    pz_text *unsent = &self->unsent;
    size_t sent = send_some(self->to_program, pz_text_span(unsent));
    if (sent) {
        unsent->size -= sent;
        memmove(unsent->data, unsent->data + sent, unsent->size + 1);
    }
    if (self->is_partner_silent && unsent->size == 0) {
        close_descriptor(self->to_program);
    }
    return !unsent->failed && !self->exchanges->failed;
}

void conversation_close(conversation *self) {
    self->is_program_done = true;
    close_descriptor(self->to_program);
}

bool conversation_reap(conversation *self, pid_t id, int wait_status) {
    run_partner *partner = self->partner;
    if (id != self->process.id) {
        return false;
    }
    self->process.id = -1;
    partner->exit_status = WIFEXITED(wait_status) ? WEXITSTATUS(wait_status) : -1;
    partner->state =
        partner->exit_status == partner->accepting_status ? PARTNER_ACCEPTED : PARTNER_REJECTED;
    partner->ended_first |= !self->is_program_done;
    return true;
}

bool conversation_awaits_program(const conversation *self) {
    int unread = 0;
    if (self->process.input >= 0) {
        ioctl(self->process.input, FIONREAD, &unread);
    }
    return !self->is_partner_silent && unread == 0;
}
