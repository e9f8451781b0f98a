/* Reads a package's data/sample and data/secret, with their groups. */
#ifndef COURSE_PACKAGES_TEST_DATA_H
#define COURSE_PACKAGES_TEST_DATA_H

#include "course/packages/reader.h"

/* Sets the package's `samples` and `cases`, each in the order of their paths. */
bool test_data_read(package_reader *self);

#endif
