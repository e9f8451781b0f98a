/* One entry of a session's log, and its bytes in the store. */
#ifndef API_ENTRY_H
#define API_ENTRY_H

#include "api/base/codec.h"

typedef enum {
    ENTRY_CREATE,
    ENTRY_MOVE,
    ENTRY_NOT_A_MOVE, /* such as a pause: undo skips it, and takes back the move before it */
    ENTRY_UNDO,
} entry_type;

typedef struct {
    entry_type type;
    int64_t at;
    uint64_t tag;        /* see store_call */
    pz_span name;        /* of the action; for ENTRY_CREATE, of the kind; empty for ENTRY_UNDO */
    pz_span arguments;   /* JSON members, for the history */
    pz_span idempotency; /* empty unless the request had an Idempotency-Key */
    uint64_t back_to;    /* ENTRY_UNDO: the version whose state it restores */
    pz_span payload;     /* the kind's own */
} log_entry;

typedef enum {
    LOG_OK,
    LOG_NO_MEMORY,
    LOG_DAMAGED,
    LOG_TOO_NEW,   /* it has a format, type, kind or action that only a later release knows */
    LOG_OF_A_CODE, /* it is a join code's record, and no session's */
} log_result;

/* A join code's record starts with this, and no entry does. */
#define CODE_RECORD_MARK "code"
enum { CODE_RECORD_MARK_SIZE = sizeof CODE_RECORD_MARK - 1 };

bool is_code_record(pz_span record);

/* For what reads a stored payload: any failure but a lack of memory means that it is damaged. */
static inline log_result log_result_of(pz_status status) {
    return status == PZ_OK ? LOG_OK : status == PZ_NO_MEMORY ? LOG_NO_MEMORY : LOG_DAMAGED;
}

/* Writes all but the payload, which follows it in the record. */
void entry_encode_head(const log_entry *entry, pz_text *out);

/* The spans point into `record`. */
log_result entry_decode(pz_span record, log_entry *entry);

/* Every entry has its type, time, tag and name, and an undo its `back_to`, within this many bytes.
 */
enum { ENTRY_START_SIZE = 1024 };

/* Reads those members from a record that may be cut to that size. `arguments` is read too if it is
 * whole; otherwise its `data` is NULL. */
log_result entry_decode_start(pz_span record, log_entry *entry);

#endif
