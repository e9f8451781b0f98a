/* Matches a list of {name, output} to the cases of an assignment. */
#include "api/grading/outputs.h"

#include <cJSON.h>
#include <string.h>

static const char *string_in(const cJSON *item, const char *name) {
    return cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(item, name));
}

/* The number of cases if there is none of that name. */
static size_t find_case(const grading *submission, const char *name) {
    size_t index = 0;
    while (index < submission->count && strcmp(submission->cases[index].name, name) != 0) {
        index++;
    }
    return index;
}

bool outputs_read(const cJSON *list, const grading *submission, pz_span *outputs, problem *fault) {
    size_t at = 0;
    for (const cJSON *item = list->child; item; item = item->next, at++) {
        const char *name = string_in(item, "name");
        const char *output = string_in(item, "output");
        if (!name || !output || cJSON_GetArraySize(item) != 2) {
            return refuse(fault, PROBLEM_INVALID, "outputs",
                          "outputs[%zu] must be an object of two strings, name and output", at);
        }
        size_t index = find_case(submission, name);
        if (index == submission->count) {
            return refuse(fault, PROBLEM_INVALID, "outputs",
                          "outputs[%zu] names the unknown case \"%.*s\"; POST "
                          "/assignments/%s/cases lists the cases",
                          at, quoted_size(pz_span_of(name)), name, submission->task->name);
        }
        if (outputs[index].data) {
            return refuse(fault, PROBLEM_INVALID, "outputs",
                          "outputs[%zu] repeats the case \"%s\"; give each case once", at, name);
        }
        outputs[index] = pz_span_of(output);
    }
    return true;
}
