/* Checks a player's name, or makes one fit. */
#include "api/http/player_name.h"

#include <string.h>

static const struct {
    uint32_t first, last;
} refused[] = {
    {0x00, 0x1F},     {0x7F, 0x9F},     /* control characters */
    {0x2028, 0x202E}, {0x2066, 0x2069}, /* line separators, and overrides of direction */
    {0xFFFE, 0xFFFF},                   /* XML has no way to write these */
};

static bool is_refused(uint32_t character) {
    for (size_t i = 0; i < PZ_COUNT(refused); i++) {
        if (character >= refused[i].first && character <= refused[i].last) {
            return true;
        }
    }
    return false;
}

/* A byte that is not UTF-8 gives 0. */
static uint32_t take_character(pz_span *rest) {
    uint32_t character = 0;
    size_t size = pz_utf8_decode(*rest, &character);
    *rest = pz_span_after(*rest, size ? size : 1);
    return size ? character : 0;
}

bool label_is_valid(const char *field_name, pz_span label, size_t most, problem *fault) {
    size_t count = 0;
    for (pz_span rest = label; rest.size; count++) {
        uint32_t character = take_character(&rest);
        if (is_refused(character)) {
            return refuse(fault, PROBLEM_INVALID, field_name,
                          "%s has the control character U+%04X, but must be plain text on one line",
                          field_name, (unsigned)character);
        }
    }
    if (count > most) {
        return refuse(fault, PROBLEM_INVALID, field_name,
                      "%s has %zu characters, but may have at most %zu", field_name, count, most);
    }
    return pz_span_trim(label).size > 0 ||
           refuse(fault, PROBLEM_INVALID, field_name,
                  "%s is blank; give one, or leave the field out", field_name);
}

bool player_name_is_valid(pz_span name, problem *fault) {
    return label_is_valid("name", name, MAX_NAME_CHARACTERS, fault);
}

pz_span player_name_from(pz_span text, char buffer[MAX_NAME_SIZE]) {
    size_t used = 0;
    for (size_t count = 0; text.size && count < MAX_NAME_CHARACTERS; count++) {
        pz_span kept = text;
        bool is_blanked = is_refused(take_character(&text));
        kept = is_blanked ? pz_span_of(" ") : (pz_span){kept.data, kept.size - text.size};
        memcpy(buffer + used, kept.data, kept.size);
        used += kept.size;
    }
    pz_span name = pz_span_trim((pz_span){buffer, used});
    return name.size ? name : pz_span_of(DEFAULT_PLAYER_NAME);
}
