/* A student's visits and path in a maze, as far as the first wrong step. */
#ifndef GRADER_PICTURE_MAZE_H
#define GRADER_PICTURE_MAZE_H

#include "grader/batch/pictures/frame.h"

/* False, with nothing written, if the input cannot be read. */
bool maze_picture_draw(const wrong_answer *answer, pz_text *out);

#endif
