/* What every test includes: cmocka, and a few helpers that need no server. */
#ifndef TESTS_TESTING_H
#define TESTS_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "core/base/text.h"

/* A string literal as a span, with any NULs inside it. */
#define BYTES(literal) ((pz_span){(literal), sizeof(literal) - 1})

/* An allocator that counts its blocks and can refuse one. Start from `test_memory_failing_at`. */
typedef struct {
    pz_allocator allocator;
    _Atomic size_t calls; /* that asked for memory */
    _Atomic size_t live;  /* blocks not yet freed */
    size_t fail_at;       /* the call to refuse, counting from 1; 0 for none */
} test_memory;

test_memory test_memory_failing_at(size_t call);

/* Formats a string that lasts until `forget_strings`, or else until the program ends. */
const char *formatted(const char *format, ...) PZ_PRINTF(1, 2);
void forget_strings(void);

void assert_contains(const char *text, const char *part);
void assert_lacks(const char *text, const char *part);

/* Reads `path` below the folder of public test data that $PUZZLED_TEST_DATA names. Skips the
 * test if the file is not there. The bytes last as long as a `formatted` string. */
pz_span test_data(const char *path);

#endif
