/* Reads a package's problem.yaml, and finds the output validators that it asks for. */
#ifndef COURSE_PACKAGES_METADATA_H
#define COURSE_PACKAGES_METADATA_H

#include "course/packages/reader.h"

/* Keys that do not bear on the judging are ignored. */
bool metadata_read(package_reader *self);

#endif
