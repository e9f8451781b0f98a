/* What the routes of exercises and of assignments share. */
#include "api/grading/routes.h"

void refuse_name(problem *fault, const char *noun, const char *(*name_at)(size_t index)) {
    char names[256] = "";
    for (size_t i = 0; name_at(i); i++) {
        list_name(names, sizeof names, name_at(i));
    }
    refuse(fault, PROBLEM_NOT_FOUND, NULL, "there is no such %s; use one of %s", noun, names);
}

size_t grading_work(const call *request) {
    (void)request;
    return SHORT_WORK + 1;
}

bool refuse_interactive(problem *fault, const char *name) {
    return refuse(
        fault, PROBLEM_INVALID, NULL,
        "%s is interactive, and this server runs no one's code; grade it with puzzled-grade", name);
}
