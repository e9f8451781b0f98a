/* GET /problems/{name}, which explains a problem's code. */
#include "api/playground/problem_routes.h"

static bool write_explanation(const call *request, pz_text *out) {
    return problem_explain(request->name, out) ||
           refuse(request->fault, PROBLEM_NOT_FOUND, NULL,
                  "no problem has that code; /openapi.yaml lists the codes, under Problem");
}

const query problem_routes[] = {
    {PROBLEM_TYPES "{name}", NULL, (const format[]){{"json", MEDIA_JSON, write_explanation}, {0}}},
    {0},
};
