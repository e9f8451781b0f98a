/* Reads a command's options, and prints its help. */
#include "grader/commands/command.h"

#include <stdarg.h>
#include <stdlib.h>

#include "core/base/memory.h"

int command_fail(int exit_status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("puzzled-grade: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    return exit_status;
}

static void print_help(const grader_command *command, const grader_command *const *others) {
    printf("Usage: puzzled-grade %s%s%s\n%s\n", command->name ? command->name : "",
           command->name ? " " : "", command->arguments, command->about);
    if (others && *others) {
        puts("Other commands, each with its own --help:");
        for (; *others; others++) {
            printf("  %-8s  %s\n", (*others)->name, (*others)->summary);
        }
        putchar('\n');
    }
    if (command->options[0].name) {
        command_line_describe(command->options, command->options[0].name, stdout);
    }
    if (command->finish_help) {
        command->finish_help(stdout);
    }
}

int command_run(const grader_command *command, char *const *words,
                const grader_command *const *others) {
    void *values = pz_allocate(NULL, 1, command->values_size);
    if (!values) {
        return command_fail(EXIT_FAILURE, "too little memory to start");
    }
    int exit_status = EXIT_SUCCESS;
    operands given = {.takes_second = command->takes_second_operand};
    pz_error error;
    switch (command_line_read(command->options, words, values, &given, &error)) {
    case OPTIONS_HELP:
        print_help(command, others);
        break;
    case OPTIONS_VERSION:
        puts("puzzled-grade " PUZZLED_VERSION);
        break;
    case OPTIONS_BAD:
        exit_status = command_fail(EXIT_USAGE, "%s", error.message);
        break;
    case OPTIONS_RUN:
        exit_status = command->run(values, given);
        break;
    }
    pz_free(NULL, values);
    return exit_status;
}
