/* The check of an exercise that has one right output. */
#ifndef PZ_EXERCISES_COMPARE_H
#define PZ_EXERCISES_COMPARE_H

#include "core/exercises/verdict.h"

/* Judges by the first difference in words, and leaves `judgement` alone if there is none. */
void pz_compare_outputs(pz_span right_output, pz_span output, pz_judgement *judgement);

/* The first pair of lines that differ. A span is empty where its output has ended. */
typedef struct {
    size_t index; /* among the lines that are not blank, from 0 */
    pz_span wanted, came;
    pz_span rest; /* of the right output, after `wanted` */
} pz_difference;

pz_difference pz_find_difference(pz_span right_output, pz_span output);

#endif
