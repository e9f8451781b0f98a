/* Integers are LEB128, signed ones after a zigzag; doubles are IEEE 754, low byte first. */
#include "api/base/codec.h"

#include <math.h>
#include <string.h>

enum { MORE = 0x80, LOW_BITS = 0x7F };

size_t spell_unsigned(uint64_t integer, char *to) {
    size_t size = 0;
    for (; integer >= MORE; integer >>= 7) {
        to[size++] = (char)(integer | MORE);
    }
    to[size] = (char)integer;
    return size + 1;
}

void put_unsigned(pz_text *out, uint64_t integer) {
    if (integer < MORE) { /* as most are */
        pz_text_add_char(out, (char)integer);
        return;
    }
    char bytes[MAX_UNSIGNED_SIZE];
    pz_text_add_span(out, (pz_span){bytes, spell_unsigned(integer, bytes)});
}

void put_signed(pz_text *out, int64_t integer) {
    uint64_t doubled = (uint64_t)integer << 1;
    put_unsigned(out, integer < 0 ? ~doubled : doubled);
}

void put_double(pz_text *out, double number) {
    uint64_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    char *room = pz_text_extend(out, sizeof bits);
    for (size_t i = 0; room && i < sizeof bits; i++) {
        room[i] = (char)(bits >> 8 * i);
    }
}

void put_span(pz_text *out, pz_span span) {
    put_unsigned(out, span.size);
    pz_text_add_span(out, span);
}

pz_span take_bytes(decoder *in, size_t size) {
    if (in->failed || size > in->rest.size) {
        in->failed = true;
        return pz_span_of("");
    }
    pz_span bytes = {in->rest.data, size};
    in->rest = pz_span_after(in->rest, size);
    return bytes;
}

uint64_t take_unsigned(decoder *in, uint64_t most) {
    uint64_t integer = 0;
    for (unsigned shift = 0; shift < 64; shift += 7) {
        unsigned char byte = (unsigned char)take_bytes(in, 1).data[0];
        uint64_t bits = byte & LOW_BITS;
        integer |= bits << shift;
        if (in->failed || bits > UINT64_MAX >> shift || integer > most) {
            break;
        }
        if (!(byte & MORE)) {
            return integer;
        }
    }
    in->failed = true;
    return 0;
}

int64_t take_signed(decoder *in) {
    uint64_t zigzag = take_unsigned(in, UINT64_MAX);
    int64_t half = (int64_t)(zigzag >> 1);
    return zigzag & 1 ? -half - 1 : half;
}

double take_double(decoder *in) {
    uint64_t bits = 0;
    pz_span bytes = take_bytes(in, sizeof bits);
    for (size_t i = 0; i < bytes.size; i++) {
        bits |= (uint64_t)(unsigned char)bytes.data[i] << 8 * i;
    }
    double number = 0;
    memcpy(&number, &bits, sizeof number);
    in->failed |= !isfinite(number);
    return in->failed ? 0 : number;
}

pz_span take_span(decoder *in) {
    return take_bytes(in, (size_t)take_unsigned(in, in->rest.size));
}
