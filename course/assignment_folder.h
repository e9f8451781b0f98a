/* The assignment files of one folder, for a server, which runs no code. */
#ifndef COURSE_ASSIGNMENT_FOLDER_H
#define COURSE_ASSIGNMENT_FOLDER_H

#include "course/assignment_file.h"

/* Starts zeroed. */
typedef struct {
    const assignment **tasks; /* in the order of their paths, and then NULL */
    assignment_file **files;
    size_t count;
} assignment_folder;

/* Reads each *.yaml and *.yml, and the assignment.yaml of each subfolder. Refuses one that cannot
 * be judged from outputs alone, or whose name is taken. Free it in either case. */
pz_status assignment_folder_read(assignment_folder *folder, const char *path, pz_error *error);
void assignment_folder_free(assignment_folder *folder);

#endif
