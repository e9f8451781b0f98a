/* Temporary files, in which large replies wait for their readers. The host supplies them. */
#ifndef API_SPOOL_H
#define API_SPOOL_H

#include <stdbool.h>
#include <stddef.h>

/* A file that is mapped into memory. Starts zeroed, which is no file. */
typedef struct {
    char *bytes;
    size_t size;
    int descriptor;
} spool_file;

/* Any thread may call these. */
typedef struct spool {
    /* Like realloc: it makes the file if there is none, and a size of 0 removes one. False if
     * there is no room; the file is then as it was. */
    bool (*resize)(struct spool *self, spool_file *file, size_t size);
    /* Takes the file's pages out of the process's memory. They come back when they are used. */
    void (*page_out)(const spool_file *file);
} spool;

#endif
