/* A header is one unsigned integer: twice the size, plus one for a patch. */
#include "server/store/packed_records.h"

#include <string.h>

#include "server/store/patch.h"

/* A record that a patch shortens less than this is kept whole, as a better base for the next. */
enum { MAX_PATCH_PERCENT = 70 };

static char *append(char *to, pz_span bytes) {
    return bytes.size ? (char *)memcpy(to, bytes.data, bytes.size) + bytes.size : to;
}

static size_t make_patch(const pz_span record[2], size_t size, pz_span base, char *patch) {
    if (base.size == 0 || size > MAX_PATCHED_RECORD) {
        return 0;
    }
    char joined[MAX_PATCHED_RECORD];
    append(append(joined, record[0]), record[1]);
    return patch_make(base, (pz_span){joined, size}, patch, size * MAX_PATCH_PERCENT / 100);
}

void record_pack(const pz_span record[2], pz_span base, packed_record *out) {
    size_t patch_size = make_patch(record, record[0].size + record[1].size, base, out->patch);
    out->is_patch = patch_size > 0;
    if (out->is_patch) {
        out->parts[0] = (pz_span){out->patch, patch_size};
        out->parts[1] = (pz_span){0};
    } else {
        memcpy(out->parts, record, sizeof out->parts);
    }
    size_t size = out->parts[0].size + out->parts[1].size;
    out->header_size = spell_unsigned(2 * (uint64_t)size + out->is_patch, out->header);
    out->size = out->header_size + size;
}

void packed_record_write(const packed_record *record, char *to) {
    to = append(to, (pz_span){record->header, record->header_size});
    append(append(to, record->parts[0]), record->parts[1]);
}

/* Gives the next record's patch, or else makes that record the base and gives nothing. */
static pz_span take_patch(record_reader *reader) {
    uint64_t header = take_unsigned(&reader->in, UINT64_MAX);
    pz_span bytes = take_bytes(&reader->in, (size_t)(header / 2));
    if (header % 2) {
        return bytes;
    }
    reader->base = bytes;
    return (pz_span){0};
}

pz_span record_reader_next(record_reader *reader) {
    pz_span patch = take_patch(reader);
    if (patch.size == 0) {
        return reader->base;
    }
    return (pz_span){reader->unpatched, patch_apply(reader->base, patch, reader->unpatched)};
}

void record_reader_skip(record_reader *reader) {
    take_patch(reader);
}
