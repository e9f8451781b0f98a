/* A patch is a list of hunks, as in a diff. Each is one byte of counts, and then what it adds. */
#include "server/store/patch.h"

#include <string.h>

/* The counts have four, two and two bits. */
enum { MAX_KEPT = 15, MAX_CHANGED = 3 };

/* Fewer equal bytes than this are too often chance. */
enum { ANCHOR_SIZE = 2 };

typedef struct {
    uint8_t added, removed;
} difference;

/* Between moves, a number changes and may gain or lose a digit. The likeliest come first. */
static const difference usual[] = {{1, 1}, {2, 2}, {1, 0}, {0, 1}, {2, 1}, {1, 2}};

static size_t least(size_t one, size_t other) {
    return one < other ? one : other;
}

static size_t count_kept(pz_span base, pz_span text) {
    size_t most = least(least(base.size, text.size), MAX_KEPT);
    size_t kept = 0;
    while (kept < most && base.data[kept] == text.data[kept]) {
        kept++;
    }
    return kept;
}

static bool agree_after(pz_span base, pz_span text, difference tried) {
    return text.size >= (size_t)tried.added + ANCHOR_SIZE &&
           base.size >= (size_t)tried.removed + ANCHOR_SIZE &&
           memcmp(text.data + tried.added, base.data + tried.removed, ANCHOR_SIZE) == 0;
}

static difference find_difference(pz_span base, pz_span text) {
#pragma GCC unroll 6 /* Every move is patched, and this makes each count a constant. */
    for (size_t i = 0; i < sizeof usual / sizeof *usual; i++) {
        if (agree_after(base, text, usual[i])) {
            return usual[i];
        }
    }
    return (difference){(uint8_t)least(text.size, MAX_CHANGED),
                        (uint8_t)least(base.size, MAX_CHANGED)};
}

static void skip(pz_span *span, size_t count) {
    span->data += count;
    span->size -= count;
}

size_t patch_make(pz_span base, pz_span text, char *out, size_t most) {
    size_t size = 0;
    while (text.size > 0) {
        size_t kept = count_kept(base, text);
        skip(&base, kept);
        skip(&text, kept);
        difference found = {0};
        if (kept < MAX_KEPT) {
            found = find_difference(base, text);
        }
        if (size + 1 + found.added > most) {
            return 0;
        }
        out[size++] = (char)(kept << 4 | (size_t)found.added << 2 | found.removed);
        for (size_t i = 0; i < found.added; i++) {
            out[size++] = text.data[i];
        }
        skip(&base, found.removed);
        skip(&text, found.added);
    }
    return size;
}

size_t patch_apply(pz_span base, pz_span patch, char *out) {
    size_t size = 0;
    while (patch.size > 0) {
        size_t counts = (unsigned char)patch.data[0];
        size_t kept = counts >> 4;
        size_t added = counts >> 2 & MAX_CHANGED;
        memcpy(out + size, base.data, kept);
        memcpy(out + size + kept, patch.data + 1, added);
        size += kept + added;
        skip(&base, kept + (counts & MAX_CHANGED));
        skip(&patch, 1 + added);
    }
    return size;
}
