/* Gathers files in memory, so that a missing one is found before anything is written. */
#include "grader/platforms/bundle.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef WITH_ARCHIVE
#include <archive.h>
#include <archive_entry.h>
#endif

enum { MAX_BUNDLE_SIZE = 1 << 30 }; /* more than a platform takes as an upload */

void bundle_fail(bundle *self, const char *path, const char *why) {
    if (self->status == PZ_OK) {
        self->status = pz_fail(self->error, PZ_INVALID, "%.140s: %s", path, why);
    }
}

/* NULL if there is nothing to fill in. */
static bundle_file *add_empty(bundle *self, const char *name, mode_t mode) {
    bundle_file **end = &self->files;
    while (*end && strcmp((*end)->name, name) != 0) {
        end = &(*end)->next;
    }
    if (*end || self->status != PZ_OK) {
        return NULL;
    }
    *end = calloc(1, sizeof **end);
    if (!*end || !((*end)->name = strdup(name))) {
        free(*end);
        *end = NULL;
        bundle_fail(self, name, strerror(ENOMEM));
        return NULL;
    }
    (*end)->mode = mode;
    return *end;
}

static void append(bundle *self, bundle_file *file, pz_span bytes) {
    self->size += bytes.size;
    pz_text_add_span(&file->content, bytes);
    if (file->content.failed || self->size > MAX_BUNDLE_SIZE) {
        bundle_fail(self, file->name,
                    file->content.failed ? strerror(ENOMEM) : "a pack holds at most 1 GiB");
    }
}

void bundle_add_text(bundle *self, const char *name, pz_span content, mode_t mode) {
    bundle_file *file = add_empty(self, name, mode);
    if (file) {
        append(self, file, content);
    }
}

void bundle_add_file(bundle *self, const char *name, const char *path) {
    FILE *stream = fopen(path, "rbe");
    if (!stream) {
        bundle_fail(self, path, strerror(errno));
        return;
    }
    bundle_file *file = add_empty(self, name, access(path, X_OK) == 0 ? 0755 : 0644);
    while (file && self->status == PZ_OK && !feof(stream)) {
        char block[BUFSIZ];
        append(self, file, (pz_span){block, fread(block, 1, sizeof block, stream)});
        if (ferror(stream)) {
            bundle_fail(self, path, strerror(errno));
        }
    }
    fclose(stream);
}

void bundle_free(bundle *self) {
    while (self->files) {
        bundle_file *file = self->files;
        self->files = file->next;
        pz_text_free(&file->content);
        free(file->name);
        free(file);
    }
}

#ifdef WITH_ARCHIVE

static bool write_entry(struct archive *out, const char *prefix, const bundle_file *file) {
    pz_text name = {0};
    pz_text_printf(&name, "%s%s%s", prefix, *prefix ? "/" : "", file->name);
    struct archive_entry *entry = name.failed ? NULL : archive_entry_new();
    bool ok = entry != NULL;
    if (ok) {
        size_t size = file->content.size;
        archive_entry_set_pathname(entry, name.data);
        archive_entry_set_mode(entry, AE_IFREG | file->mode);
        archive_entry_set_size(entry, (la_int64_t)size);
        archive_entry_set_mtime(entry, time(NULL), 0);
        ok = archive_write_header(out, entry) >= ARCHIVE_WARN &&
             (size == 0 || archive_write_data(out, file->content.data, size) == (la_ssize_t)size);
    }
    archive_entry_free(entry);
    pz_text_free(&name);
    return ok;
}

/* Closes and frees `out`. */
static void write_entries(bundle *self, struct archive *out, bool ok, const char *prefix,
                          const char *path) {
    for (const bundle_file *file = self->files; ok && file; file = file->next) {
        ok = write_entry(out, prefix, file);
    }
    if (!ok || archive_write_close(out) != ARCHIVE_OK) {
        int cause = out ? archive_errno(out) : ENOMEM;
        bundle_fail(self, path, strerror(cause > 0 ? cause : EIO));
    }
    archive_write_free(out);
}

/* At the fastest level, since most of the bytes are libraries, which gain little from more. */
static bool choose_format(struct archive *out, bundle_format format) {
    bool ok = format == BUNDLE_ZIP ? archive_write_set_format_zip(out) == ARCHIVE_OK
                                   : archive_write_set_format_gnutar(out) == ARCHIVE_OK &&
                                         archive_write_add_filter_gzip(out) == ARCHIVE_OK;
    return ok && archive_write_set_options(out, "compression-level=1") == ARCHIVE_OK;
}

static void write_archive(bundle *self, bundle_format format, const char *path) {
    char temporary[PATH_MAX];
    snprintf(temporary, sizeof temporary, "%s.XXXXXX", path);
    int descriptor = mkstemp(temporary);
    if (descriptor < 0) {
        bundle_fail(self, path, strerror(errno));
        return;
    }
    struct archive *out = archive_write_new();
    bool is_open =
        out && choose_format(out, format) && archive_write_open_fd(out, descriptor) == ARCHIVE_OK;
    write_entries(self, out, is_open, "", path);
    if (close(descriptor) != 0 || self->status != PZ_OK || rename(temporary, path) != 0) {
        bundle_fail(self, path, strerror(errno));
        unlink(temporary);
    }
}

void bundle_write(bundle *self, bundle_format format, const char *path) {
    if (self->status != PZ_OK) {
        return;
    }
    if (format == BUNDLE_FOLDER) {
        struct archive *out = archive_write_disk_new();
        write_entries(self, out, out != NULL, path, path);
    } else {
        write_archive(self, format, path);
    }
}

#else

void bundle_write(bundle *self, bundle_format format, const char *path) {
    (void)format;
    bundle_fail(self, path, "packing is not in this build; install libarchive-dev and build again");
}

#endif
