/* Converts an imported file to UTF-8 with iconv. */
#ifndef API_CHARSET_H
#define API_CHARSET_H

#include "core/base/text.h"

/* Whether iconv knows an encoding of this name. A suffix such as //IGNORE makes it unknown. */
bool charset_is_known(const char *name);

/* Sets `text` to the file as UTF-8, with no byte order mark and no NUL. It points into `bytes` or
 * into `copy`, which starts empty and which the caller frees.
 *
 * `charset` is a known name, and bytes that are not valid in it are refused. If it is NULL, the
 * file is UTF-8, UTF-16 or else Windows-1252, and undefined bytes become U+FFFD.
 *
 * Fails with PZ_NO_MEMORY or PZ_INVALID. */
pz_status charset_decode(pz_span bytes, const char *charset, pz_text *copy, pz_span *text,
                         pz_error *error);

#endif
