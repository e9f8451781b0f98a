/* Cuts Portable Draughts Notation into tokens, and passes over comments, variations and marks. */
#ifndef PZ_PDN_TOKENS_H
#define PZ_PDN_TOKENS_H

#include "core/base/span.h"

typedef enum {
    PZ_PDN_END,
    PZ_PDN_TAG,
    PZ_PDN_BROKEN_TAG, /* the rest of its line */
    PZ_PDN_NUMBER,     /* of a move; its digits */
    PZ_PDN_MOVE,       /* squares, and between them any sign that people use for - or x */
    PZ_PDN_RESULT,
    PZ_PDN_WORD,     /* anything else, up to a space */
    PZ_PDN_UNCLOSED, /* the bracket of a comment or a variation that has no end */
} pz_pdn_token_type;

typedef enum { PZ_PDN_UNFINISHED, PZ_PDN_TOP_WON, PZ_PDN_BOTTOM_WON, PZ_PDN_DRAWN } pz_pdn_result;

typedef struct {
    pz_pdn_token_type type;
    pz_span text;  /* of a tag, its name */
    pz_span value; /* of a tag, with its escapes still in it */
    pz_pdn_result result;
} pz_pdn_token;

/* Takes the next token from UTF-8 text. */
pz_pdn_token pz_pdn_next_token(pz_span *rest);

/* Whether the whole text is a result, such as `1-0` or `*`. */
bool pz_pdn_read_result(pz_span text, pz_pdn_result *result);

#endif
