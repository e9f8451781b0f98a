/* A list of files, which is written as a folder or an archive. */
#ifndef GRADER_BUNDLE_H
#define GRADER_BUNDLE_H

#include <sys/types.h>

#include "core/base/text.h"

typedef struct bundle_file {
    struct bundle_file *next;
    char *name;
    pz_text content;
    mode_t mode;
} bundle_file;

/* Starts as {.error = ...}. After a failure, which sets `error`, every call does nothing. */
typedef struct {
    pz_error *error;
    pz_status status;
    bundle_file *files;
    size_t size;
} bundle;

typedef enum { BUNDLE_FOLDER, BUNDLE_ZIP, BUNDLE_TAR } bundle_format;

/* Each copies what it is given. A name that is already there keeps its first content. */
void bundle_add_text(bundle *self, const char *name, pz_span content, mode_t mode);
void bundle_add_file(bundle *self, const char *name, const char *path);

/* Only its owner can read an archive, which replaces an old one once it is whole. */
void bundle_write(bundle *self, bundle_format format, const char *path);

/* Fails it with "PATH: WHY". */
void bundle_fail(bundle *self, const char *path, const char *why);

void bundle_free(bundle *self);

#endif
