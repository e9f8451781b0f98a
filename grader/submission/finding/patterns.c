/* POSIX regular expressions, in which ^ is the start of any line. */
#include "grader/submission/finding/patterns.h"

#include <ctype.h>
#include <regex.h>
#include <string.h>

word_list pattern_find_all(scratch *memory, const char *pattern, size_t group, const char *code) {
    word_list found = {0};
    regex_t compiled;
    if (regcomp(&compiled, pattern, REG_EXTENDED | REG_NEWLINE) != 0) {
        memory->failed = true;
        return found;
    }
    regoff_t end = (regoff_t)strlen(code);
    regmatch_t groups[3] = {{0, end}};
    while (regexec(&compiled, code, PZ_COUNT(groups), groups, REG_STARTEND) == 0) {
        pz_span text = {code + groups[group].rm_so,
                        (size_t)(groups[group].rm_eo - groups[group].rm_so)};
        words_add(memory, &found, scratch_copy(memory, text).data);
        groups[0] = (regmatch_t){groups[0].rm_eo, end};
    }
    regfree(&compiled);
    return found;
}

bool pattern_is_in(scratch *memory, const char *pattern, const char *code) {
    return pattern_find_all(memory, pattern, 0, code).count > 0;
}

static bool is_in_name(char character) {
    return isalnum((unsigned char)character) || character == '_';
}

bool has_word(const char *code, pz_span word) {
    const char *end = code + strlen(code), *at = code;
    for (; word.size > 0 && (at = memmem(at, (size_t)(end - at), word.data, word.size)); at++) {
        if ((at == code || !is_in_name(at[-1])) && !is_in_name(at[word.size])) {
            return true;
        }
    }
    return false;
}
