/* The languages that an assignment may name, and their codes in problem packages. */
#ifndef COURSE_LANGUAGES_H
#define COURSE_LANGUAGES_H

#include "course/names.h"

enum { LANGUAGE_COUNT = 8 };

/* Both are name_readers that ignore their `list`. */
name_reader language_name_at, language_code_at;

/* Sets `names` to those that have a subfolder in `folder`, and then NULL. The subfolders are called
 * as `folder_name_at` says. Returns their count. */
size_t languages_with_folders(const char *folder, name_reader *folder_name_at,
                              const char *names[LANGUAGE_COUNT + 1]);

#endif
