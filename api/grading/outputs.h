/* Reads the `outputs` of a request to grade. */
#ifndef API_GRADING_OUTPUTS_H
#define API_GRADING_OUTPUTS_H

#include "api/grading/grading.h"
#include "api/http/field.h"
#include "api/http/problem.h"

/* `outputs` has a zeroed item for each case, which stays so unless the list has its output. A case
 * for which the list has a verdict is given that at once. */
bool outputs_read(const struct cJSON *list, grading *submission, pz_span *outputs, problem *fault);

#endif
