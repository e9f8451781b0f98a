/* The routes below /assignments: the list, the cases of a seed, and the grade for their outputs. */
#include "api/grading/assignment_routes.h"
#include "api/base/seed.h"
#include "api/grading/assignments.h"
#include "api/grading/outputs.h"
#include "api/grading/reports.h"
#include "api/grading/routes.h"

static const assignment *served_file_at(const call *request, size_t index) {
    return request->offered->assignments ? request->offered->assignments[index] : NULL;
}

static const assignment *find_assignment(const call *request) {
    for (size_t i = 0; served_file_at(request, i); i++) {
        if (pz_span_is(request->name, served_file_at(request, i)->name)) {
            return served_file_at(request, i);
        }
    }
    return assignment_named(request->name);
}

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
        json_bool(out, "bonus", part->is_bonus);
        json_end_object(out);
    }
    json_end_array(out);
    json_end_object(out);
}

/* NULL if the server can serve the whole assignment. */
static const assignment_part *first_interactive_part(const assignment *task) {
    for (const assignment_part *part = task->parts; part->exercise; part++) {
        if (part_is_interactive(part)) {
            return part;
        }
    }
    return NULL;
}

/* A client may fetch the cases of all that is listed. */
static bool write_list(const call *request, pz_text *out) {
    json_begin_array(out, "assignments");
    for (size_t i = 0; assignment_at(i); i++) {
        if (!first_interactive_part(assignment_at(i))) {
            write_assignment(assignment_at(i), out);
        }
    }
    for (size_t i = 0; served_file_at(request, i); i++) {
        write_assignment(served_file_at(request, i), out);
    }
    json_end_array(out);
    return true;
}

typedef struct {
    value seed, student, outputs;
} submission_args;

#define STUDENT_FIELD                                                                              \
    { "student", FIELD_TEXT, offsetof(submission_args, student), .max = MAX_SEED_SIZE }

static const field cases_fields[] = {
    {"seed", FIELD_SEED, offsetof(submission_args, seed), .required = true},
    STUDENT_FIELD,
    {0},
};

static const field grade_fields[] = {
    {"seed", FIELD_SEED, offsetof(submission_args, seed), .required = true},
    STUDENT_FIELD,
    {"outputs", FIELD_JSON, offsetof(submission_args, outputs), .required = true, .takes_nul = true,
     .max_items = (size_t)3 * MAX_OUTPUTS}, /* an object and its two strings */
    {0},
};

static const char *assignment_name_at(size_t index) {
    for (size_t i = 0; assignment_at(i); i++) {
        if (!first_interactive_part(assignment_at(i)) && index-- == 0) {
            return assignment_at(i)->name;
        }
    }
    return NULL;
}

/* As in puzzled-grade, the practice seed needs no student. */
static bool read_seed(const call *request, const assignment *task, pz_text *seed) {
    const submission_args *args = request->args;
    pz_text_add_span(seed, args->seed.text);
    if (task->seed == SEED_PER_STUDENT && args->student.text.size) {
        seed_add_student(seed, args->student.text);
    } else if (task->seed == SEED_PER_STUDENT && !pz_span_is(args->seed.text, PRACTICE_SEED)) {
        return refuse(request->fault, PROBLEM_INVALID, "student",
                      "this assignment has a seed for each student, so give student");
    }
    return !seed->failed || refuse_for_memory(request->fault);
}

/* The caller frees the submission and its seed, also after a failure. */
static bool open_submission(const call *request, grading *submission, pz_text *seed) {
    const assignment *task = find_assignment(request);
    *submission = (grading){0};
    if (!task && served_file_at(request, 0)) {
        return refuse(request->fault, PROBLEM_NOT_FOUND, NULL,
                      "there is no such assignment; GET /assignments lists them");
    }
    if (!task) {
        refuse_name(request->fault, "assignment", assignment_name_at);
        return false;
    }
    const assignment_part *interactive = first_interactive_part(task);
    if (interactive) {
        return refuse_interactive(request->fault, part_name(interactive));
    }
    if (!read_seed(request, task, seed)) {
        return false;
    }
    pz_status status = grading_init(submission, request->scratch, task, pz_text_span(seed));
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
    pz_text seed = {.memory = request->scratch};
    bool ok = open_submission(request, &submission, &seed);
    json_begin_array(out, "cases");
    for (size_t i = 0; ok && i < submission.count; i++) {
        ok = write_case(&submission, i, out) || refuse_for_memory(request->fault);
    }
    json_end_array(out);
    grading_free(&submission);
    pz_text_free(&seed);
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
    pz_text seed = {.memory = request->scratch};
    bool is_graded =
        open_submission(request, &submission, &seed) && judge_outputs(request, &submission);
    if (is_graded) {
        report_named(request->format->name)->write(&submission, out);
    }
    grading_free(&submission);
    pz_text_free(&seed);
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
