/* Finds where a prompt ends. */
#include "core/exercises/prompts.h"

#include <string.h>

#include "core/exercises/scanner.h"

static const char *const opening_words[] = {"choose", "enter", "give",    "how",  "input",
                                            "please", "type",  "welcome", "what", "which"};

/* A `?` is also a cell of a minesweeper board, so it ends a prompt only in a word that is no row.
 */
static size_t size_to_last_mark(pz_span line) {
    static const char cells[] = "B12345678EFMWX?";
    size_t size = 0;
    bool may_be_row = true;
    for (size_t i = 0; i < line.size; i++) {
        char byte = line.data[i];
        bool is_mark = byte == ':' || byte == '>' || byte == '=' || (byte == '?' && !may_be_row);
        size = is_mark ? i + 1 : size;
        may_be_row =
            is_mark || byte == ' ' || (may_be_row && memchr(cells, byte, sizeof cells - 1));
    }
    return size;
}

static bool opens_like_a_prompt(pz_span text) {
    pz_span word = pz_take_word(&text);
    for (size_t i = 0; i < PZ_COUNT(opening_words); i++) {
        if (pz_span_is_like(word, opening_words[i])) {
            return true;
        }
    }
    return false;
}

/* Whether the text has the first word of the line, and as many words. */
static bool is_shaped_like(pz_span text, pz_span line) {
    pz_span word = pz_take_word(&line);
    if (text.size < word.size || memcmp(text.data, word.data, word.size) != 0 ||
        pz_take_word(&text).size != word.size) {
        return false;
    }
    while (text.size && line.size) {
        pz_take_word(&text);
        pz_take_word(&line);
    }
    return !text.size && !line.size;
}

pz_span pz_prompt_of(pz_span line, pz_span answer) {
    enum { LONGEST_UNMARKED = 200 }; /* a sentence or two; it bounds the search for its end */
    size_t size = size_to_last_mark(line);
    if (!opens_like_a_prompt(pz_span_trim(pz_span_after(line, size)))) {
        return (pz_span){line.data, size};
    }
    pz_scanner right = pz_scanner_of(answer);
    bool has_answer = pz_scan_line(&right);
    for (; has_answer && size < line.size && size < LONGEST_UNMARKED; size++) {
        if (is_shaped_like(pz_span_after(line, size), right.line)) {
            return (pz_span){line.data, size};
        }
    }
    return line;
}

void pz_strip_prompts(pz_text *out, pz_span output, pz_span answer) {
    pz_scanner lines = pz_scanner_of(output);
    for (size_t number = 1; pz_scan_line(&lines); number = lines.number) {
        pz_text_repeat(out, '\n', lines.number - number);
        pz_text_add_span(out, pz_span_after(lines.line, pz_prompt_of(lines.line, answer).size));
    }
}
