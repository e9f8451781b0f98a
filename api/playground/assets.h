/* The files that are built into the binary. scripts/embed.sh writes the table. */
#ifndef API_ASSETS_H
#define API_ASSETS_H

#include "core/base/span.h"

typedef struct {
    const char *path; /* from the root of the source, or of the build */
    pz_span content;  /* followed by a NUL */
} asset;

/* Ends with a NULL path. */
extern const asset assets[];

#endif
