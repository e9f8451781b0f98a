/* What a command of puzzled-grade is, and what all of them do alike. */
#ifndef GRADER_COMMAND_H
#define GRADER_COMMAND_H

#include "cli/command_line.h"

enum { EXIT_USAGE = 2 };

typedef struct {
    const char *name;      /* the first word; NULL for the command that grades */
    const char *arguments; /* for the line of usage, like "DIR --from NAME" */
    const char *summary;   /* a short line, for the list of commands */
    const char *about;     /* whole lines, for the top of its --help */
    const option *options; /* ends with {0} */
    size_t values_size;    /* of the struct that the options fill, which starts as zeros */
    bool takes_second_operand;
    /* Returns the exit status. */
    int (*run)(const void *values, operands others);
    void (*finish_help)(FILE *out); /* optional */
} grader_command;

/* Reads the words after the command's name, and runs it or answers --help or --version. Returns the
 * exit status. `others` are listed in the help, and end with NULL, or are NULL. */
int command_run(const grader_command *command, char *const *words,
                const grader_command *const *others);

/* Prints a line on standard error, and returns `exit_status`. */
int command_fail(int exit_status, const char *format, ...) PZ_PRINTF(2, 3);

#endif
