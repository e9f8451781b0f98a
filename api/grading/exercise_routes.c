/* The routes below /exercises: the list, a statement with its samples, and one check. */
#include "api/grading/exercise_routes.h"
#include "api/grading/markdown.h"
#include "api/grading/routes.h"
#include "api/grading/statement.h"
#include "core/exercises/exercise.h"

static const char *exercise_name_at(size_t index) {
    const pz_exercise *exercise = pz_exercise_at(index);
    return exercise ? exercise->name : NULL;
}

static const pz_exercise *find_exercise(const call *request) {
    const pz_exercise *exercise = pz_exercise_named(request->name);
    if (!exercise) {
        refuse_name(request->fault, "exercise", exercise_name_at);
    }
    return exercise;
}

static bool write_list(const call *request, pz_text *out) {
    (void)request;
    json_begin_array(out, "exercises");
    for (size_t i = 0; pz_exercise_at(i); i++) {
        json_begin_object(out, NULL);
        json_string(out, "name", pz_exercise_at(i)->name);
        json_string(out, "title", pz_exercise_at(i)->title);
        json_bool(out, "interactive", pz_exercise_at(i)->referee != NULL);
        json_end_object(out);
    }
    json_end_array(out);
    return true;
}

static bool write_sample(const call *request, const pz_exercise *exercise, const char *sample,
                         pz_text *out) {
    pz_text input = {.memory = request->scratch}, output = {.memory = request->scratch};
    pz_error error;
    pz_status status =
        pz_exercise_show_sample(exercise, request->scratch, sample, &input, &output, &error);
    json_begin_object(out, NULL);
    json_span(out, "input", pz_text_span(&input));
    json_span(out, "output", pz_text_span(&output));
    json_end_object(out);
    pz_text_free(&input);
    pz_text_free(&output);
    return succeeded(request->fault, status, NULL, &error);
}

static bool write_exercise(const call *request, pz_text *out) {
    const pz_exercise *exercise = find_exercise(request);
    if (!exercise) {
        return false;
    }
    json_string(out, "name", exercise->name);
    json_string(out, "title", exercise->title);
    json_bool(out, "interactive", exercise->referee != NULL);
    pz_text statement = {.memory = request->scratch};
    pz_exercise_write_statement(exercise, &statement);
    json_span(out, "statement", pz_text_span(&statement));
    out->failed |= statement.failed;
    pz_text_free(&statement);
    json_begin_array(out, "samples");
    for (const char *const *input = exercise->samples; *input; input++) {
        if (!write_sample(request, exercise, *input, out)) {
            return false;
        }
    }
    json_end_array(out);
    return true;
}

static bool write_markdown(const call *request, pz_text *out) {
    const pz_exercise *exercise = find_exercise(request);
    if (exercise) {
        statement_write(exercise, false, request->scratch, out);
    }
    return exercise != NULL;
}

static bool write_html(const call *request, pz_text *out) {
    pz_text markdown = {.memory = request->scratch};
    bool ok = write_markdown(request, &markdown) &&
              (!markdown.failed || refuse_for_memory(request->fault));
    if (ok) {
        pz_error error;
        pz_status status =
            markdown_to_page(find_exercise(request)->title, pz_text_span(&markdown), out, &error);
        ok = succeeded(request->fault, status, "format", &error);
    }
    pz_text_free(&markdown);
    return ok;
}

typedef struct {
    value input, output;
} check_args;

static const field check_fields[] = {
    {"input", FIELD_TEXT, offsetof(check_args, input), .required = true, .max = PZ_MAX_CASE_SIZE},
    {"output", FIELD_TEXT, offsetof(check_args, output), .required = true, .takes_nul = true},
    {0},
};

static bool write_check(const call *request, pz_text *out) {
    const check_args *args = request->args;
    const pz_exercise *exercise = find_exercise(request);
    if (!exercise) {
        return false;
    }
    if (exercise->referee) {
        return refuse_interactive(request->fault, exercise->name);
    }
    pz_judgement judgement;
    pz_error error;
    pz_status status = pz_exercise_check_unscaled(exercise, request->scratch, args->input.text,
                                                  args->output.text, &judgement, &error);
    if (!succeeded(request->fault, status, "input", &error)) {
        return false;
    }
    json_string(out, "verdict", pz_verdict_name(judgement.verdict));
    json_string(out, "message", judgement.message);
    return true;
}

static const format list_formats[] = {{"json", MEDIA_JSON, write_list}, {0}};
static const format exercise_formats[] = {
    {"json", MEDIA_JSON, write_exercise},
    {"markdown", MEDIA_MARKDOWN, write_markdown, .ignores_accept = true},
    {"html", MEDIA_HTML, write_html, .ignores_accept = true, .has_own_style = true},
    {0},
};
static const format check_formats[] = {{"json", MEDIA_JSON, write_check}, {0}};

/* An input and an output with every byte spelled as \u00XX. */
enum { MAX_CHECK_BODY = 2 * 6 * PZ_MAX_CASE_SIZE + DEFAULT_MAX_BODY };

const query exercise_routes[] = {
    {"/exercises", NULL, list_formats},
    {"/exercises/{name}", NULL, exercise_formats},
    {"/exercises/{name}/check", check_fields, check_formats, grading_work, MAX_CHECK_BODY,
     .needs_key = true},
    {0},
};
