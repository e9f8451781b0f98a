/* Reads a folder in the Kattis problem package format. */
#ifndef COURSE_PACKAGES_PACKAGE_FOLDER_H
#define COURSE_PACKAGES_PACKAGE_FOLDER_H

#include "api/grading/packages/package.h"
#include "course/source.h"

/* Whether it is a folder with a problem.yaml or a data/secret. */
bool is_package_folder(const char *path);

/* Reads all of its cases into the pool of `from`. It refuses, by the package's own file, what it
 * cannot understand or does not support. Other faults are left in the package's `fault`. */
const problem_package *package_folder_read(source *from, const char *path);

#endif
