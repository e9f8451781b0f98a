/* The files of a students' kit, held in memory until all of them are known to be fit for it. */
#ifndef GRADER_KIT_H
#define GRADER_KIT_H

#include "api/grading/assignments.h"
#include "grader/submission/files/file_list.h"

/* Whatever takes one and returns false has set its `refusal`. */
typedef struct {
    const assignment *task;
    const char *course; /* the absolute path of its file's folder; NULL if it has no file */
    scratch *memory;
    file_list files;
    word_list copied; /* the instructor's files and folders of which it has a copy */
    pz_judgement refusal;
} kit;

/* Copies the content. */
void kit_add(kit *self, const char *path, pz_span content);

/* Adds STEM.md and STEM.html, and frees `markdown`. */
bool kit_add_document(kit *self, const char *stem, const char *title, pz_text *markdown);

/* Copies a file or a folder, if it is there. Refuses a file that is, or is a link to, a solution or
 * a secret case. */
bool kit_copy(kit *self, const char *path, const char *target);

/* Like "samples/bst". */
const char *kit_path(kit *self, const char *folder, const assignment_part *part);

/* Only a package without samples has none. */
bool has_practice_cases(const assignment_part *part);

/* Whether it has a file below that folder, whose path ends in a slash. */
bool kit_has_folder(const kit *self, const char *folder);

#endif
