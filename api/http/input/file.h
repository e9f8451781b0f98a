/* Hands the body of an import to the reader of its format. */
#ifndef API_FILE_H
#define API_FILE_H

#include "api/http/input/arguments.h"
#include "api/kind.h"

/* Writes the payload that creates a session from `body`, in the format that `from` names or else
 * the one that the content shows. False after a refusal. */
bool file_read(const file_reader *readers, const arguments *given, const char *content_type,
               pz_span body, const call *request, pz_text *payload);

#endif
