/* Lets a Java driver without a package use a student's classes that have one. */
#ifndef GRADER_JAVA_PACKAGES_H
#define GRADER_JAVA_PACKAGES_H

#include "grader/submission/finding/find_program.h"

/* Moves the instructor's files that have no package into that of the student's classes which they
 * use. Refuses if those are in several. Any other program stays as it is. */
bool java_packages_join(found_program *program, pz_judgement *refusal);

#endif
