/* Between a list of files and a folder on disk. */
#ifndef GRADER_FOLDER_H
#define GRADER_FOLDER_H

#include "grader/process/run_as_user.h"
#include "grader/submission/files/file_list.h"

/* Adds a folder's plain files, or one file. Links within a student's folder are left out, since
 * the grader may read what the student may not. */
bool folder_read(const char *path, file_list *files, pz_judgement *refusal);

/* Makes a new folder of the files, which belongs to `owner` unless that is NULL. */
bool folder_write(const char *path, const file_list *files, const run_as_user *owner,
                  pz_judgement *refusal);

/* Removes all that it can, and follows no link. */
void folder_remove(const char *path);

#endif
