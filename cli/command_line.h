/* Reads a program's options by a table. A flag (--max-body) wins over its environment variable
 * (PUZZLED_MAX_BODY), and that over the default. */
#ifndef CLI_COMMAND_LINE_H
#define CLI_COMMAND_LINE_H

#include <stdio.h>

#include "core/base/span.h"
#include "core/base/status.h"

typedef struct {
    const char *placeholder; /* for --help */
    const char *expected;    /* ends the sentence "it must be ..." */
    bool (*read)(const char *text, void *out);
} option_type;

/* Any text but the empty one, into a `const char *`. */
bool option_read_text(const char *text, void *out);

/* Any duration above 0, into an `int64_t` of milliseconds. */
bool option_read_duration(const char *text, void *out);

extern const option_type path_option;

typedef struct {
    const char *name;
    const option_type *type;
    size_t offset;        /* of its value in the program's struct */
    const char *fallback; /* NULL leaves the value alone */
    const char *help;
    const char *overruled_by;   /* optional: another flag that wins over this variable */
    const char *foreign_prefix; /* optional: a variable's value that starts so is ignored */
    bool leaves_fallback;       /* --help shows it, but the program applies it */
    bool has_no_variable;       /* for a command, which no environment should give unasked */
} option;

/* A table ends with {0}, and has at most this many rows, that one included. */
enum { MAX_OPTIONS = 32 };

/* The words that are not options, in `PROGRAM SUBJECT [SECOND] [OPTION]... -- COMMAND...`. Starts
 * as {0}, but for `takes_second`. */
typedef struct {
    bool takes_second;
    const char *subject, *second; /* NULL if there is none */
    char *const *command;         /* ends with NULL, and may be empty */
} operands;

typedef enum { OPTIONS_RUN, OPTIONS_HELP, OPTIONS_VERSION, OPTIONS_BAD } options_outcome;

/* `words` follow the program's name and end with NULL. `others` is NULL for a program that takes
 * only options. The strings that it stores belong to the words, the environment or the table.
 * It uses getopt_long's global state, so call it from one thread only. */
options_outcome command_line_read(const option *table, char *const *words, void *values,
                                  operands *others, pz_error *error);

typedef struct {
    char text[64]; /* far above any option's name */
} variable_name;

/* PUZZLED_MAX_BODY for max-body. */
variable_name variable_of(const char *option_name);

/* The middle of --help: each option, and the variable of the one that `example` names. */
void command_line_describe(const option *table, const char *example, FILE *out);

#endif
