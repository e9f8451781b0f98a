/* The routes below /assignments: the list, the cases of a seed, and the grade for their outputs. */
#include "api/grading/assignment_routes.h"
#include "api/grading/assignments.h"
#include "api/grading/outputs.h"
#include "api/grading/reports.h"
#include "api/grading/routes.h"

enum {
    MAX_OUTPUTS = 1000,                /* several times the cases of any assignment */
    MAX_GRADE_BODY = 32 * 1024 * 1024, /* many times the right outputs of any assignment */
};

static void write_assignment(const assignment *task, pz_text *out) {
    json_begin_object(out, NULL);
    json_string(out, "name", task->name);
    json_string(out, "title", assignment_title(task));
    json_number(out, "max_score", assignment_points(task));
    json_begin_array(out, "exercises");
    for (const assignment_part *part = task->parts; part->exercise; part++) {
        json_begin_object(out, NULL);
        json_string(out, "name", part_name(part));
        json_number(out, "points", part->points);
        json_end_object(out);
    }
    json_end_array(out);
    json_end_object(out);
}

static bool write_list(const call *request, pz_text *out) {
    (void)request;
    json_begin_array(out, "assignments");
    for (size_t i = 0; assignment_at(i); i++) {
        write_assignment(assignment_at(i), out);
    }
    json_end_array(out);
    return true;
}

typedef struct {
    value seed, outputs;
} submission_args;

static const field cases_fields[] = {
    {"seed", FIELD_SEED, offsetof(submission_args, seed), .required = true},
    {0},
};

static const field grade_fields[] = {
    {"seed", FIELD_SEED, offsetof(submission_args, seed), .required = true},
    {"outputs", FIELD_JSON, offsetof(submission_args, outputs), .required = true, .takes_nul = true,
     .max_items = (size_t)3 * MAX_OUTPUTS}, /* an object and its two strings */
    {0},
};

static const char *assignment_name_at(size_t index) {
    const assignment *task = assignment_at(index);
    return task ? task->name : NULL;
}

/* The caller frees the submission, also after a failure. */
static bool open_submission(const call *request, grading *submission) {
    const submission_args *args = request->args;
    const assignment *task = assignment_named(request->name);
    if (!task) {
        *submission = (grading){0};
        refuse_name(request->fault, "assignment", assignment_name_at);
        return false;
    }
    pz_status status = grading_init(submission, request->scratch, task, args->seed.text);
    return succeeded(request->fault, status, NULL, NULL);
}

static bool write_case(const grading *submission, size_t index, pz_text *out) {
    pz_text input = {.memory = submission->memory};
    pz_status status = grading_input(submission, index, &input);
    json_begin_object(out, NULL);
    json_string(out, "name", submission->cases[index].name);
    json_string(out, "exercise", submission->cases[index].exercise->name);
    json_span(out, "input", pz_text_span(&input));
    json_end_object(out);
    pz_text_free(&input);
    return status == PZ_OK;
}

static bool write_cases(const call *request, pz_text *out) {
    grading submission;
    bool ok = open_submission(request, &submission);
    json_begin_array(out, "cases");
    for (size_t i = 0; ok && i < submission.count; i++) {
        ok = write_case(&submission, i, out) || refuse_for_memory(request->fault);
    }
    json_end_array(out);
    grading_free(&submission);
    return ok;
}

static bool judge_case(grading *submission, size_t index, pz_span output) {
    pz_text input = {.memory = submission->memory};
    bool is_judged = grading_input(submission, index, &input) == PZ_OK &&
                     grading_check(submission, index, pz_text_span(&input), output) == PZ_OK;
    pz_text_free(&input);
    return is_judged;
}

static bool judge_outputs(const call *request, grading *submission) {
    const submission_args *args = request->args;
    pz_span *outputs = pz_allocate(request->scratch, submission->count, sizeof *outputs);
    if (!outputs) {
        return refuse_for_memory(request->fault);
    }
    bool ok = outputs_read(args->outputs.json, submission, outputs, request->fault);
    for (size_t i = 0; ok && i < submission->count; i++) {
        if (outputs[i].data) {
            ok = judge_case(submission, i, outputs[i]) || refuse_for_memory(request->fault);
        }
    }
    pz_free(request->scratch, outputs);
    return ok;
}

static bool write_grade(const call *request, pz_text *out) {
    grading submission;
    bool is_graded = open_submission(request, &submission) && judge_outputs(request, &submission);
    if (is_graded) {
        report_named(request->format->name)->write(&submission, out);
    }
    grading_free(&submission);
    return is_graded;
}

#define GRADE_FORMAT(name, media_type, report) {name, media_type, write_grade},
static const format grade_formats[] = {REPORTS(GRADE_FORMAT){0}};
static const format list_formats[] = {{"json", MEDIA_JSON, write_list}, {0}};
static const format cases_formats[] = {{"json", MEDIA_JSON, write_cases}, {0}};

const query assignment_routes[] = {
    {"/assignments", NULL, list_formats},
    {"/assignments/{name}/cases", cases_fields, cases_formats, grading_work, DEFAULT_MAX_BODY,
     .needs_key = true},
    {"/assignments/{name}/grade", grade_fields, grade_formats, grading_work, MAX_GRADE_BODY,
     .needs_key = true},
    {0},
};
