/* The bytes of log entries: compact, and the same on every machine. */
#ifndef API_CODEC_H
#define API_CODEC_H

#include "core/base/text.h"

/* Integers take one byte for each seven bits that they need. */
void put_unsigned(pz_text *out, uint64_t integer);
void put_signed(pz_text *out, int64_t integer);
void put_double(pz_text *out, double number);

/* Writes the bytes of `put_unsigned`, and gives their number. */
enum { MAX_UNSIGNED_SIZE = 10 };
size_t spell_unsigned(uint64_t integer, char *to);

/* The size, then the bytes. */
void put_span(pz_text *out, pz_span span);

/* A store can be damaged, so every read is checked: past the end, or above a given maximum, it sets
 * `failed` and returns zeros. Read all fields, then check `failed` once before using any. */
typedef struct {
    pz_span rest;
    bool failed;
} decoder;

uint64_t take_unsigned(decoder *in, uint64_t most);
int64_t take_signed(decoder *in);

/* Fails on what is not finite. */
double take_double(decoder *in);

pz_span take_span(decoder *in);

/* Exactly `size` bytes that were written with no size before them. */
pz_span take_bytes(decoder *in, size_t size);

#endif
