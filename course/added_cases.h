/* Reads a folder of the instructor's own inputs. */
#ifndef COURSE_ADDED_CASES_H
#define COURSE_ADDED_CASES_H

#include "api/grading/assignments.h"
#include "course/source.h"

/* Returns its `*.in` files in the order of their names, and then {0}. Each is valid for the
 * exercise, and has plain lines like a generated case. A refusal names that `line` of `from`. */
const fixed_case *added_cases_read(source *from, size_t line, const char *folder,
                                   const pz_exercise *exercise);

#endif
