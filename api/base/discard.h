/* Gives part of a block back to the system while the rest is still in use. */
#ifndef API_DISCARD_H
#define API_DISCARD_H

#include "core/base/span.h"

/* The bytes must lie in a block from an allocator, and never be read again. */
void discard_bytes(pz_span bytes);

#endif
