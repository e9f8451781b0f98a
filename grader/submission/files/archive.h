/* Reads a .zip, .tar or .tar.gz into a list of files. */
#ifndef GRADER_ARCHIVE_H
#define GRADER_ARCHIVE_H

#include "grader/submission/files/file_list.h"

/* By its name. */
bool is_archive(const char *path);

/* Leaves out links and devices, and refuses a path that leads outside. */
bool archive_unpack(const char *path, file_list *files, pz_judgement *refusal);

#endif
