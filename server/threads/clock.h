/* The clocks. */
#ifndef SERVER_CLOCK_H
#define SERVER_CLOCK_H

#include <stdint.h>

/* Milliseconds since 1970. It jumps when the system's time is set. */
int64_t wall_milliseconds(void);

/* Microseconds since some moment. It never jumps, so it measures durations and deadlines. */
int64_t steady_microseconds(void);
int64_t steady_milliseconds(void);

/* The CPU time that the calling thread has used. It costs a system call. */
int64_t thread_cpu_microseconds(void);

#endif
