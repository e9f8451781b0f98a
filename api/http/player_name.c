/* Checks a player's name. */
#include "api/http/player_name.h"

static const struct {
    uint32_t first, last;
} refused[] = {
    {0x00, 0x1F},     {0x7F, 0x9F},     /* control characters */
    {0x2028, 0x202E}, {0x2066, 0x2069}, /* line separators, and overrides of direction */
    {0xFFFE, 0xFFFF},                   /* XML has no way to write these */
};

bool player_name_is_valid(pz_span name, problem *fault) {
    size_t count = 0;
    for (pz_span rest = name; rest.size; count++) {
        uint32_t character = 0;
        size_t size = pz_utf8_decode(rest, &character);
        rest = pz_span_after(rest, size ? size : 1);
        for (size_t i = 0; i < PZ_COUNT(refused); i++) {
            if (character >= refused[i].first && character <= refused[i].last) {
                return refuse(fault, PROBLEM_INVALID, "name",
                              "name has the control character U+%04X, but must be plain text on "
                              "one line",
                              (unsigned)character);
            }
        }
    }
    if (count > MAX_NAME_CHARACTERS) {
        return refuse(fault, PROBLEM_INVALID, "name",
                      "name has %zu characters, but may have at most %d", count,
                      MAX_NAME_CHARACTERS);
    }
    return pz_span_trim(name).size > 0 || refuse(fault, PROBLEM_INVALID, "name",
                                                 "name is blank; give one, or leave the field out");
}
