/* Copies a text, and looks for a constant at each pair of opening braces. */
#include "course/packages/constants.h"

#include <string.h>

static bool take(pz_span *text, const char *start) {
    size_t size = strlen(start);
    bool is_there = text->size >= size && memcmp(text->data, start, size) == 0;
    *text = pz_span_after(*text, is_there ? size : 0);
    return is_there;
}

/* The value of the constant with which the text starts, or NULL. */
static const char *take_constant(const char *const *constants, pz_span *text) {
    for (; constants && *constants && *text->data == '{'; constants += 2) {
        pz_span rest = *text;
        if (take(&rest, "{{") && take(&rest, constants[0]) && take(&rest, "}}")) {
            *text = rest;
            return constants[1];
        }
    }
    return NULL;
}

void constants_expand(const char *const *constants, pz_span text, pz_text *out) {
    while (text.size) {
        const char *value = take_constant(constants, &text);
        if (value) {
            pz_text_add(out, value);
        } else {
            pz_text_add_char(out, *text.data);
            text = pz_span_after(text, 1);
        }
    }
}
