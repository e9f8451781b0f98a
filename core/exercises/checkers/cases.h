/* The cases of the exercise `checkers-moves`. */
#ifndef PZ_EXERCISES_CHECKERS_CASES_H
#define PZ_EXERCISES_CHECKERS_CASES_H

#include "core/exercises/exercise.h"

extern const pz_case pz_checkers_moves_cases[];

#endif
