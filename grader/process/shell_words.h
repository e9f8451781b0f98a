/* Writes a command for someone to paste into a shell. */
#ifndef GRADER_SHELL_WORDS_H
#define GRADER_SHELL_WORDS_H

#include "core/base/text.h"

/* Appends a space and the word, in quotes if a shell would otherwise change it. */
void shell_add_word(pz_text *out, const char *word);

#endif
