/* Deriving, reading and hashing join codes. Stored sessions depend on all three. */
#include "api/base/join_code.h"

#include <ctype.h>
#include <string.h>

/* Without 0, O, 1, I, L and U, which people confuse with each other or with V. */
static const char symbols[] = "23456789ABCDEFGHJKMNPQRSTVWXYZ";
enum { SYMBOL_COUNT = sizeof symbols - 1 };

join_code join_code_of(const session_ticket *creator) {
    uint8_t hash[2 * JOIN_CODE_SIZE];
    keyed_hash(pz_span_of(creator->id), pz_span_of("join code"), hash);
    join_code code = {{0}};
    for (size_t i = 0; i < JOIN_CODE_SIZE; i++) {
        code.text[i] = symbols[(hash[2 * i] << 8 | hash[2 * i + 1]) % SYMBOL_COUNT];
    }
    return code;
}

bool join_code_read(pz_span text, join_code *out) {
    *out = (join_code){{0}};
    size_t size = 0;
    for (size_t i = 0; i < text.size; i++) {
        int symbol = toupper((unsigned char)text.data[i]);
        if (isspace(symbol) || symbol == '-') {
            continue;
        }
        if (size == JOIN_CODE_SIZE || !memchr(symbols, symbol, SYMBOL_COUNT)) {
            return false;
        }
        out->text[size++] = (char)symbol;
    }
    return size == JOIN_CODE_SIZE;
}

session_key join_code_key(const char *kind_name, const join_code *code) {
    session_key key = {{0}};
    keyed_hash(pz_span_of(code->text), pz_span_of(kind_name), key.bytes);
    return key;
}
