/* The files that are built in: the playground, and the OpenAPI document. */
#include <string.h>

#include "api/playground/assets.h"
#include "api/playground/json_replies.h"
#include "api/playground/routes.h"

static const asset *find_asset(const char *folder, pz_span name) {
    size_t size = strlen(folder);
    for (const asset *file = assets; file->path; file++) {
        if (strncmp(file->path, folder, size) == 0 && pz_span_is(name, file->path + size)) {
            return file;
        }
    }
    return NULL;
}

static bool write_asset(const call *request, const char *folder, pz_span name, pz_text *out) {
    const asset *file = find_asset(folder, name);
    if (!file) {
        return refuse(request->fault, PROBLEM_NOT_FOUND, NULL,
                      "the playground has no such file; its page is at /");
    }
    pz_text_add_span(out, file->content);
    return true;
}

static bool write_page(const call *request, pz_text *out) {
    return write_asset(request, "web/", pz_span_of("index.html"), out);
}

static bool write_script(const call *request, pz_text *out) {
    return write_asset(request, "web/scripts/", request->name, out);
}

static bool write_style(const call *request, pz_text *out) {
    return write_asset(request, "web/styles/", request->name, out);
}

static bool write_yaml(const call *request, pz_text *out) {
    return write_asset(request, "", pz_span_of("openapi.yaml"), out);
}

typedef struct {
    value replies;
} document_args;

enum { ALL_REPLIES, JSON_REPLIES, REPLIES_COUNT };

static const char *replies_name(size_t index) {
    static const char *const names[] = {[ALL_REPLIES] = "all", [JSON_REPLIES] = "json"};
    return index < REPLIES_COUNT ? names[index] : NULL;
}

static const field document_fields[] = {
    {"replies", FIELD_CHOICE, offsetof(document_args, replies), .fallback = "all",
     .choice = replies_name},
    {0},
};

static bool wants_json_replies(const call *request) {
    const document_args *args = request->args;
    return args->replies.integer == JSON_REPLIES;
}

static pz_span json_document_text(void) {
    return find_asset("", pz_span_of("openapi.json"))->content;
}

static size_t document_work(const call *request) {
    return wants_json_replies(request) ? json_document_text().size : 0;
}

/* The engine writes the outer braces of a JSON reply, so this leaves out the object's own. */
static void add_members(pz_text *out, const char *object) {
    const char *members = strchr(object, '{') + 1;
    pz_text_add_span(out, (pz_span){members, (size_t)(strrchr(object, '}') - members)});
}

static bool write_json(const call *request, pz_text *out) {
    if (!wants_json_replies(request)) {
        add_members(out, json_document_text().data);
        return true;
    }
    char *narrowed = with_json_replies(json_document_text().data);
    if (!narrowed) {
        return refuse_for_memory(request->fault);
    }
    add_members(out, narrowed);
    cJSON_free(narrowed);
    return true;
}

static const format script_formats[] = {
    {"js", "text/javascript; charset=utf-8", write_script},
    {0},
};

const query playground_routes[] = {
    {"/", NULL, (const format[]){{"html", MEDIA_HTML, write_page}, {0}},
     .ignores_query_string = true},
    {"/scripts/{name}", NULL, script_formats, .ignores_query_string = true},
    {"/scripts/{folder}/{name}", NULL, script_formats, .ignores_query_string = true},
    {"/styles/{name}", NULL, (const format[]){{"css", "text/css; charset=utf-8", write_style}, {0}},
     .ignores_query_string = true},
    {"/openapi.yaml", NULL, (const format[]){{"yaml", "application/yaml", write_yaml}, {0}}},
    {"/openapi.json", document_fields, (const format[]){{"json", MEDIA_JSON, write_json}, {0}},
     document_work},
    {0},
};
