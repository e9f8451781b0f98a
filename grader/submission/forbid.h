/* A part's `forbid`: texts that a student's source must not hold outside comments. */
#ifndef GRADER_FORBID_H
#define GRADER_FORBID_H

#include "grader/submission/finding/find_program.h"

/* Looks at the student's files that the program uses. */
bool forbid_check_program(const char *const *texts, const found_program *program,
                          pz_judgement *refusal);

/* Looks at all the student's source in the folder, for when the program's files are not known. */
bool forbid_check_folder(const char *const *texts, const file_list *files, const char *folder,
                         pz_judgement *refusal);

#endif
