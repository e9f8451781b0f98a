/* Requests with the names and types that a route declares, and small values. */
#include "tests/fuzz/invent.h"

#include <string.h>

#include "api/api.h"
#include "api/engine/route_table.h"
#include "api/kinds/catalog.h"
#include "core/exercises/exercise.h"
#include "tests/support/players.h"

enum { SMALL = 9, ROUTE_TRIES = 12 };

typedef struct {
    pz_rng *rng;
    pz_text *out;
    bool is_json; /* or else a query string */
} writer;

static bool one_in(const writer *to, uint32_t count) {
    return pz_rng_below(to->rng, count) == 0;
}

static void add_text(const writer *to, const char *text) {
    pz_text_printf(to->out, to->is_json ? "\"%s\"" : "%s", text);
}

static void add_number(const writer *to, const field *row, bool is_whole) {
    double number = pz_rng_below(to->rng, SMALL) / (is_whole ? 1.0 : SMALL - 1.0);
    if (one_in(to, 24)) {
        number = one_in(to, 2) ? row->min : row->max;
    }
    pz_text_add_number(to->out, number < row->min ? row->min : number);
}

static void add_scalar(const writer *to, const field *row) {
    static const char *const texts[] = {"a", "*..", "...", "ES", "<script>", "é", "c5", "E1"};
    if (row->choice) {
        uint32_t count = 1;
        while (row->choice(count)) {
            count++;
        }
        add_text(to, row->choice(pz_rng_below(to->rng, count)));
    } else if (row->type == FIELD_BOOL) {
        pz_text_add(to->out, one_in(to, 2) ? "true" : "false");
    } else if (row->type == FIELD_TEXT || row->type == FIELD_TEXTS || row->type == FIELD_SEED) {
        add_text(to, ONE_OF(to->rng, texts));
    } else {
        add_number(to, row, row->type != FIELD_NUMBER && row->type != FIELD_NUMBERS);
    }
}

static void add_bracket(const writer *to, const char *bracket) {
    pz_text_add(to->out, to->is_json ? bracket : "");
}

static void add_record(const writer *to, const field *parts) {
    pz_text_add(to->out, "{");
    for (const field *part = parts; part->name; part++) {
        if (part->required || one_in(to, 4)) {
            pz_text_printf(to->out, "%s\"%s\":", part == parts ? "" : ",", part->name);
            add_scalar(to, part);
        }
    }
    pz_text_add(to->out, "}");
}

static void add_value(const writer *to, const field *row) {
    if (!row->max_items) {
        add_scalar(to, row);
        return;
    }
    size_t count = row->min_items + pz_rng_below(to->rng, 4);
    add_bracket(to, "[");
    for (size_t i = 0; i < count && i < row->max_items; i++) {
        pz_text_add(to->out, i ? "," : "");
        if (row->parts) {
            add_record(to, row->parts);
            continue;
        }
        add_bracket(to, row->width ? "[" : "");
        for (size_t j = 0; j == 0 || j < row->width; j++) {
            pz_text_add(to->out, j ? "," : "");
            add_scalar(to, row);
        }
        add_bracket(to, row->width ? "]" : "");
    }
    add_bracket(to, "]");
}

static void add_fields(const writer *to, const field *fields) {
    const char *comma = "";
    for (const field *row = fields; row && row->name; row++) {
        if (row->required || one_in(to, 3)) {
            pz_text_printf(to->out, to->is_json ? "%s\"%s\":" : "%s%s=", comma, row->name);
            add_value(to, row);
            comma = to->is_json ? "," : "&";
        }
    }
}

static void add_options(const writer *to, const route *row) {
    uint32_t count = 0;
    while (row->formats[count]) {
        count++;
    }
    if (count > 1 && one_in(to, 2)) {
        pz_text_printf(to->out, "format=%s&", row->formats[pz_rng_below(to->rng, count)]->name);
    }
    if (row->takes_brief && one_in(to, 4)) {
        pz_text_add(to->out, "brief=true&");
    }
}

static void add_path(const writer *to, const char *pattern) {
    const char *id = strstr(pattern, "{id}");
    if (id && one_in(to, 8)) {
        pz_text_printf(to->out, "%.*s{watch_id}%s", (int)(id - pattern), pattern,
                       strchr(id, '}') + 1);
    } else {
        pz_text_add(to->out, pattern);
    }
}

/* Prefers the kinds that the script names, since the others have no session. */
static const route *pick_route(pz_rng *rng, pz_span script) {
    static route_table routes;
    if (!routes.count) {
        routes_build(&routes, &full_catalog);
    }
    const route *row = NULL;
    for (int i = 0; i < ROUTE_TRIES; i++) {
        row = &routes.rows[pz_rng_below(rng, (uint32_t)routes.count)];
        if (!row->kind ||
            memmem(script.data, script.size, row->kind->name, strlen(row->kind->name))) {
            break;
        }
    }
    return row;
}

static const pz_exercise *pick_exercise(pz_rng *rng) {
    uint32_t count = 1;
    while (pz_exercise_at(count)) {
        count++;
    }
    return pz_exercise_at(pz_rng_below(rng, count));
}

/* A sample and its solution: mutations of these get far into a checker. */
static void invent_check(pz_rng *rng, pz_text *out) {
    const pz_exercise *exercise = pick_exercise(rng);
    const char *const *sample = exercise->samples;
    while (sample[1] && pz_rng_below(rng, 2)) {
        sample++;
    }
    pz_text output = {0};
    pz_error error;
    if (pz_exercise_solve(exercise, NULL, pz_span_of(*sample), &output, &error) == PZ_OK) {
        pz_text_printf(out, "POST /exercises/%s/check {", exercise->name);
        json_string(out, "input", *sample);
        json_span(out, "output", pz_text_span(&output));
        pz_text_add(out, "}\n");
    }
    pz_text_free(&output);
}

void invent_request(pz_rng *rng, pz_span script, pz_text *out) {
    static const char *const header_values[] = {"\"0\"", "\"1\"", "W/\"2\", \"3\"", "*", "text/*"};
    const route *row = pick_route(rng, script);
    if (strcmp(row->pattern, "/exercises/{name}/check") == 0) {
        invent_check(rng, out);
        return;
    }
    writer to = {rng, out, false};
    if (one_in(&to, 4)) {
        pz_text_printf(out, "%s: ", ONE_OF(rng, request_header_names));
        pz_text_printf(out, "%s\n", ONE_OF(rng, header_values));
    }
    pz_text_printf(out, "%s%s ", one_in(&to, 8) ? "& " : "", row->method);
    add_path(&to, row->pattern);
    pz_text_add(out, "?");
    add_options(&to, row);
    /* Now and then the fields of a body go in the query, where a route for files has them. */
    if (row->max_body && !one_in(&to, 8)) {
        to.is_json = !one_in(&to, 8);
        pz_text_add(out, " ");
    }
    add_bracket(&to, "{");
    add_fields(&to, row->fields);
    add_bracket(&to, "}");
    pz_text_add(out, "\n");
}
