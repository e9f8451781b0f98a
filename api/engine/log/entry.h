/* One entry of a session's log, and its bytes in the store. */
#ifndef API_ENTRY_H
#define API_ENTRY_H

#include "api/base/codec.h"

typedef enum {
    ENTRY_CREATE,
    ENTRY_MOVE,
    ENTRY_ASIDE, /* a change that is no move, such as a pause */
    ENTRY_UNDO,
} entry_type;

typedef struct {
    entry_type type;
    int64_t at;
    uint64_t tag;      /* see store_call */
    pz_span name;      /* of the action; for ENTRY_CREATE, of the kind; empty for ENTRY_UNDO */
    pz_span arguments; /* JSON members, for the history */
    pz_span receipt;   /* empty unless the request had an Idempotency-Key */
    uint64_t back_to;  /* ENTRY_UNDO: the version whose state it restores */
    pz_span payload;   /* the kind's own */
} log_entry;

/* Writes all but the payload, which follows it in the record. */
void entry_encode_head(const log_entry *entry, pz_text *out);

/* The spans point into `record`. False if it is damaged, or of a format that we do not know. */
bool entry_decode(pz_span record, log_entry *entry);

#endif
