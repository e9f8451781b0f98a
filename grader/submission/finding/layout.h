/* Where a part lies within a submission, and what it looks like with the instructor's files. */
#ifndef GRADER_LAYOUT_H
#define GRADER_LAYOUT_H

#include "grader/submission/files/file_list.h"
#include "grader/submission/languages.h"

/* The folder `wanted`, however many folders are around it and in any letter case; or, if `wanted`
 * is NULL, the one folder that is around everything. NULL with a refusal if it is not clear. */
const char *layout_find_folder(const file_list *students, const char *wanted,
                               pz_judgement *refusal);

bool layout_has_language_folders(const file_list *included);

/* The student's files, with those of `included` that are meant for the language (which may be
 * NULL) laid over `folder`. */
file_list layout_combine(const file_list *students, const file_list *included, const char *folder,
                         const language *written_in);

#endif
