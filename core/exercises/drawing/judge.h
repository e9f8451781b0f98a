/* The checker of `checkerboard-drawing`. */
#ifndef PZ_EXERCISES_DRAWING_JUDGE_H
#define PZ_EXERCISES_DRAWING_JUDGE_H

#include "core/exercises/exercise.h"

/* An exercise's `check`. It accepts any shapes that make the right picture. */
pz_status pz_drawing_check(pz_allocator *scratch, pz_scanner *in, pz_span output,
                           pz_judgement *judgement);

#endif
