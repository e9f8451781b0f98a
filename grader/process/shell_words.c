/* Quotes as a POSIX shell reads: within single quotes only the quote itself is special. */
#include "grader/process/shell_words.h"

#include <string.h>

void shell_add_word(pz_text *out, const char *word) {
    static const char plain[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+,-./:=@_";
    if (word[0] && word[strspn(word, plain)] == '\0') {
        pz_text_printf(out, " %s", word);
        return;
    }
    pz_text_add(out, " '");
    for (; *word; word++) {
        pz_text_add_span(out, *word == '\'' ? pz_span_of("'\\''") : (pz_span){word, 1});
    }
    pz_text_add_char(out, '\'');
}
