/* A part's source files in one language, and which of them needs which. */
#ifndef GRADER_SOURCES_H
#define GRADER_SOURCES_H

#include "grader/submission/files/file_list.h"
#include "grader/submission/languages.h"

/* The work is quadratic, since each source is compared with every other. */
enum { MAX_SOURCES = 500 };

/* In order of strength. */
typedef enum { NEEDS_NOT, NEEDS_LINKED, NEEDS_INCLUDED } need;

typedef struct {
    const stored_file *file;
    const char *code; /* without comments */
    bool is_header, has_main;
    bool is_in_folder;        /* An #include may reach outside the part's folder. */
    need *needs;              /* of each source, directly */
    word_list header_folders; /* in which its #includes were found */
} source_file;

typedef struct {
    const language *written_in;
    const char *folder;
    file_list files; /* all that is laid out, whether source or not */
    source_file *items;
    size_t count;
} source_set;

/* Fills in `items` and `count` from the other members. */
bool sources_read(source_set *sources, pz_judgement *refusal);

/* Sets `reached` for `start`, and for all that it needs at least that strongly, at any depth. */
void sources_reach(const source_set *sources, size_t start, need least, bool *reached);

/* The package or module that the file says it is in, or NULL. */
const char *source_module(const source_set *sources, size_t index);

/* The file's path from the part's folder. */
const char *source_path(const source_set *sources, size_t index);
const char *path_from_folder(const source_set *sources, const char *path);

#endif
