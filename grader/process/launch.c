/* From fork to exec: the command's streams, environment and user. */
#include "grader/process/launch.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include "core/base/memory.h"

/* The child's descriptors, by number. It writes errno to the last if it cannot start. */
enum { INPUT, OUTPUT, ERRORS, FAILURE, STREAM_COUNT };

/* A pipe's capacity. */
enum { CHUNK_SIZE = 64 * 1024 };

void close_descriptor(int *descriptor) {
    if (*descriptor >= 0) {
        close(*descriptor);
    }
    *descriptor = -1;
}

void close_pipes(launched *child) {
    close_descriptor(&child->input);
    close_descriptor(&child->output);
    close_descriptor(&child->errors);
}

bool read_chunk(int *pipe, pz_text *text) {
    char chunk[CHUNK_SIZE];
    ssize_t size = *pipe < 0 ? 0 : read(*pipe, chunk, sizeof chunk);
    if (size > 0) {
        pz_text_add_span(text, (pz_span){chunk, (size_t)size});
    } else if (size == 0) {
        close_descriptor(pipe);
    }
    return size > 0;
}

void keep_end(pz_text *text, size_t size) {
    if (text->size > 2 * size) {
        memmove(text->data, text->data + text->size - size, size + 1);
        text->size = size;
    }
}

/* A file in memory, so that no one waits on a program that does not read it. */
static bool open_input(pz_span input, int *file) {
    *file = memfd_create("case", MFD_CLOEXEC);
    return *file >= 0 &&
           (input.size == 0 || pwrite(*file, input.data, input.size, 0) == (ssize_t)input.size);
}

static bool open_pipe(int *reading, int *writing, int reading_flags) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) {
        return false;
    }
    *reading = ends[0];
    *writing = ends[1];
    return fcntl(*reading, F_SETFL, reading_flags) == 0;
}

static bool open_input_pipe(int *ours, int *theirs) {
    return open_pipe(theirs, ours, 0) && fcntl(*ours, F_SETFL, O_NONBLOCK) == 0;
}

static void remove_our_variables(void) {
    static const char prefix[] = "PUZZLED_";
    char **kept = environ;
    for (char **each = environ; *each; each++) {
        if (strncmp(*each, prefix, sizeof prefix - 1) != 0) {
            *kept++ = *each;
        }
    }
    *kept = NULL;
    unsetenv("GCONV_PATH"); /* A pack sets it, for a C library that is not the command's. */
}

/* Descriptors that the grader itself inherited may lack close-on-exec. */
static void close_the_rest_on_exec(void) {
    if (close_range(ERRORS + 1, ~0U, CLOSE_RANGE_CLOEXEC) != 0) { /* new in Linux 5.11 */
        long most = sysconf(_SC_OPEN_MAX);
        for (int descriptor = ERRORS + 1; descriptor < most; descriptor++) {
            fcntl(descriptor, F_SETFD, FD_CLOEXEC);
        }
    }
}

static void restore_signals(void) {
    for (int number = 1; number < NSIG; number++) {
        signal(number, SIG_DFL);
    }
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

static bool add_variables(char *const *variables) {
    for (; variables && *variables; variables++) {
        if (putenv(*variables) != 0) {
            return false;
        }
    }
    return true;
}

static bool limit_files(int64_t bytes) {
    return bytes == 0 ||
           setrlimit(RLIMIT_FSIZE, &(struct rlimit){(rlim_t)bytes, (rlim_t)bytes}) == 0 ||
           errno == EPERM; /* A lower limit already holds. */
}

static void widen_stack(int64_t bytes) {
    struct rlimit stack;
    if (getrlimit(RLIMIT_STACK, &stack) == 0 && stack.rlim_cur < (rlim_t)bytes) {
        stack.rlim_cur = stack.rlim_max < (rlim_t)bytes ? stack.rlim_max : (rlim_t)bytes;
        setrlimit(RLIMIT_STACK, &stack);
    }
}

/* Returns only on failure, with errno set. */
static void exec_command(const run_request *request, const int *streams) {
    const run_as_user *user = request->user;
    for (int number = INPUT; number <= ERRORS; number++) {
        /* Only its owner can open a pipe again as /dev/stdout. */
        if (dup2(streams[number], number) < 0 ||
            (user && fchown(number, user->pw_uid, user->pw_gid) != 0)) {
            return;
        }
    }
    close_the_rest_on_exec();
    remove_our_variables();
    restore_signals();
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    widen_stack(request->limits.stack_bytes);
    /* A session is a process group too, and one with no way to the instructor's terminal. */
    if (setsid() >= 0 && (!user || run_as_user_switch(user)) &&
        (!request->folder || chdir(request->folder) == 0) && add_variables(request->environment) &&
        limit_files(request->limits.file_bytes)) {
        execvp(request->words[0], request->words);
    }
}

/* Returns 0 once the command runs, or else the errno of the child or of fork. */
static int start(const run_request *request, int *streams, int failures, pid_t *id) {
    *id = fork();
    if (*id == 0) {
        exec_command(request, streams);
        int cause = errno;
        _exit(write(streams[FAILURE], &cause, sizeof cause) < 0 ? 126 : 127);
    }
    if (*id < 0) {
        return errno;
    }
    close_descriptor(&streams[FAILURE]);
    int cause = 0;
    return read(failures, &cause, sizeof cause) < 0 ? errno : cause;
}

pz_status launch(const run_request *request, bool pipes_input, launched *out, pz_error *error) {
    *out = NOT_LAUNCHED;
    int streams[STREAM_COUNT] = {-1, -1, -1, -1}, failures = -1;
    bool ready = (pipes_input ? open_input_pipe(&out->input, &streams[INPUT])
                              : open_input(request->input, &streams[INPUT])) &&
                 open_pipe(&out->output, &streams[OUTPUT], O_NONBLOCK) &&
                 open_pipe(&out->errors, &streams[ERRORS], O_NONBLOCK) &&
                 open_pipe(&failures, &streams[FAILURE], 0);
    int cause = ready ? start(request, streams, failures, &out->id) : errno;
    for (size_t i = 0; i < PZ_COUNT(streams); i++) {
        close_descriptor(&streams[i]);
    }
    close_descriptor(&failures);
    if (ready && cause == 0) {
        return PZ_OK;
    }
    char *const *words = request->words;
    if (request->folder) {
        return pz_fail(error, PZ_SYSTEM_ERROR, "could not run \"%.120s\": %s", words[0],
                       strerror(cause));
    }
    bool lacks_folder = cause == ENOENT && !strchr(words[0], '/') && access(words[0], F_OK) == 0;
    return pz_fail(
        error, PZ_SYSTEM_ERROR, "could not run \"%.120s\": %s; %s", words[0], strerror(cause),
        lacks_folder ? "write ./ before a program in this folder" : "check the command after --");
}
