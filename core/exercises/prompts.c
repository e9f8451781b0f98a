/* Finds where a prompt ends. */
#include "core/exercises/prompts.h"

#include <string.h>

#include "core/exercises/scanner.h"

static const char *const opening_words[] = {"choose", "enter", "give",    "how",  "input",
                                            "please", "type",  "welcome", "what", "which"};

/* A `?` is also a cell of a minesweeper board, so it ends a prompt only after a word in lower case,
 * or as in `N? 5`. */
static size_t size_to_last_mark(pz_span line) {
    size_t size = 0;
    bool has_lower_case = false;
    for (size_t i = 0; i < line.size; i++) {
        char byte = line.data[i];
        bool follows_one_letter = i == size + (size > 0) + 1 && i + 1 < line.size &&
                                  line.data[i + 1] == ' ' && line.data[i - 1] != ' ';
        has_lower_case |= byte >= 'a' && byte <= 'z';
        if (byte == ':' || byte == '>' || byte == '=' ||
            (byte == '?' && (has_lower_case || follows_one_letter))) {
            size = i + 1;
            has_lower_case = false;
        }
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
