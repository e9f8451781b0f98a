/* Makes the source files of a problem package ready to build. */
#ifndef GRADER_PACKAGE_FILES_H
#define GRADER_PACKAGE_FILES_H

#include "grader/submission/files/file_list.h"

/* Fills the package's constants, which may be NULL, into each file that is text. */
void package_files_expand(file_list *files, const char *const *constants);

/* Adds the files of a package's include/ to `out`, in a subfolder for each of our languages: from
 * the folder with that language's code, or else from default/. */
void package_files_sort_by_language(const file_list *include, file_list *out);

#endif
