/* Writes the students' kit, once all of it has been gathered. */
#include "grader/commands/handout.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "grader/commands/chosen_assignment.h"
#include "grader/files/plain_files.h"
#include "grader/handout/contents.h"

typedef struct {
    const char *output;
} handout_options;

static int write_kit(kit *self, const char *folder) {
    for (size_t i = 0; i < self->files.count; i++) {
        const stored_file *file = &self->files.items[i];
        const char *path = scratch_printf(self->memory, "%s/%s", folder, file->path);
        if (!file_write_new(path, file->content, file->is_executable ? 0777 : 0666)) {
            return command_fail(EXIT_FAILURE, "could not write %s: %s", path, strerror(errno));
        }
    }
    printf("Wrote the kit to %s, where README.md describes it.\n", folder);
    if (self->copied.count) {
        printf("Students can read its copies of these:\n  %s\n",
               words_join(self->memory, self->copied.items, "\n  "));
    }
    return EXIT_SUCCESS;
}

static int hand_out(const chosen_assignment *chosen, const char *folder) {
    scratch memory = {0};
    kit self = {&chosen->task, chosen->file ? assignment_file_folder(chosen->file) : NULL, &memory,
                .files = {&memory}};
    bool is_filled = kit_fill(&self);
    int exit_status = memory.failed ? command_fail(EXIT_FAILURE, "too little memory for the kit")
                      : is_filled   ? write_kit(&self, folder)
                                    : command_fail(EXIT_USAGE, "%s", self.refusal.message);
    scratch_free(&memory);
    return exit_status;
}

static int run(const void *values, operands others) {
    const char *folder = ((const handout_options *)values)->output;
    if (!folder || others.command[0]) {
        return command_fail(EXIT_USAGE, "name an assignment and a folder to write, like: handout "
                                        "assignment.yaml --output kit");
    }
    if (!folder_is_new_or_empty(folder)) { /* What is there would be handed out too. */
        return command_fail(EXIT_USAGE, "--output %s: %s; name a new or empty folder", folder,
                            strerror(errno));
    }
    chosen_assignment chosen;
    pz_error error;
    int exit_status = chosen_assignment_open(&chosen, others.subject, &error) == PZ_OK
                          ? hand_out(&chosen, folder)
                          : command_fail(EXIT_USAGE, "%s", error.message);
    chosen_assignment_free(&chosen);
    return exit_status;
}

static const option_type folder_option = {"DIR", "a folder's path", option_read_text};

static const option options[] = {
    {"output", &folder_option, offsetof(handout_options, output), NULL,
     "a new or empty folder for the kit"},
    {0},
};

const grader_command handout_command = {
    .name = "handout",
    .arguments = "ASSIGNMENT --output DIR",
    .summary = "writes the students' kit",
    .about = "Writes the students' kit: statements as Markdown and as pages to print, samples,\n"
             "starters, drivers, and an assignment file with which they grade themselves.\n"
             "It holds no seed, no secret case and nothing of submissions/.\n",
    .options = options,
    .values_size = sizeof(handout_options),
    .run = run,
};
