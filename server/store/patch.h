/* A short text, told by how it differs from another. Patches live only in memory, so their bytes
 * may change between releases and are not checked. */
#ifndef SERVER_STORE_PATCH_H
#define SERVER_STORE_PATCH_H

#include "core/base/span.h"

/* Writes what turns `base` into `text`, and gives its size. Gives 0 if that would be over `most`,
 * the size of `out`, or if `text` is empty. O(its size). */
size_t patch_make(pz_span base, pz_span text, char *out, size_t most);

/* Writes the text that the patch was made for, and gives its size. */
size_t patch_apply(pz_span base, pz_span patch, char *out);

#endif
