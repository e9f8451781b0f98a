/* Carries the lines between a running program and its partner, and keeps the last of them. */
#ifndef GRADER_CONVERSATION_H
#define GRADER_CONVERSATION_H

#include <poll.h>
#include <signal.h>

#include "grader/process/launch.h"

typedef struct {
    run_partner *partner;
    int *to_program;  /* the program's standard input */
    launched process; /* the partner's, if it is a command */
    pz_text unsent;   /* to the program */
    size_t heard;     /* bytes of the program's output that the partner has taken */
    size_t recorded;  /* those of them that are in the exchanges */
    size_t traffic;   /* grows whenever either side says something */
    bool is_partner_silent, is_program_done;
    pz_text *exchanges;
    const char *speaker; /* of the last line of `exchanges`, while it has no end; else NULL */
    struct sigaction on_broken_pipe;
} conversation;

enum { CONVERSATION_EVENTS = 4 };

/* Starts the partner, and sends `opening`. End the conversation in either case. */
pz_status conversation_start(conversation *self, run_partner *partner, int *to_program,
                             pz_span opening, pz_text *exchanges, pz_error *error);
void conversation_end(conversation *self);

/* Fills in what to wait for. `output` is all that the program has printed. */
void conversation_list_events(const conversation *self, pz_span output,
                              struct pollfd events[CONVERSATION_EVENTS]);

/* Passes on all that can be passed without waiting. False if memory ran out. */
bool conversation_step(conversation *self, pz_span output);

/* The program will print no more. From the next step on, the partner's input may end. */
void conversation_close(conversation *self);

/* Takes note of a child that has ended, and tells whether it was the partner. */
bool conversation_reap(conversation *self, pid_t id, int wait_status);

/* Whether the partner is still there, and has read all that the program printed. */
bool conversation_awaits_program(const conversation *self);

#endif
