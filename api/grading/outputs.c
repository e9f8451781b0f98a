/* Matches a list of {name, output} or {name, verdict} to the cases of an assignment. */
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

/* What only the platform that ran the program can know. */
static const pz_judgement run_failures[] = {
    {PZ_TIME_LIMIT, "the program took too long"},
    {PZ_MEMORY_LIMIT, "the program used too much memory"},
    {PZ_OUTPUT_LIMIT, "the program printed too much"},
    {PZ_CRASHED, "the program crashed, or ended with an error"},
    {PZ_COMPILE_ERROR, "the program did not compile"},
};

static bool read_verdict(const char *name, size_t at, pz_judgement *judgement, problem *fault) {
    char names[128] = "";
    for (size_t i = 0; i < PZ_COUNT(run_failures); i++) {
        if (strcmp(name, pz_verdict_name(run_failures[i].verdict)) == 0) {
            *judgement = run_failures[i];
            return true;
        }
        list_name(names, sizeof names, pz_verdict_name(run_failures[i].verdict));
    }
    return refuse(fault, PROBLEM_INVALID, "outputs", "outputs[%zu].verdict must be one of %s", at,
                  names);
}

bool outputs_read(const cJSON *list, grading *submission, pz_span *outputs, problem *fault) {
    size_t at = 0;
    for (const cJSON *item = list->child; item; item = item->next, at++) {
        const char *name = string_in(item, "name");
        const char *output = string_in(item, "output");
        const char *verdict = string_in(item, "verdict");
        if (!name || !(output || verdict) || cJSON_GetArraySize(item) != 2) {
            return refuse(fault, PROBLEM_INVALID, "outputs",
                          "outputs[%zu] must be an object of two strings, name and output, or name "
                          "and verdict",
                          at);
        }
        size_t index = find_case(submission, name);
        if (index == submission->count) {
            return refuse(fault, PROBLEM_INVALID, "outputs",
                          "outputs[%zu] names the unknown case \"%.*s\"; POST "
                          "/assignments/%s/cases lists the cases",
                          at, quoted_size(pz_span_of(name)), name, submission->task->name);
        }
        pz_judgement *judgement = &submission->cases[index].judgement;
        if (outputs[index].data || judgement->verdict != PZ_MALFORMED_OUTPUT) {
            return refuse(fault, PROBLEM_INVALID, "outputs",
                          "outputs[%zu] repeats the case \"%s\"; give each case once", at, name);
        }
        if (output) {
            outputs[index] = pz_span_of(output);
        } else if (!read_verdict(verdict, at, judgement, fault)) {
            return false;
        }
    }
    return true;
}
