/* Telling a student why a program crashed. */
#ifndef GRADER_CRASH_H
#define GRADER_CRASH_H

#include "core/exercises/verdict.h"

/* Records PZ_CRASHED, with the signal or exit status and the line of standard error that names the
 * fault. Returns false. */
bool judge_crash(int wait_status, pz_span errors, pz_judgement *judgement);

#endif
