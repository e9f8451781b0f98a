/* Builds the route table, and finds a request's row in it. */
#include "api/http/routes.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "api/engine/handlers/handlers.h"
#include "api/kinds/catalog.h"

static size_t count_slashes(pz_span text) {
    size_t count = 0;
    for (size_t i = 0; i < text.size; i++) {
        count += text.data[i] == '/';
    }
    return count;
}

static route *add(route_table *routes, route row, const char *prefix, const char *name) {
    assert(routes->count < MAX_ROUTES);
    route *added = &routes->rows[routes->count++];
    *added = row;
    snprintf(added->pattern, sizeof added->pattern, "%s%s%s%s", row.owner ? "/" : "",
             row.owner ? row.owner->name : "", prefix, name);
    added->head_size = strcspn(added->pattern, "{");
    const char *closer = strrchr(added->pattern, '}');
    added->tail = closer ? pz_span_of(closer + 1) : (pz_span){0};
    added->inner_slashes =
        closer ? count_slashes((pz_span){added->pattern + added->head_size,
                                         (size_t)(closer - added->pattern) - added->head_size})
               : 0;
    return added;
}

static void add_formats(route *row, size_t count, const format *formats) {
    for (; formats->name; formats++) {
        assert(count < MAX_FORMATS);
        row->formats[count++] = formats;
    }
}

static void add_queries(route_table *routes, const kind *owner, const query *queries) {
    for (const query *question = queries; question && question->name; question++) {
        route row = {.method = question->max_body ? "POST" : "GET",
                     .handle = owner ? handle_query : handle_plain,
                     .fields = question->fields,
                     .max_body = question->max_body,
                     .needs_key = question->needs_key,
                     .owner = owner,
                     .question = question};
        add_formats(add(routes, row, owner ? "/{id}/" : "", question->name), 0, question->formats);
    }
}

/* For a route whose reply holds the session. */
static void offer_session(route *row) {
    row->takes_brief = true;
    row->formats[0] = &session_json_format;
    add_formats(row, 1, row->owner->formats);
}

static route action_route(const kind *owner, const action *deed, void (*handle)(exchange *)) {
    return (route){.method = "POST",
                   .handle = handle,
                   .fields = deed->fields,
                   .max_body = deed->max_body ? deed->max_body : DEFAULT_MAX_BODY,
                   .owner = owner,
                   .deed = deed};
}

static void add_kind(route_table *routes, const kind *owner) {
    route create = action_route(owner, &owner->create, handle_create);
    create.needs_key = true;
    offer_session(add(routes, create, "", ""));
    if (owner->readers) {
        route import = create;
        import.readers = owner->readers;
        import.fields = owner->import_fields;
        import.max_body = SIZE_MAX; /* only the server's own limit holds */
        offer_session(add(routes, import, "/", "import"));
    }
    route read = {"GET", .handle = handle_read, .fields = read_fields, .owner = owner};
    offer_session(add(routes, read, "/{id}", ""));
    add(routes, (route){"DELETE", .handle = handle_delete, .owner = owner}, "/{id}", "");
    for (const action *deed = owner->actions; deed->name; deed++) {
        offer_session(add(routes, action_route(owner, deed, handle_action), "/{id}/", deed->name));
    }
    add_queries(routes, owner, owner->queries);
    offer_session(add(routes, action_route(owner, &owner->undo, handle_undo), "/{id}/", "undo"));
    route history = {"GET", .handle = handle_history, .fields = history_fields,
                     .formats = {&history_format}, .owner = owner};
    add(routes, history, "/{id}/", "history");
    route events = {"GET", .handle = handle_events, .formats = {&events_format},
                    .takes_brief = true, .owner = owner};
    add(routes, events, "/{id}/", "events");
}

void routes_build(route_table *routes) {
    routes->count = 0;
    for (const kind *const *owner = kinds; *owner; owner++) {
        /* First, so that /mines/reveal is not taken for a session. */
        add_queries(routes, NULL, (*owner)->plain_routes);
        add_kind(routes, *owner);
    }
    for (const query *const *queries = plain_route_tables; *queries; queries++) {
        add_queries(routes, NULL, *queries);
    }
    add(routes, (route){"GET", .handle = handle_ready, .formats = {&ready_format}}, "", "/readyz");
    route metrics = {"GET", .handle = handle_metrics, .formats = {&metrics_format},
                     .needs_key = true};
    add(routes, metrics, "", "/metrics");
}

/* If the path has the row's pattern, gives what stands for its parameter. */
static bool fits(const route *row, pz_span path, pz_span *parameter) {
    size_t fixed_size = row->head_size + row->tail.size;
    bool has_size = row->tail.data ? path.size > fixed_size : path.size == fixed_size;
    if (!has_size || memcmp(path.data, row->pattern, row->head_size) != 0) {
        return false;
    }
    *parameter = (pz_span){path.data + row->head_size, path.size - fixed_size};
    return !row->tail.data ||
           (memcmp(parameter->data + parameter->size, row->tail.data, row->tail.size) == 0 &&
            count_slashes(*parameter) == row->inner_slashes);
}

/* It does not quote the path, which may hold an id. */
static bool refuse_path(const route_table *routes, pz_span path, problem *fault) {
    pz_span_cut(&path, '/');
    const kind *owner = kind_named(pz_span_cut(&path, '/'));
    char names[200] = "";
    if (!owner) {
        for (const kind *const *each = kinds; *each; each++) {
            list_name(names, sizeof names, (*each)->name);
        }
        return refuse(fault, PROBLEM_NOT_FOUND, NULL,
                      "there is no such route; POST /KIND starts a session of %s, and "
                      "/openapi.yaml lists every route",
                      names);
    }
    for (const route *row = routes->rows; row < routes->rows + routes->count; row++) {
        if (row->owner == owner && row->tail.size) {
            list_name(names, sizeof names, row->tail.data + 1);
        }
    }
    return refuse(fault, PROBLEM_NOT_FOUND, NULL,
                  "there is no such route; POST /%s starts a session, and below /%s/{id}/ are %s",
                  owner->name, owner->name, names);
}

bool routes_match(const route_table *routes, const char *method, pz_span path, route_match *match,
                  problem *fault) {
    *match = (route_match){0};
    method = strcmp(method, "HEAD") == 0 ? "GET" : method;
    const char *pattern = NULL; /* the first that fits, which shuts out the others */
    for (const route *row = routes->rows; row < routes->rows + routes->count; row++) {
        pz_span parameter;
        if (!fits(row, path, &parameter) || (pattern && strcmp(pattern, row->pattern) != 0)) {
            continue;
        }
        if (strcmp(method, row->method) == 0) {
            match->found = row;
            match->parameter = parameter;
            return true;
        }
        pattern = row->pattern;
        list_name(match->allow, sizeof match->allow,
                  strcmp(row->method, "GET") == 0 ? "GET, HEAD" : row->method);
    }
    if (!pattern) {
        return refuse_path(routes, path, fault);
    }
    return refuse(fault, PROBLEM_METHOD_NOT_ALLOWED, NULL, "%s takes %s, not %.16s (curl -X)",
                  pattern, match->allow, method);
}
