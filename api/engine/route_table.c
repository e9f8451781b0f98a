/* Which routes a kind gets, and which handler serves each. */
#include "api/engine/route_table.h"

#include <stdio.h>

#include "api/engine/handlers/handlers.h"
#include "api/engine/handlers/render.h"

typedef struct {
    route_table *routes;
    size_t capacity;
    bool failed;
} builder;

/* Adds the row at /KIND + `prefix` + `name`, with `formats` after those that it has. */
static void add(builder *out, route row, const char *prefix, const char *name,
                const format *formats) {
    int size = snprintf(row.pattern, sizeof row.pattern, "%s%s%s%s", row.kind ? "/" : "",
                        row.kind ? row.kind->name : "", prefix, name);
    out->failed |= size >= (int)sizeof row.pattern;
    for (size_t count = row.formats[0] ? 1 : 0; formats && formats->name; count++, formats++) {
        out->failed |= count == MAX_FORMATS;
        row.formats[count % MAX_FORMATS] = formats;
    }
    route_table *routes = out->routes;
    route *rows = pz_grow(NULL, routes->rows, &out->capacity, routes->count + 1, sizeof *rows);
    if (!rows) {
        out->failed = true;
        return;
    }
    route_find_parameter(&row);
    routes->rows = rows;
    routes->rows[routes->count++] = row;
}

/* For a route whose reply holds the session. */
static void add_session_route(builder *out, route row, const char *prefix, const char *name) {
    row.takes_brief = true;
    row.formats[0] = &session_json_format;
    add(out, row, prefix, name, row.kind->formats);
}

/* Without a kind, the queries are routes without a session. */
static void add_queries(builder *out, const kind *session_kind, const query *queries) {
    for (const query *each = queries; each && each->name; each++) {
        route row = {.method = each->max_body ? "POST" : "GET",
                     .handler = session_kind ? handle_query : handle_plain_route,
                     .fields = each->fields,
                     .max_body = each->max_body,
                     .needs_key = each->needs_key,
                     .kind = session_kind,
                     .query = each};
        add(out, row, session_kind ? "/{id}/" : "", each->name, each->formats);
    }
}

static route action_route(const kind *session_kind, const action *performed, step *handler) {
    return (route){.method = "POST",
                   .handler = handler,
                   .fields = performed->fields,
                   .max_body = performed->max_body ? performed->max_body : DEFAULT_MAX_BODY,
                   .kind = session_kind,
                   .action = performed,
                   .is_creators_only = performed->caller == BY_CREATOR};
}

static void add_creation_routes(builder *out, const kind *session_kind) {
    route row = action_route(session_kind, &session_kind->create, handle_create);
    row.needs_key = true;
    add_session_route(out, row, "", "");
    if (session_kind->readers) {
        row.readers = session_kind->readers;
        row.fields = session_kind->import_fields;
        row.max_body = SIZE_MAX; /* only the server's own limit holds */
        add_session_route(out, row, "/", "import");
    }
    for (const action *each = session_kind->actions; each->name; each++) {
        if (each->caller == BY_JOINING) {
            route join = action_route(session_kind, each, handle_join);
            join.fields = join_fields;
            add_session_route(out, join, "/", "join");
        }
    }
    if (session_kind->copy.decide) {
        route copy = action_route(session_kind, &session_kind->copy, handle_copy);
        copy.needs_key = true;
        add_session_route(out, copy, "/{id}/", "copy");
    }
}

static void add_kind(builder *out, const kind *session_kind) {
    /* First, so that /mines/reveal is not taken for a session. */
    add_queries(out, NULL, session_kind->plain_routes);
    add_creation_routes(out, session_kind);
    route read = {"GET", handle_read, session_kind, .fields = read_fields};
    add_session_route(out, read, "/{id}", "");
    add(out, (route){"DELETE", handle_delete, session_kind, .is_creators_only = true}, "/{id}", "",
        NULL);
    for (const action *each = session_kind->actions; each->name; each++) {
        if (each->caller == BY_PLAYERS || each->caller == BY_CREATOR) {
            add_session_route(out, action_route(session_kind, each, handle_action), "/{id}/",
                              each->name);
        }
    }
    add_queries(out, session_kind, session_kind->queries);
    route undo = action_route(session_kind, &session_kind->undo, handle_undo);
    if (!session_kind->lacks_undo) {
        add_session_route(out, undo, "/{id}/", "undo");
    }
    route history = {"GET", handle_history, session_kind, .fields = history_fields};
    add(out, history, "/{id}/", "history", history_formats);
    route events = {"GET", handle_events, session_kind, .takes_brief = true};
    add(out, events, "/{id}/", "events", events_formats);
}

bool routes_build(route_table *routes, const catalog *offered) {
    *routes = (route_table){.catalog = offered};
    builder out = {routes};
    for (const kind *const *each = offered->kinds; *each; each++) {
        add_kind(&out, *each);
    }
    for (const query *const *queries = offered->plain_routes; *queries; queries++) {
        add_queries(&out, NULL, *queries);
    }
    add(&out, (route){"GET", handle_health}, "", "/healthz", status_formats);
    add(&out, (route){"GET", handle_ready}, "", "/readyz", status_formats);
    add(&out, (route){"GET", handle_metrics, .needs_key = true}, "", "/metrics", metrics_formats);
    return !out.failed;
}

void routes_free(route_table *routes) {
    pz_free(NULL, routes->rows);
    *routes = (route_table){0};
}
