/* The clock by which limits and budgets run out. */
#ifndef GRADER_CLOCK_H
#define GRADER_CLOCK_H

#include <stdint.h>
#include <time.h>

static inline int64_t steady_milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

#endif
