/* A student's minesweeper board beside the right one. */
#ifndef GRADER_PICTURE_BOARD_H
#define GRADER_PICTURE_BOARD_H

#include "grader/batch/pictures/frame.h"

/* False, with nothing written, if the input cannot be read. */
bool board_picture_draw(const wrong_answer *answer, pz_text *out);

#endif
