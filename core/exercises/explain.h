/* Judges an output as an assignment file does, with a message that teaches. */
#ifndef PZ_EXERCISES_EXPLAIN_H
#define PZ_EXERCISES_EXPLAIN_H

#include "core/exercises/exercise.h"

typedef struct {
    pz_span input, output;
    bool ignores_prompts;
} pz_attempt;

/* Gives the verdict of pz_exercise_check, unless prompts are ignored, and fails like it. The
 * message also names the command, query or cell behind the wrong line, points at a prompt or an
 * invisible character, and says what to try next. */
pz_status pz_exercise_explain(const pz_exercise *exercise, pz_allocator *scratch,
                              pz_attempt attempt, pz_judgement *judgement, pz_error *error);

#endif
