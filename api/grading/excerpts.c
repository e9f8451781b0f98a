/* Picks the lines of a text that are worth showing, and lays them out. */
#include "api/grading/excerpts.h"

#include <ctype.h>
#include <string.h>

#include "core/exercises/spelling.h"

#define INDENT "      "

enum { DEFAULT_LINE_BYTES = 100 };

static size_t count_lines(pz_span text) {
    size_t count = 0;
    for (; text.size; count++) {
        pz_span_cut(&text, '\n');
    }
    return count;
}

pz_span last_lines(pz_span text, size_t count) {
    for (size_t left = count_lines(text); left > count; left--) {
        pz_span_cut(&text, '\n');
    }
    return text;
}

static void write_line(pz_span line, size_t focus, size_t most, pz_text *out) {
    line.size -= line.size && line.data[line.size - 1] == '\r';
    if (line.size > most && focus > most / 2) {
        pz_text_add(out, "...");
        line = pz_span_after(line, (size_t)pz_excerpt_size(line, (int)(focus - most / 2)));
    }
    pz_span shown = {line.data, (size_t)pz_excerpt_size(line, (int)most)};
    pz_spell_out(out, shown);
    pz_text_add(out, shown.size < line.size ? "...\n" : "\n");
}

static void write_gap(size_t count, const char *which, pz_text *out) {
    if (count) {
        pz_text_printf(out, INDENT "(%zu %s line%s)\n", count, which, pz_plural(count));
    }
}

void excerpt_write(pz_span text, excerpt_style style, pz_text *out) {
    size_t count = count_lines(text);
    /* Lines count from 0 here. A focus at the very end is on the line after the last. */
    size_t focused =
        style.focus < text.size ? count_lines((pz_span){text.data, style.focus + 1}) - 1 : count;
    size_t shown = count < style.most_lines ? count : style.most_lines;
    size_t first = focused > shown / 2 ? focused - shown / 2 : 0;
    first = first + shown > count ? count - shown : first;

    write_gap(first, "earlier", out);
    pz_span rest = last_lines(text, count - first);
    for (size_t i = first; i < first + shown; i++) {
        size_t start = text.size - rest.size;
        if (style.is_numbered) {
            pz_text_printf(out, "  %c %4zu | ", style.marks_focus && i == focused ? '>' : ' ',
                           i + 1);
        } else {
            pz_text_add(out, INDENT);
        }
        write_line(pz_span_cut(&rest, '\n'), i == focused ? style.focus - start : 0,
                   style.line_bytes ? style.line_bytes : DEFAULT_LINE_BYTES, out);
    }
    write_gap(count - first - shown, "more", out);
    if (count == 0) {
        pz_text_add(out, INDENT "(nothing)\n");
    } else if (style.marks_focus && focused == count) {
        pz_text_add(out, "  >   (it ends here)\n");
    }
}

/* Moves `at` to the start of a word, and returns the word's size. */
static size_t find_word(pz_span text, size_t *at) {
    while (*at < text.size && isspace((unsigned char)text.data[*at])) {
        ++*at;
    }
    size_t end = *at;
    while (end < text.size && !isspace((unsigned char)text.data[end])) {
        end++;
    }
    return end - *at;
}

void find_difference(pz_span a, pz_span b, size_t *in_a, size_t *in_b) {
    *in_a = a.size - pz_span_skip_bom(a).size;
    *in_b = b.size - pz_span_skip_bom(b).size;
    for (;;) {
        size_t size = find_word(a, in_a);
        if (find_word(b, in_b) != size || size == 0 ||
            memcmp(a.data + *in_a, b.data + *in_b, size) != 0) {
            return;
        }
        *in_a += size;
        *in_b += size;
    }
}
