/* The check of an exercise that has one right output. */
#ifndef PZ_EXERCISES_COMPARE_H
#define PZ_EXERCISES_COMPARE_H

#include "core/exercises/verdict.h"

/* Judges by the first difference in words, and leaves `judgement` alone if there is none. */
void pz_compare_outputs(pz_span right_output, pz_span output, pz_judgement *judgement);

#endif
