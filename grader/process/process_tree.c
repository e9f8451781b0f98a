/* Finds descendants by their parents in /proc. We are a subreaper, so orphans become our children.
 */
#include "grader/process/process_tree.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/base/memory.h"
#include "core/base/span.h"
#include "grader/process/clock.h"
#include "grader/process/stop.h"

/* Rounds of killing are a millisecond apart or more, and freeing gigabytes takes seconds. */
enum { MAX_ROUNDS = 10000, ROUND_MICROSECONDS = 1000 };

/* The numbers that proc(5) gives to the fields of /proc/PID/stat. */
enum { STATE_FIELD = 3, PARENT_FIELD = 4, GROUP_FIELD = 5, SESSION_FIELD = 6, RESIDENT_FIELD = 24 };
/* User and system time: its own, then that of the children that it has reaped. */
enum { FIRST_TIME_FIELD = 14, LAST_TIME_FIELD = 17 };

typedef struct {
    pid_t id, parent, group, session;
    char state;
    int64_t resident_pages, cpu_ticks;
} process;

typedef struct {
    process *items;
    size_t count, capacity;
} process_list;

static _Noreturn void relay_signals_to(pid_t child, const sigset_t *signals) {
    int status = 0;
    while (waitpid(child, &status, WNOHANG) == 0) {
        int number = sigwaitinfo(signals, NULL);
        if (number > 0 && number != SIGCHLD) {
            kill(child, number);
        }
    }
    if (WIFSIGNALED(status)) {
        sigprocmask(SIG_UNBLOCK, signals, NULL);
        raise(WTERMSIG(status));
    }
    /* A container's first process ignores signals that it sends itself, so it exits as a shell
     * would. */
    _exit(WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status));
}

bool process_tree_prepare(void) {
    sigset_t signals = stop_signals();
    sigaddset(&signals, SIGCHLD);
    sigprocmask(SIG_BLOCK, &signals, NULL);
    pid_t child = fork();
    if (child > 0) {
        relay_signals_to(child, &signals);
    }
    sigprocmask(SIG_UNBLOCK, &signals, NULL);
    return child == 0 && prctl(PR_SET_PDEATHSIG, (long)SIGTERM) == 0 &&
           prctl(PR_SET_CHILD_SUBREAPER, 1L) == 0;
}

/* False for an entry that is no process, or is gone. */
static bool read_process(const char *folder, const char *entry, process *out) {
    int64_t id = 0, fields[RESIDENT_FIELD + 1] = {0};
    if (!pz_span_to_integer(pz_span_of(entry), &id)) {
        return false;
    }
    char path[64], line[1024];
    snprintf(path, sizeof path, "%s/%d/stat", folder, (int)id);
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return false;
    }
    ssize_t size = read(file, line, sizeof line - 1);
    close(file);
    line[size > 0 ? size : 0] = '\0';

    /* The program's name, in brackets, may itself hold brackets and spaces. */
    const char *name_end = strrchr(line, ')');
    if (!name_end) {
        return false;
    }
    pz_span rest = pz_span_trim(pz_span_of(name_end + 1));
    char state = (char)(rest.size ? rest.data[0] : '?');
    for (int field = STATE_FIELD; field <= RESIDENT_FIELD; field++) {
        pz_span_to_integer(pz_span_cut(&rest, ' '), &fields[field]);
    }
    *out = (process){(pid_t)id,
                     (pid_t)fields[PARENT_FIELD],
                     (pid_t)fields[GROUP_FIELD],
                     (pid_t)fields[SESSION_FIELD],
                     state,
                     fields[RESIDENT_FIELD]};
    for (int field = FIRST_TIME_FIELD; field <= LAST_TIME_FIELD; field++) {
        out->cpu_ticks += fields[field];
    }
    return true;
}

/* Or the threads of one, from its folder `task`. */
static bool list_processes(const char *path, process_list *list) {
    DIR *folder = opendir(path);
    if (!folder) {
        return false;
    }
    const struct dirent *entry;
    while ((entry = readdir(folder))) {
        process *items =
            pz_grow(NULL, list->items, &list->capacity, list->count + 1, sizeof *items);
        if (!items) {
            break;
        }
        list->items = items;
        list->count += read_process(path, entry->d_name, &items[list->count]);
    }
    closedir(folder);
    return !entry && list->count > 0;
}

/* Moves the children of `parent` to follow the first `kept` items, and returns the new count. */
static size_t keep_children(process_list *list, size_t kept, pid_t parent) {
    for (size_t i = kept; i < list->count; i++) {
        process each = list->items[i];
        if (each.parent == parent) {
            list->items[i] = list->items[kept];
            list->items[kept++] = each;
        }
    }
    return kept;
}

/* A breadth-first search, whose queue is the front of the list. Free the items in either case. */
static bool list_descendants(process_list *list) {
    bool complete = list_processes("/proc", list);
    size_t kept = keep_children(list, 0, getpid());
    for (size_t i = 0; i < kept; i++) {
        kept = keep_children(list, kept, list->items[i].id);
    }
    list->count = kept;
    return complete;
}

int64_t process_tree_reaped_milliseconds(void) {
    struct rusage reaped = {0};
    getrusage(RUSAGE_CHILDREN, &reaped);
    return cpu_milliseconds_of(&reaped);
}

static bool has_busy_thread(pid_t id) {
    char path[32];
    snprintf(path, sizeof path, "/proc/%d/task", (int)id);
    process_list threads = {0};
    list_processes(path, &threads);
    bool is_busy = false;
    for (size_t i = 0; i < threads.count; i++) {
        is_busy |= threads.items[i].state == 'R' || threads.items[i].state == 'D';
    }
    pz_free(NULL, threads.items);
    return is_busy;
}

static void add_usage(process_usage *sum, const process *one) {
    sum->resident_bytes += one->resident_pages * sysconf(_SC_PAGESIZE);
    sum->cpu_milliseconds += one->cpu_ticks * 1000 / sysconf(_SC_CLK_TCK);
    sum->is_busy = sum->is_busy || one->state == 'R' || has_busy_thread(one->id);
}

bool process_tree_measure(pid_t partner, process_usage *out, process_usage *of_partner) {
    process_list descendants = {0};
    bool complete = list_descendants(&descendants);
    *out = *of_partner = (process_usage){0};
    for (size_t i = 0; i < descendants.count; i++) {
        const process *each = &descendants.items[i];
        add_usage(each->session == partner ? of_partner : out, each);
    }
    pz_free(NULL, descendants.items);
    return complete;
}

static void kill_descendants(void) {
    process_list descendants = {0};
    list_descendants(&descendants);
    for (size_t i = 0; i < descendants.count; i++) {
        /* A signal to the group also reaches what was forked since the list was made. The command
         * has a session of its own, so its groups hold no one else. */
        pid_t group = descendants.items[i].group;
        if (group > 1 && group != getpgrp()) {
            kill(-group, SIGKILL);
        }
        kill(descendants.items[i].id, SIGKILL);
    }
    pz_free(NULL, descendants.items);
}

bool process_tree_kill(void) {
    for (int round = 0; round < MAX_ROUNDS; round++) {
        pid_t reaped;
        do {
            reaped = waitpid(-1, NULL, WNOHANG | __WALL);
        } while (reaped > 0);
        if (reaped < 0 && errno == ECHILD) {
            return true;
        }
        kill_descendants();
        usleep(ROUND_MICROSECONDS);
    }
    return false;
}
