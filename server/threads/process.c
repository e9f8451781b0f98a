/* The calls that tune and measure the process. */
#include "server/threads/process.h"

#include <malloc.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "core/base/span.h"

enum {
    /* Of --max-memory: the most that all heaps together keep free at their ends. */
    KEPT_FREE_PERCENT = 5,
    /* A heap keeps room for a few of its largest blocks, or each use would fault its pages in. */
    BLOCKS_KEPT = 4,
    /* Bounds on the size from which a block gets pages of its own, which go back once it is free.
     */
    LEAST_MMAP_THRESHOLD = 128 * 1024,
    MOST_MMAP_THRESHOLD = 1024 * 1024,
};

/* The usual soft limit of 1,024 is there for select(), which we do not use. */
static void allow_all_descriptors(void) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}

int process_prepare(void) {
    allow_all_descriptors();
    /* A closed pipe or a limit on a file's size must fail the write, and not end the process. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    sigprocmask(SIG_BLOCK, &signals, NULL);
    return signalfd(-1, &signals, SFD_CLOEXEC);
}

/* What one heap keeps free is of no use to the others, and is not counted. Left alone, glibc makes
 * eight heaps a core, as threads come and go, and lets each keep up to 64 MB. */
void process_tune_heaps(int64_t max_memory, int64_t threads) {
#ifdef __GLIBC__
    int64_t heaps = 2 * threads + 1; /* the loops, the long work that runs, and the main thread */
    int64_t threshold = max_memory / 100 * KEPT_FREE_PERCENT / heaps / BLOCKS_KEPT;
    threshold = threshold < LEAST_MMAP_THRESHOLD ? LEAST_MMAP_THRESHOLD : threshold;
    threshold = threshold > MOST_MMAP_THRESHOLD ? MOST_MMAP_THRESHOLD : threshold;
    mallopt(M_ARENA_MAX, (int)heaps);
    mallopt(M_MMAP_THRESHOLD, (int)threshold);
    mallopt(M_TRIM_THRESHOLD, (int)threshold * BLOCKS_KEPT);
#else
    (void)max_memory, (void)threads;
#endif
}

void process_trim_memory(void) {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

/* Reads the two positive numbers with which one of the kernel's files starts. */
static bool read_pair(const char *path, int64_t *first, int64_t *second) {
    char line[128] = "";
    FILE *file = fopen(path, "re");
    if (!file) {
        return false;
    }
    pz_span rest = pz_span_trim(pz_span_of(fgets(line, sizeof line, file) ? line : ""));
    fclose(file);
    return pz_span_to_integer(pz_span_cut(&rest, ' '), first) &&
           pz_span_to_integer(pz_span_cut(&rest, ' '), second) && *first > 0 && *second > 0;
}

size_t process_resident_bytes(void) {
    int64_t mapped_pages = 0;
    int64_t resident_pages = 0;
    if (!read_pair("/proc/self/statm", &mapped_pages, &resident_pages)) {
        return 0;
    }
    return (size_t)(resident_pages * sysconf(_SC_PAGESIZE));
}

/* `docker run --cpus` leaves the affinity mask alone, and sets a quota of time for each period. */
static int64_t quota_in_cpus(void) {
    int64_t quota = 0;
    int64_t period = 0;
    if (!read_pair("/sys/fs/cgroup/cpu.max", &quota, &period)) {
        return INT64_MAX;
    }
    return (quota + period - 1) / period;
}

int64_t process_usable_cpus(void) {
    cpu_set_t mask;
    int64_t allowed = sched_getaffinity(0, sizeof mask, &mask) == 0 ? CPU_COUNT(&mask) : 1;
    int64_t quota = quota_in_cpus();
    return quota < allowed ? quota : allowed;
}
