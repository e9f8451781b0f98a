/* What concerns the process as a whole: its signals, descriptors, heap and CPUs. */
#ifndef SERVER_PROCESS_H
#define SERVER_PROCESS_H

#include <stddef.h>
#include <stdint.h>

/* Call it before any thread starts. Returns a descriptor that is readable once SIGINT or SIGTERM
 * has come, or -1. */
int process_prepare(void);

/* Keeps the freed memory that stays in the process small beside `max_memory`. Call it before any
 * thread starts. */
void process_tune_heaps(int64_t max_memory, int64_t threads);

/* Gives the heap's free pages back to the system. */
void process_trim_memory(void);

/* 0 if it cannot be told. */
size_t process_resident_bytes(void);

/* At least 1. It heeds the affinity mask and a container's quota. */
int64_t process_usable_cpus(void);

#endif
