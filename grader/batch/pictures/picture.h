/* An SVG picture of a wrong answer to a maze or minesweeper case. */
#ifndef GRADER_PICTURE_H
#define GRADER_PICTURE_H

#include "api/grading/grading.h"

/* Appends it, with the first wrong step marked. False if the exercise has no picture. */
bool picture_draw(const graded_case *failed, pz_span input, pz_span output, pz_text *out);

#endif
