/* The parts of a relative path. A folder's path is empty or ends in a slash. */
#ifndef GRADER_PATHS_H
#define GRADER_PATHS_H

#include "grader/submission/scratch.h"

/* Of "src/tree.c": "tree.c", "tree", ".c" and "src/". */
const char *path_name(const char *path);
pz_span path_stem(const char *path);
const char *path_extension(const char *path);
const char *path_folder(scratch *memory, const char *path);

size_t path_depth(const char *path);
bool path_is_in(const char *path, const char *folder);

/* By whole names: "src/tree.c" ends with "tree.c", but not with "ee.c". */
bool path_ends_with(const char *path, const char *ending);

/* Without ".", ".." and doubled or final slashes; a backslash counts as a slash. NULL if the path
 * is absolute or leads out of the folder in which it starts. */
const char *path_normalize(scratch *memory, const char *path);

/* Whether the name fits one of the shell patterns, in any letter case. */
bool name_matches(pz_span name, const char *const *patterns);

#endif
