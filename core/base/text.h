/* A growing buffer of text or bytes. Running out of memory sets `failed` and makes further writes
 * harmless, so a writer appends freely and its caller checks once. */
#ifndef PZ_TEXT_H
#define PZ_TEXT_H

#include "core/base/memory.h"
#include "core/base/span.h"
#include "core/base/status.h"

/* Starts as `{.memory = memory}`. Once anything is written, `data` ends in an uncounted NUL. */
typedef struct {
    pz_allocator *memory;
    char *data;
    size_t size;
    size_t capacity;
    bool failed;
} pz_text;

/* Frees the bytes and leaves the buffer as new. */
void pz_text_free(pz_text *text);

/* Empties the buffer and forgets a failure, but keeps the memory. */
void pz_text_clear(pz_text *text);

pz_span pz_text_span(const pz_text *text);

/* Makes room for `size` more bytes, so that writing them moves nothing. */
bool pz_text_reserve(pz_text *text, size_t size);

/* Appends `size` bytes for the caller to fill, and returns them; NULL after a failure. It is inline
 * because every reply is made of many short writes. */
static inline char *pz_text_extend(pz_text *text, size_t size) {
    if ((text->failed || size >= text->capacity - text->size) && !pz_text_reserve(text, size)) {
        return NULL;
    }
    char *room = text->data + text->size;
    text->size += size;
    room[size] = '\0';
    return room;
}

static inline void pz_text_add_char(pz_text *text, char character) {
    char *room = pz_text_extend(text, 1);
    if (room) {
        *room = character;
    }
}

void pz_text_add(pz_text *text, const char *string);
void pz_text_add_span(pz_text *text, pz_span span);
void pz_text_repeat(pz_text *text, char character, size_t count);
void pz_text_add_integer(pz_text *text, int64_t integer);

/* Appends a finite number in a short form that reads back as the same double. */
void pz_text_add_number(pz_text *text, double number);

/* Appends someone else's text for a terminal or a message: control characters and bytes that are
 * not UTF-8 become `?`, and what follows the first `most` characters becomes `...`. */
void pz_text_add_printable(pz_text *text, pz_span span, size_t most);

void pz_text_printf(pz_text *text, const char *format, ...) PZ_PRINTF(2, 3);

/* The ending of a regular noun after that count: "" or "s". */
static inline const char *pz_plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

#endif
