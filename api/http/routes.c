/* Matches a method and a path to a route, and says what there is where none fits. */
#include "api/http/routes.h"

#include <string.h>

static size_t count_slashes(pz_span text) {
    size_t count = 0;
    for (const char *slash; (slash = memchr(text.data, '/', text.size)); count++) {
        text = pz_span_after(text, (size_t)(slash + 1 - text.data));
    }
    return count;
}

void route_find_parameter(route *row) {
    row->prefix_size = strcspn(row->pattern, "{");
    const char *closer = strrchr(row->pattern, '}');
    if (closer) {
        row->suffix_start = (size_t)(closer + 1 - row->pattern);
        row->suffix_size = strlen(closer + 1);
        row->inner_slashes = count_slashes(
            (pz_span){row->pattern + row->prefix_size, row->suffix_start - row->prefix_size});
    }
}

/* If the path has the row's pattern, gives what stands for its parameter. */
static bool fits(const route *row, pz_span path, pz_span *parameter) {
    size_t fixed_size = row->prefix_size + row->suffix_size;
    bool has_size = row->suffix_start ? path.size > fixed_size : path.size == fixed_size;
    /* The letter after the first slash rules out most rows without a call. */
    if (!has_size || (row->prefix_size > 1 && path.data[1] != row->pattern[1]) ||
        memcmp(path.data, row->pattern, row->prefix_size) != 0) {
        return false;
    }
    *parameter = (pz_span){path.data + row->prefix_size, path.size - fixed_size};
    return memcmp(parameter->data + parameter->size, row->pattern + row->suffix_start,
                  row->suffix_size) == 0 &&
           count_slashes(*parameter) == row->inner_slashes;
}

/* It does not quote the path, which may hold an id. */
static bool refuse_path(const route_table *routes, pz_span path, problem *fault) {
    pz_span_cut(&path, '/');
    const kind *named = kind_named(routes->catalog, pz_span_cut(&path, '/'));
    char names[200] = "";
    if (!named) {
        for (const kind *const *each = routes->catalog->kinds; *each; each++) {
            list_name(names, sizeof names, (*each)->name);
        }
        return refuse(fault, PROBLEM_NOT_FOUND, NULL,
                      "there is no such route; POST /KIND starts a session of %s, and "
                      "/openapi.yaml lists every route",
                      names);
    }
    for (const route *row = routes->rows; row < routes->rows + routes->count; row++) {
        if (row->kind == named && row->suffix_size) {
            list_name(names, sizeof names, row->pattern + row->suffix_start + 1);
        }
    }
    return refuse(fault, PROBLEM_NOT_FOUND, NULL,
                  "there is no such route; POST /%s starts a session, and below /%s/{id}/ are %s",
                  named->name, named->name, names);
}

bool routes_match(const route_table *routes, const char *method, pz_span path, route_match *match,
                  problem *fault) {
    *match = (route_match){0};
    method = strcmp(method, "HEAD") == 0 ? "GET" : method;
    if (path.size > strlen("//") && path.data[path.size - 1] == '/') {
        path.size--;
    }
    /* The first pattern that fits decides, so that /mines/reveal is never read as /mines/{id}. */
    const char *pattern = NULL;
    for (const route *row = routes->rows; row < routes->rows + routes->count; row++) {
        pz_span parameter;
        if (!fits(row, path, &parameter) || (pattern && strcmp(pattern, row->pattern) != 0)) {
            continue;
        }
        if (strcmp(method, row->method) == 0) {
            match->route = row;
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
