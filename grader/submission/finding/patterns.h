/* Searches code with the regular expressions of the table of languages. */
#ifndef GRADER_PATTERNS_H
#define GRADER_PATTERNS_H

#include "grader/submission/scratch.h"

/* What that group (0 for the whole, at most 2) holds in each match. */
word_list pattern_find_all(scratch *memory, const char *pattern, size_t group, const char *code);

bool pattern_is_in(scratch *memory, const char *pattern, const char *code);

/* Whether the code has the word, and not just as a part of a longer name. */
bool has_word(const char *code, pz_span word);

#endif
