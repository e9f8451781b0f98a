/* Reads and writes whole files. Each function sets errno when it returns false. */
#ifndef GRADER_PLAIN_FILES_H
#define GRADER_PLAIN_FILES_H

#include <stdio.h>
#include <sys/types.h>

#include "core/base/text.h"

/* Appends at most `most` bytes, just as they are. */
bool file_read(const char *path, size_t most, pz_text *out);

/* Writes under a temporary name and renames, so that the file is whole or as it was. */
bool file_replace(const char *path, pz_span content, mode_t mode);

/* Whether file_replace() can make its temporary file. */
bool file_can_be_replaced(const char *path);

/* `stream` may be the NULL of a failed fopen(). */
bool file_write_and_close(FILE *stream, pz_span content);

/* Makes the folders above it too, and overwrites nothing. */
bool file_write_new(const char *path, pz_span content, mode_t mode);

bool folder_is_new_or_empty(const char *path);

#endif
