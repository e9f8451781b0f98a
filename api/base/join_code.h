/* The short code with which others join a session. It follows from the creator's id, so it is
 * stored nowhere in clear. */
#ifndef API_JOIN_CODE_H
#define API_JOIN_CODE_H

#include "api/base/ids.h"

enum { JOIN_CODE_SIZE = 8 };

typedef struct {
    char text[JOIN_CODE_SIZE + 1];
} join_code;

join_code join_code_of(const session_ticket *creator);

/* Takes any letter case, spaces and hyphens. False if the text cannot be a code. */
bool join_code_read(pz_span text, join_code *out);

/* Where the store has the code's record. Each kind has codes of its own. */
session_key join_code_key(const char *kind_name, const join_code *code);

#endif
