/* Clients rely on the default choice of encoding, so it must not change: any other encoding is
 * named with ?charset=. */
#include "api/http/input/charset.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

#include "core/formats/lines.h"

#define NAME_CHARACTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_.:"
#define REPLACEMENT_CHARACTER "\xEF\xBF\xBD"

enum {
    SAMPLE_SIZE = 512,  /* enough of a file to see the zeros of UTF-16 */
    CHUNK_SIZE = 16384, /* of output; large enough that iconv's cost for each call is negligible */
    BYTE_ORDER_MARK = 0xFEFF,
};

typedef struct {
    const char *name;
    size_t replaced_size; /* invalid input becomes U+FFFD in units of this size; 0 refuses it */
} encoding;

static const encoding utf16_little = {"UTF-16LE", 2};
static const encoding utf16_big = {"UTF-16BE", 2};
static const encoding windows_1252 = {"WINDOWS-1252", 1};

static bool open_converter(const char *name, iconv_t *converter) {
    *converter = iconv_open("UTF-8", name);
    return (intptr_t)*converter != -1;
}

bool charset_is_known(const char *name) {
    /* iconv reads options after a slash or a comma, and takes an empty name for the locale's. */
    iconv_t converter;
    if (!*name || name[strspn(name, NAME_CHARACTERS)] || !open_converter(name, &converter)) {
        return false;
    }
    iconv_close(converter);
    return true;
}

/* Converts up to the end or to the first invalid byte. NULL flushes what iconv holds back. */
static void convert_valid(iconv_t converter, char **input, size_t *left, pz_text *out) {
    bool has_more = true;
    while (has_more && !out->failed) {
        char chunk[CHUNK_SIZE];
        char *end = chunk;
        size_t room = sizeof chunk;
        has_more = iconv(converter, input, left, &end, &room) == (size_t)-1 && errno == E2BIG;
        pz_text_add_span(out, (pz_span){chunk, sizeof chunk - room});
    }
}

static size_t last_line_number(pz_span text) {
    pz_lines lines = {text};
    for (pz_span line; pz_lines_next(&lines, &line);) {
    }
    return lines.number;
}

static pz_status convert(pz_span bytes, const encoding *from, pz_text *out, pz_error *error) {
    iconv_t converter;
    if (!open_converter(from->name, &converter)) {
        return errno == EINVAL
                   ? pz_fail(error, PZ_INVALID,
                             "this server's iconv lacks %s; save the file as UTF-8", from->name)
                   : PZ_NO_MEMORY;
    }
    char *input = (char *)bytes.data; /* iconv only reads it */
    size_t left = bytes.size;
    pz_text_reserve(out, bytes.size / 2);
    convert_valid(converter, &input, &left, out);
    while (left && from->replaced_size && !out->failed) {
        pz_text_add(out, REPLACEMENT_CHARACTER);
        input += from->replaced_size;
        left -= from->replaced_size;
        convert_valid(converter, &input, &left, out);
    }
    convert_valid(converter, NULL, NULL, out);
    iconv_close(converter);
    if (left && !out->failed) {
        pz_text_add(out, REPLACEMENT_CHARACTER); /* so that its line counts, if it starts one */
        pz_fail(error, PZ_INVALID,
                "byte %zu (0x%02X), on line %zu, starts no valid character of %s; name the "
                "file's own encoding with ?charset=",
                bytes.size - left + 1, (uint8_t)*input, last_line_number(pz_text_span(out)),
                from->name);
    }
    return out->failed ? PZ_NO_MEMORY : left ? PZ_INVALID : PZ_OK;
}

/* UTF-16 shows in its byte order mark, or in its ASCII, where every other byte is zero. */
static bool looks_like_utf16(pz_span bytes, bool is_big_endian) {
    const uint8_t *data = (const uint8_t *)bytes.data;
    size_t units = (bytes.size < SAMPLE_SIZE ? bytes.size : SAMPLE_SIZE) / 2;
    size_t ascii = 0;
    for (size_t i = 0; i < units; i++) {
        int unit = data[2 * i + !is_big_endian] << 8 | data[2 * i + is_big_endian];
        if (i == 0 && unit == BYTE_ORDER_MARK) {
            return true;
        }
        ascii += unit < 0x80;
    }
    return ascii > units / 2;
}

static pz_status check_no_nul(pz_span text, pz_error *error) {
    const char *nul = text.size ? memchr(text.data, '\0', text.size) : NULL;
    if (!nul) {
        return PZ_OK;
    }
    return pz_fail(error, PZ_INVALID,
                   "line %zu has a zero byte, so the file is not text; save it as UTF-8 text",
                   last_line_number((pz_span){text.data, (size_t)(nul - text.data) + 1}));
}

static pz_status decode_as(pz_span bytes, const encoding *from, pz_text *copy, pz_span *text,
                           pz_error *error) {
    pz_status status = convert(bytes, from, copy, error);
    *text = pz_span_skip_bom(pz_text_span(copy));
    return status == PZ_OK ? check_no_nul(*text, error) : status;
}

static pz_status decode_default(pz_span bytes, pz_text *copy, pz_span *text, pz_error *error) {
    bool is_little_endian = looks_like_utf16(bytes, false);
    if (is_little_endian || looks_like_utf16(bytes, true)) {
        if (bytes.size % 2) {
            return pz_fail(
                error, PZ_INVALID,
                "the file looks like UTF-16, but ends in half a character; save it as UTF-8");
        }
        return decode_as(bytes, is_little_endian ? &utf16_little : &utf16_big, copy, text, error);
    }
    *text = pz_span_skip_bom(bytes);
    return pz_span_is_text(*text) ? PZ_OK : decode_as(*text, &windows_1252, copy, text, error);
}

/* glibc's iconv lets through code points above U+10FFFF. */
static pz_status check_unicode(pz_span text, pz_error *error) {
    pz_lines lines = {text};
    for (pz_span line; pz_lines_next(&lines, &line);) {
        if (!pz_span_is_text(line)) {
            return pz_fail(error, PZ_INVALID,
                           "line %zu has a character outside Unicode; name the file's own "
                           "encoding with ?charset=",
                           lines.number);
        }
    }
    return PZ_OK;
}

pz_status charset_decode(pz_span bytes, const char *charset, pz_text *copy, pz_span *text,
                         pz_error *error) {
    if (!charset) {
        return decode_default(bytes, copy, text, error);
    }
    pz_status status = decode_as(bytes, &(encoding){charset}, copy, text, error);
    return status == PZ_OK ? check_unicode(*text, error) : status;
}
