/* A file that is being read: its bytes, and refusals that name it and a line. */
#ifndef COURSE_SOURCE_H
#define COURSE_SOURCE_H

#include "core/base/text.h"
#include "course/pool.h"

/* Whatever takes one and returns false or NULL has set its `status` and `error`. */
typedef struct {
    const char *path; /* as the user gave it */
    pool *memory;     /* owns all that is read */
    pz_error *error;
    pz_status status;
} source;

/* Writes "PATH:LINE: message", or for line 0 "PATH: message". The message may quote any bytes. */
bool source_refuse(source *from, size_t line, const char *format, ...) PZ_PRINTF(3, 4);

/* Returns whether `block` was allocated. */
static inline bool source_allocated(source *from, const void *block) {
    if (!block) {
        from->status = pz_fail(from->error, PZ_NO_MEMORY, "out of memory");
    }
    return block != NULL;
}

/* Appends a regular file of at most `most` bytes. A failure's message lacks the path. */
pz_status read_file_bytes(const char *path, size_t most, pz_text *out, pz_error *error);

/* The same, but as UTF-8 without a byte order mark. */
pz_status read_text_file(const char *path, size_t most, pz_text *out, pz_error *error);

#endif
