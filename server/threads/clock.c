/* Reading the clocks. */
#include "server/threads/clock.h"

#include <time.h>

static int64_t microseconds_of(clockid_t clock) {
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

int64_t wall_milliseconds(void) {
    return microseconds_of(CLOCK_REALTIME) / 1000;
}

int64_t steady_microseconds(void) {
    return microseconds_of(CLOCK_MONOTONIC);
}

int64_t steady_milliseconds(void) {
    return steady_microseconds() / 1000;
}

int64_t thread_cpu_microseconds(void) {
    return microseconds_of(CLOCK_THREAD_CPUTIME_ID);
}
