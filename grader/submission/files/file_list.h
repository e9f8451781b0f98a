/* Files held in memory. A list has no links, and no path that leads out of its folder, so it can
 * be written anywhere; and no program that the grader runs can change it. */
#ifndef GRADER_FILE_LIST_H
#define GRADER_FILE_LIST_H

#include "core/exercises/verdict.h"
#include "grader/submission/scratch.h"

/* Far above any coursework, and small enough to write out again for each part. */
enum { MAX_FILES = 5000, MAX_FILE_MIB = 64, MAX_FILE_BYTES = MAX_FILE_MIB << 20 };

typedef struct {
    const char *path;
    pz_span content; /* ends in an uncounted NUL */
    bool is_executable;
    bool is_instructors;
} stored_file;

/* Starts as `{.memory = memory}`, which owns all of it. */
typedef struct {
    scratch *memory;
    bool is_instructors;
    stored_file *items;
    size_t count, capacity, bytes;
} file_list;

/* Whether the path is in what editors, archivers and build tools leave behind. */
bool is_litter(const char *path);

/* Refuses if one more file of that size would pass a limit. */
bool file_list_has_room(const file_list *files, const char *path, size_t size,
                        pz_judgement *refusal);

/* Copies the content, unless it is a student's compiled program. */
void file_list_add_copy(file_list *files, const char *path, pz_span content, bool is_executable);

/* Shares the content. It takes the place of a file with the same path. */
void file_list_put(file_list *files, stored_file file);

stored_file *file_list_find(const file_list *files, const char *path);
void file_list_sort(file_list *files);

#endif
