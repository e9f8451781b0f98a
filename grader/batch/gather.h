/* Makes one submission of a student's entries. */
#ifndef GRADER_GATHER_H
#define GRADER_GATHER_H

#include "grader/batch/roster.h"
#include "grader/submission/files/file_list.h"

/* False if the one entry can be graded where it lies. */
bool needs_gathering(const student *one);

/* Writes a new folder of the files as the student named them, with their archives unpacked. Rival
 * versions get PZ_GRADER_ERROR, since only the instructor can choose. */
bool gather(scratch *memory, const student *one, const char *folder, pz_judgement *refusal);

#endif
