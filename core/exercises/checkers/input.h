/* The input of the exercise `checkers-moves`: a position, drawn as text. */
#ifndef PZ_EXERCISES_CHECKERS_INPUT_H
#define PZ_EXERCISES_CHECKERS_INPUT_H

#include "core/base/text.h"
#include "core/checkers/position.h"
#include "core/exercises/scanner.h"

/* Returns false after a fault. */
bool pz_expect_checkers_position(pz_scanner *in, pz_checkers_position *position);

void pz_write_checkers_input(const pz_checkers_position *position, pz_text *input);

#endif
