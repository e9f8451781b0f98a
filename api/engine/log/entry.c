/* A record is: format, type, time, tag, name, arguments, idempotency record, an undo's version, and
 * the payload. */
#include "api/engine/log/entry.h"

#include <string.h>

enum { ENTRY_FORMAT = 1 };

/* The end of the year 9999, past which RFC 3339 cannot spell a time. */
static const uint64_t LAST_TIME = 253402300799999;

void entry_encode_head(const log_entry *entry, pz_text *out) {
    put_unsigned(out, ENTRY_FORMAT);
    put_unsigned(out, entry->type);
    put_unsigned(out, (uint64_t)entry->at);
    put_unsigned(out, entry->tag);
    put_span(out, entry->name);
    put_span(out, entry->arguments);
    put_span(out, entry->idempotency);
    if (entry->type == ENTRY_UNDO) {
        put_unsigned(out, entry->back_to);
    }
}

bool is_code_record(pz_span record) {
    return record.size >= CODE_RECORD_MARK_SIZE &&
           memcmp(record.data, CODE_RECORD_MARK, CODE_RECORD_MARK_SIZE) == 0;
}

/* Reads up to and including the name. */
static log_result take_start(decoder *in, log_entry *entry) {
    *entry = (log_entry){0};
    if (is_code_record(in->rest)) {
        return LOG_OF_A_CODE;
    }
    uint64_t format = take_unsigned(in, UINT64_MAX);
    if (format != ENTRY_FORMAT) {
        return format > ENTRY_FORMAT ? LOG_TOO_NEW : LOG_DAMAGED;
    }
    uint64_t type = take_unsigned(in, UINT64_MAX);
    if (type > ENTRY_UNDO) {
        return LOG_TOO_NEW;
    }
    entry->type = (entry_type)type;
    entry->at = (int64_t)take_unsigned(in, LAST_TIME);
    entry->tag = take_unsigned(in, UINT64_MAX);
    entry->name = take_span(in);
    bool lacks_name = entry->type != ENTRY_UNDO && entry->name.size == 0;
    return in->failed || lacks_name ? LOG_DAMAGED : LOG_OK;
}

static log_result take_rest(decoder *in, log_entry *entry) {
    entry->arguments = take_span(in);
    entry->idempotency = take_span(in);
    entry->back_to = entry->type == ENTRY_UNDO ? take_unsigned(in, UINT64_MAX) : 0;
    entry->payload = in->rest;
    return in->failed ? LOG_DAMAGED : LOG_OK;
}

log_result entry_decode(pz_span record, log_entry *entry) {
    decoder in = {record};
    log_result result = take_start(&in, entry);
    return result == LOG_OK ? take_rest(&in, entry) : result;
}

log_result entry_decode_start(pz_span record, log_entry *entry) {
    decoder in = {record};
    log_result result = take_start(&in, entry);
    if (result != LOG_OK || entry->type == ENTRY_UNDO) {
        return result == LOG_OK ? take_rest(&in, entry) : result;
    }
    pz_span arguments = take_span(&in);
    if (!in.failed) {
        entry->arguments = arguments;
    }
    return LOG_OK;
}
