/* A record is: format, type, time, tag, name, arguments, receipt, an undo's version, and the
 * payload. */
#include "api/engine/log/entry.h"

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
    put_span(out, entry->receipt);
    if (entry->type == ENTRY_UNDO) {
        put_unsigned(out, entry->back_to);
    }
}

bool entry_decode(pz_span record, log_entry *entry) {
    decoder in = {record};
    if (take_unsigned(&in, ENTRY_FORMAT) != ENTRY_FORMAT) {
        return false;
    }
    entry->type = (entry_type)take_unsigned(&in, ENTRY_UNDO);
    entry->at = (int64_t)take_unsigned(&in, LAST_TIME);
    entry->tag = take_unsigned(&in, UINT64_MAX);
    entry->name = take_span(&in);
    entry->arguments = take_span(&in);
    entry->receipt = take_span(&in);
    entry->back_to = entry->type == ENTRY_UNDO ? take_unsigned(&in, UINT64_MAX) : 0;
    entry->payload = in.rest;
    return !in.failed;
}
