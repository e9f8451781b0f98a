/* Fills in a package's constants, which its files write as {{name}}. */
#ifndef COURSE_PACKAGES_CONSTANTS_H
#define COURSE_PACKAGES_CONSTANTS_H

#include "core/base/text.h"

/* Appends the text. `constants` are those of a problem_package. An unknown name stays as it is. */
void constants_expand(const char *const *constants, pz_span text, pz_text *out);

#endif
