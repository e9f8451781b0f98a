/* A durable store for the direct transport. It passes calls on to the memory store, counts them,
 * and fails the one that a test picks. */
#ifndef TESTS_FLAKY_STORE_H
#define TESTS_FLAKY_STORE_H

#include "tests/support/direct.h"

typedef struct {
    const char *name;
    store_result result;
    bool takes_effect;
} store_failure;

enum { STORE_FAILURE_COUNT = 4 };
extern const store_failure store_failures[STORE_FAILURE_COUNT];

typedef struct {
    store face;
    store *real;
    size_t calls, bytes_read;
    size_t fail_at; /* a value of `calls`; 0 fails none */
    const store_failure *how;
    void (*before_append)(void); /* runs once, so that another server can come first */
} flaky_store;

extern flaky_store flaky;

/* In place of `start_server`. A shared store sends no notices of changes. */
void start_flaky_server(bool is_shared);

#endif
