/* The spool: files without names in $TMPDIR, or else in /var/tmp, since /tmp is often memory. */
#ifndef SERVER_FILE_SPOOL_H
#define SERVER_FILE_SPOOL_H

#include "api/spool.h"

typedef struct {
    spool interface;
    const char *folder;
    size_t limit;        /* bytes, of all files together */
    _Atomic size_t used; /* likewise */
    _Atomic size_t failures;
} file_spool;

void file_spool_init(file_spool *self, size_t limit);

#endif
