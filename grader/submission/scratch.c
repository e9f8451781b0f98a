/* Strings and lists of words in a pool that remembers a failure. */
#include "grader/submission/scratch.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void scratch_free(scratch *memory) {
    pool_free(&memory->blocks);
}

void *scratch_allocate(scratch *memory, size_t count, size_t size) {
    void *block = memory->failed ? NULL : pool_allocate(&memory->blocks, count, size);
    memory->failed = !block;
    return block;
}

pz_span scratch_copy(scratch *memory, pz_span bytes) {
    const char *copy = memory->failed ? NULL : pool_copy(&memory->blocks, bytes);
    memory->failed = !copy;
    return copy ? (pz_span){copy, bytes.size} : pz_span_of("");
}

const char *scratch_printf(scratch *memory, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *string = scratch_allocate(memory, size, 1);
    if (!string) {
        return "";
    }
    va_start(arguments, format);
    vsnprintf(string, size, format, arguments);
    va_end(arguments);
    return string;
}

void words_add(scratch *memory, word_list *words, const char *word) {
    if (words->count + 1 >= words->capacity) {
        size_t capacity = 2 * words->capacity + 8;
        const char **items = scratch_allocate(memory, capacity, sizeof *items);
        if (!items) {
            return;
        }
        for (size_t i = 0; i < words->count; i++) {
            items[i] = words->items[i];
        }
        *words = (word_list){items, words->count, capacity};
    }
    words->items[words->count++] = word;
}

void words_add_all(scratch *memory, word_list *words, const char *const *more) {
    for (; more && *more; more++) {
        words_add(memory, words, *more);
    }
}

bool words_have(const char *const *words, const char *word) {
    for (; words && *words; words++) {
        if (strcmp(*words, word) == 0) {
            return true;
        }
    }
    return false;
}

const char *words_join(scratch *memory, const char *const *words, const char *separator) {
    pz_text joined = {0};
    for (size_t i = 0; words && words[i]; i++) {
        pz_text_printf(&joined, "%s%s", i ? separator : "", words[i]);
    }
    memory->failed |= joined.failed;
    const char *string = scratch_copy(memory, pz_text_span(&joined)).data;
    pz_text_free(&joined);
    return string;
}
