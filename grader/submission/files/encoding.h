/* Source code as editors save it, made into the UTF-8 that every compiler reads. */
#ifndef GRADER_ENCODING_H
#define GRADER_ENCODING_H

#include "grader/submission/scratch.h"

/* Reads UTF-8, UTF-16 with a byte order mark, or else Windows-1252, and drops the mark. Returns
 * anything else as it is. */
pz_span source_as_utf8(scratch *memory, pz_span source);

#endif
