/* The characters that are spelled out, and their names. */
#include "core/exercises/spelling.h"

typedef struct {
    uint32_t first, last;
    const char *name; /* NULL to give the code point */
} hidden_range;

/* The first row that holds a character counts. */
static const hidden_range hidden[] = {
    {0x00, 0x00, "NUL"},
    {'\r', '\r', "carriage return"},
    {0x1B, 0x1B, "escape"},
    {0xA0, 0xA0, "no-break space"},
    {0xAD, 0xAD, "soft hyphen"},
    {0x200B, 0x200B, "zero-width space"},
    {0x2013, 0x2013, "en dash"},
    {0x202F, 0x202F, "narrow no-break space"},
    {0x2212, 0x2212, "Unicode minus"},
    {0x3000, 0x3000, "ideographic space"},
    {0xFEFF, 0xFEFF, "byte order mark"},
    {0x01, 0x08},       /* control characters, but for tab and line feed */
    {0x0B, 0x1F},       /* likewise */
    {0x7F, 0x9F},       /* likewise */
    {0x061C, 0x061C},   /* a mark of direction */
    {0x1680, 0x1680},   /* a space */
    {0x2000, 0x2012},   /* spaces, joiners, marks of direction and hyphens */
    {0x2028, 0x202E},   /* separators and changes of direction */
    {0x205F, 0x206F},   /* a space, and invisible operators */
    {0xFE00, 0xFE0F},   /* variation selectors */
    {0xFFF9, 0xFFFF},   /* specials, two of which XML forbids */
    {0xE0000, 0xE01EF}, /* tags and more variation selectors */
};

static const hidden_range *hidden_range_of(uint32_t character) {
    bool is_plain = character >= ' ' && character <= '~';
    for (size_t i = 0; i < PZ_COUNT(hidden) && !is_plain; i++) {
        if (character >= hidden[i].first && character <= hidden[i].last) {
            return &hidden[i];
        }
    }
    return NULL;
}

/* Decodes the first character, taking CR LF as LF. The size is 0 for a byte that is not UTF-8. */
static size_t decode(pz_span *text, uint32_t *character) {
    if (text->size > 1 && text->data[0] == '\r' && text->data[1] == '\n') {
        *text = pz_span_after(*text, 1);
    }
    return pz_utf8_decode(*text, character);
}

void pz_spell_out(pz_text *out, pz_span text) {
    while (text.size) {
        uint32_t character = 0;
        size_t size = decode(&text, &character);
        const hidden_range *range = hidden_range_of(character);
        if (size == 0) {
            pz_text_printf(out, "<byte 0x%02X>", (unsigned)(unsigned char)text.data[0]);
        } else if (!range) {
            pz_text_add_span(out, (pz_span){text.data, size});
        } else if (range->name) {
            pz_text_printf(out, "<%s>", range->name);
        } else {
            pz_text_printf(out, "<U+%04X>", (unsigned)character);
        }
        text = pz_span_after(text, size ? size : 1);
    }
}

bool pz_needs_spelling(pz_span text) {
    while (text.size) {
        uint32_t character = 0;
        size_t size = decode(&text, &character);
        if (size == 0 || hidden_range_of(character)) {
            return true;
        }
        text = pz_span_after(text, size);
    }
    return false;
}
