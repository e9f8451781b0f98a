/* Skips over strings, in which a comment cannot start, and blanks out comments. */
#include "grader/submission/finding/comments.h"

#include <string.h>

static bool starts(const char *text, const char *mark) {
    return mark && strncmp(text, mark, strlen(mark)) == 0;
}

static size_t block_comment_size(const char *text, const comment_syntax *syntax) {
    size_t size = strlen(syntax->open);
    for (size_t depth = 1; depth > 0 && text[size];) {
        if (starts(text + size, syntax->close)) {
            depth--;
            size += strlen(syntax->close);
        } else if (syntax->nests && starts(text + size, syntax->open)) {
            depth++;
            size += strlen(syntax->open);
        } else {
            size++;
        }
    }
    return size;
}

static bool is_tripled(const char *text) {
    return starts(text, "\"\"\"") || starts(text, "'''");
}

/* A plain string ends with its line, so that a stray quote misleads no further. */
static size_t string_size(const char *text) {
    size_t quotes = is_tripled(text) ? 3 : 1, size = quotes;
    bool spans_lines = quotes > 1 || *text == '`';
    while (text[size] && (spans_lines || text[size] != '\n')) {
        if (strncmp(text + size, text, quotes) == 0) {
            return size + quotes;
        }
        size += text[size] == '\\' && text[size + 1] ? 2 : 1;
    }
    return size;
}

/* An apostrophe is also a prime, a lifetime or a digit separator. Only '"' could mislead. */
static size_t code_size(const char *text, const comment_syntax *syntax) {
    if (strchr(syntax->quotes, *text)) {
        return string_size(text);
    }
    if (starts(text, "'\\\"'")) {
        return 4;
    }
    return starts(text, "'\"'") ? 3 : 1;
}

static size_t comment_size(const char *text, const comment_syntax *syntax, bool starts_statement) {
    if (starts(text, syntax->line)) {
        return strcspn(text, "\n");
    }
    if (starts(text, syntax->open)) {
        return block_comment_size(text, syntax);
    }
    return syntax->has_docstrings && starts_statement && is_tripled(text) ? string_size(text) : 0;
}

const char *without_comments(scratch *memory, pz_span source, const comment_syntax *syntax) {
    char *code = scratch_allocate(memory, source.size + 1, 1);
    if (!code) {
        return "";
    }
    for (size_t i = 0; i < source.size; i++) {
        code[i] = (char)(source.data[i] ? source.data[i] : ' ');
    }
    bool starts_line = true;
    int open_brackets = 0;
    for (char *at = code; *at;) {
        size_t size = comment_size(at, syntax, starts_line && open_brackets == 0);
        if (size == 0) {
            starts_line = *at == '\n' || (starts_line && strchr(" \t", *at));
            open_brackets += (strchr("([{", *at) != NULL) - (strchr(")]}", *at) != NULL);
            at += code_size(at, syntax);
        }
        for (; size > 0; size--, at++) {
            *at = *at == '\n' ? '\n' : ' ';
        }
    }
    return code;
}
