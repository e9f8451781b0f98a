/* Records that lie end to end in memory. A game's moves are much alike, so a short record is kept
 * as a patch on its base, the latest record before it that is kept whole. A click then takes about
 * 13 bytes in place of 37. */
#ifndef SERVER_STORE_PACKED_RECORDS_H
#define SERVER_STORE_PACKED_RECORDS_H

#include "api/base/codec.h"

/* Holds a move and its idempotency record. */
enum { MAX_PATCHED_RECORD = 128 };

/* A record that is ready to be written. It points into itself, so it is never copied. */
typedef struct {
    size_t size;      /* of all that `packed_record_write` writes */
    bool is_patch;    /* if not, it is the next one's base */
    pz_span parts[2]; /* what follows the header */
    size_t header_size;
    char header[MAX_UNSIGNED_SIZE];
    char patch[MAX_PATCHED_RECORD];
} packed_record;

/* `base` is empty for a first record. The two parts of `record` must outlast `out`. */
void record_pack(const pz_span record[2], pz_span base, packed_record *out);
void packed_record_write(const packed_record *record, char *to);

/* Starts as `{{bytes}}`, at a first record. */
typedef struct {
    decoder in;
    pz_span base;
    char unpatched[MAX_PATCHED_RECORD];
} record_reader;

/* There must be a further record. The result lasts until the next call. */
pz_span record_reader_next(record_reader *reader);

/* Likewise, but quicker. */
void record_reader_skip(record_reader *reader);

#endif
