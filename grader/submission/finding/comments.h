/* Tells code from comments. */
#ifndef GRADER_COMMENTS_H
#define GRADER_COMMENTS_H

#include "grader/submission/languages.h"
#include "grader/submission/scratch.h"

/* A copy with spaces for comments and NULs. Strings stay, and so does every line's number. */
const char *without_comments(scratch *memory, pz_span source, const comment_syntax *syntax);

#endif
