/* Writes or lists the example courses. They are this program's assets, named COURSE/PATH. */
#include "grader/commands/init.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "api/playground/assets.h"
#include "grader/files/plain_files.h"
#include "grader/process/shell_words.h"

#define ASSIGNMENT_FILE "assignment.yaml"

typedef struct {
    const char *course;
} init_options;

/* The file's path within the course, or NULL if it belongs to another. */
static const char *path_in_course(const asset *file, const char *course) {
    pz_span rest = pz_span_of(file->path);
    return pz_span_is(pz_span_cut(&rest, '/'), course) ? rest.data : NULL;
}

static bool is_course(const char *name) {
    for (const asset *file = assets; file->path; file++) {
        const char *path = path_in_course(file, name);
        if (path && strcmp(path, ASSIGNMENT_FILE) == 0) {
            return true;
        }
    }
    return false;
}

/* The comment that opens a course's assignment file describes it. */
static void list_courses(FILE *out) {
    fputs("Example courses, for init DIR --from NAME:\n", out);
    for (const asset *file = assets; file->path; file++) {
        pz_span path = pz_span_of(file->path), text = file->content;
        pz_span name = pz_span_cut(&path, '/');
        if (pz_span_is(path, ASSIGNMENT_FILE)) {
            pz_span_cut(&text, ' ');
            pz_span summary = pz_span_cut(&text, '\n');
            fprintf(out, "  %-16.*s  %.*s\n", (int)name.size, name.data, (int)summary.size,
                    summary.data);
        }
    }
}

/* What is done with each file of a course. False, with errno set, on failure. */
typedef bool file_step(const char *path, pz_span content);

static bool check_is_free(const char *path, pz_span content) {
    (void)content;
    struct stat status;
    if (lstat(path, &status) == 0) {
        errno = EEXIST;
    }
    return errno == ENOENT;
}

static bool write_new_file(const char *path, pz_span content) {
    return file_write_new(path, content, 0666);
}

/* On failure `path`, of PATH_MAX bytes, says where. */
static bool for_each_file(const char *course, const char *folder, file_step *step, char *path) {
    for (const asset *file = assets; file->path; file++) {
        const char *name = path_in_course(file, course);
        if (name && snprintf(path, PATH_MAX, "%s/%s", folder, name) >= PATH_MAX) {
            errno = ENAMETOOLONG;
            return false;
        }
        if (name && !step(path, file->content)) {
            return false;
        }
    }
    return true;
}

static void print_next_step(const char *folder) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/" ASSIGNMENT_FILE, folder);
    pz_text command = {0};
    pz_text_add(&command, "puzzled-grade verify");
    shell_add_word(&command, path);
    printf("Wrote the course to %s, where README.md describes it. To check it:\n  %s\n", folder,
           command.failed ? "" : command.data);
    pz_text_free(&command);
}

static int run(const void *values, operands others) {
    const char *course = ((const init_options *)values)->course, *folder = others.subject;
    if (!course) {
        list_courses(stdout);
        return EXIT_SUCCESS;
    }
    if (!is_course(course)) {
        command_fail(EXIT_USAGE, "there is no example course \"%.60s\"", course);
        list_courses(stderr);
        return EXIT_USAGE;
    }
    if (!folder || !folder[0] || others.command[0]) {
        return command_fail(EXIT_USAGE, "name one folder to write, like: init week-1 --from %s",
                            course);
    }
    char path[PATH_MAX];
    if (!for_each_file(course, folder, check_is_free, path)) {
        return command_fail(EXIT_USAGE, "%s: %s; nothing was written, so choose another folder",
                            path, strerror(errno));
    }
    if (!for_each_file(course, folder, write_new_file, path)) {
        return command_fail(EXIT_FAILURE, "could not write %s: %s", path, strerror(errno));
    }
    print_next_step(folder);
    return EXIT_SUCCESS;
}

static const option_type course_option = {"NAME", "an example course's name", option_read_text};

static const option options[] = {
    {"from", &course_option, offsetof(init_options, course), NULL,
     "the example course; without it, they are listed"},
    {0},
};

const grader_command init_command = {
    .name = "init",
    .arguments = "DIR --from NAME",
    .summary = "writes an example course to start from",
    .about = "Writes an example course into DIR: its assignment file, drivers, starters, and\n"
             "right and wrong submissions. It overwrites nothing.\n",
    .options = options,
    .values_size = sizeof(init_options),
    .run = run,
    .finish_help = list_courses,
};
