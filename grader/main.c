/* puzzled-grade: the table of its commands. Without a command's name it grades. */
#include <string.h>

#include "grader/commands/batch.h"
#include "grader/commands/command.h"
#include "grader/commands/grade.h"
#include "grader/commands/handout.h"
#include "grader/commands/init.h"
#include "grader/commands/pack.h"
#include "grader/commands/verify.h"
#include "grader/process/stop.h"

static const grader_command *const commands[] = {
    &init_command, &verify_command, &handout_command, &pack_command, &batch_command, NULL,
};

static int run(char *const *words) {
    for (const grader_command *const *each = commands; *each && words[0]; each++) {
        if (strcmp(words[0], (*each)->name) == 0) {
            return command_run(*each, words + 1, NULL);
        }
    }
    return command_run(&grade_command, words, commands);
}

int main(int count, char **words) {
    int exit_status = run(words + (count > 0));
    stop_if_requested();
    return exit_status;
}
