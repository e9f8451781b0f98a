/* Recognises files that no route reads, such as pictures and archives, so a refusal can say so. */
#ifndef API_FILE_TYPE_H
#define API_FILE_TYPE_H

#include "core/base/span.h"

typedef struct {
    const char *name; /* follows "the file is" */
    const char *cure; /* for an import */
} file_type;

/* NULL if it is of no known type. An import asks only once reading has failed, since a valid mbf
 * board can start with any bytes. */
const file_type *file_type_of(pz_span bytes);

#endif
