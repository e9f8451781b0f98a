/* Makes, grows and maps the spool's files. */
#include "server/http/file_spool.h"

#include <fcntl.h>
#include <limits.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "server/monitoring/log.h"

/* -1 on failure. O_TMPFILE would be shorter, but containers on kernels before 6.10 lack it. */
static int open_unnamed(const char *folder) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/puzzled-reply-XXXXXX", folder);
    int descriptor = mkostemp(path, O_CLOEXEC);
    if (descriptor >= 0) {
        unlink(path);
    }
    return descriptor;
}

/* The spool leaves as much of the disk free as it takes, since the store may be on it too. */
static bool disk_has_room(int descriptor, size_t growth, size_t total) {
    struct statvfs disk;
    return fstatvfs(descriptor, &disk) == 0 &&
           (uint64_t)disk.f_bavail * disk.f_frsize >= (uint64_t)growth + total;
}

static bool map(spool_file *file, size_t size) {
    void *bytes = file->bytes
                      ? mremap(file->bytes, file->size, size, MREMAP_MAYMOVE)
                      : mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, file->descriptor, 0);
    if (bytes == MAP_FAILED) {
        return false;
    }
    file->bytes = bytes;
    file->size = size;
    return true;
}

/* The blocks are allocated first, so that a full disk is an error here and not a SIGBUS later. */
static bool grow(file_spool *self, spool_file *file, size_t size) {
    size_t growth = size - file->size;
    size_t total = atomic_fetch_add(&self->used, growth) + growth;
    if (total <= self->limit && disk_has_room(file->descriptor, growth, total) &&
        posix_fallocate(file->descriptor, (off_t)file->size, (off_t)growth) == 0 &&
        map(file, size)) {
        return true;
    }
    self->used -= growth;
    return false;
}

static bool create(file_spool *self, spool_file *file, size_t size) {
    file->descriptor = open_unnamed(self->folder);
    if (file->descriptor < 0) {
        return false;
    }
    if (!grow(self, file, size)) {
        close(file->descriptor);
        return false;
    }
    return true;
}

static bool shrink(file_spool *self, spool_file *file, size_t size) {
    size_t spare = file->size - size;
    if (!map(file, size)) {
        return false;
    }
    self->used -= spare;
    /* If this fails, the spare blocks merely stay until the file is closed. */
    int ignored = ftruncate(file->descriptor, (off_t)size);
    (void)ignored;
    return true;
}

static void discard(file_spool *self, spool_file *file) {
    munmap(file->bytes, file->size);
    close(file->descriptor);
    self->used -= file->size;
    *file = (spool_file){0};
}

/* Only the first is logged, since clients can cause any number. */
static void count_failure(file_spool *self) {
    if (self->failures++ == 0) {
        log_notice("a large reply found no room in a temporary file; check that TMPDIR (or "
                   "/var/tmp) can be written, its free space, and --max-spool");
    }
}

static bool resize(spool *interface, spool_file *file, size_t size) {
    file_spool *self = (file_spool *)interface;
    if (size == 0) {
        discard(self, file);
        return true;
    }
    if (size <= file->size) {
        return shrink(self, file, size);
    }
    bool has_grown = file->bytes ? grow(self, file, size) : create(self, file, size);
    if (!has_grown) {
        count_failure(self);
    }
    return has_grown;
}

static void page_out(const spool_file *file) {
    madvise(file->bytes, file->size, MADV_DONTNEED);
}

void file_spool_init(file_spool *self, size_t limit) {
    const char *folder = getenv("TMPDIR");
    *self = (file_spool){{resize, page_out}, folder && *folder ? folder : "/var/tmp", limit};
}
