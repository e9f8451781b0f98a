/* Prints the route table as JSON, with each field as the schema that it enforces, for
 * test_routes.py to compare with openapi.yaml. */
#include <stdio.h>
#include <stdlib.h>

#include "api/engine/route_table.h"
#include "api/kinds/catalog.h"

static const struct {
    const char *type; /* of the value, or of each of its items; NULL for any */
    bool is_list;
} shapes[] = {
    [FIELD_INT] = {"integer"},          [FIELD_NUMBER] = {"number"},
    [FIELD_BOOL] = {"boolean"},         [FIELD_TEXT] = {"string"},
    [FIELD_SEED] = {"string"},          [FIELD_CHOICE] = {"string"},
    [FIELD_INTS] = {"integer", true},   [FIELD_NUMBERS] = {"number", true},
    [FIELD_TEXTS] = {"string", true},   [FIELD_JSON] = {NULL, true},
    [FIELD_RECORDS] = {"object", true}, [FIELD_OBJECT] = {"object"},
};

static void write_limits(const field *row, pz_text *out) {
    if (row->type == FIELD_SEED) {
        json_integer(out, "maxLength", MAX_SEED_SIZE);
    } else if (row->min == 0 && row->max == 0) {
        return;
    } else if (row->type == FIELD_TEXT || row->type == FIELD_TEXTS) {
        json_number(out, "maxLength", row->max);
    } else {
        json_number(out, "minimum", row->min);
        json_number(out, "maximum", row->max);
    }
}

static void write_scalar(const field *row, pz_text *out) {
    json_string(out, "type", shapes[row->type].type);
    json_bool(out, "nullable", row->null_items);
    write_limits(row, out);
    if (row->choice) {
        json_begin_array(out, "enum");
        for (size_t i = 0; row->choice(i); i++) {
            json_string(out, NULL, row->choice(i));
        }
        json_end_array(out);
    }
}

/* Leaves the object `items` open. */
static void begin_list(size_t min_items, size_t max_items, pz_text *out) {
    json_string(out, "type", "array");
    json_integer(out, "minItems", (int64_t)min_items);
    json_integer(out, "maxItems", (int64_t)max_items);
    json_begin_object(out, "items");
}

static void write_schema(const field *row, pz_text *out) {
    json_begin_object(out, "schema");
    if (!shapes[row->type].type) {
        json_string(out, "type", "array");
    } else if (!shapes[row->type].is_list) {
        write_scalar(row, out);
    } else if (row->width == 0 || row->parts) {
        begin_list(row->min_items, row->max_items, out);
        write_scalar(row, out);
        json_end_object(out);
    } else {
        begin_list(row->min_items, row->max_items, out);
        begin_list(row->width, row->width, out);
        write_scalar(row, out);
        json_end_object(out);
        json_end_object(out);
    }
    json_end_object(out);
}

static void write_route(const route *row, pz_text *out) {
    json_begin_object(out, NULL);
    json_string(out, "method", row->method);
    json_string(out, "pattern", row->pattern);
    json_bool(out, "takes_body", has_fields_in_body(row));
    json_begin_array(out, "readers");
    for (const file_reader *reader = row->readers; reader && reader->name; reader++) {
        json_string(out, NULL, reader->name);
    }
    json_end_array(out);
    json_bool(out, "takes_brief", row->takes_brief);
    json_begin_object(out, "formats");
    for (const format *const *form = row->formats; *form; form++) {
        json_string(out, (*form)->name, (*form)->media_type);
    }
    json_end_object(out);
    json_begin_object(out, "fields");
    for (const field *each = row->fields; each && each->name; each++) {
        json_begin_object(out, each->name);
        json_bool(out, "required", each->required);
        json_string(out, "fallback", each->fallback);
        write_schema(each, out);
        json_end_object(out);
    }
    json_end_object(out);
    json_end_object(out);
}

int main(void) {
    static route_table routes;
    routes_build(&routes, &full_catalog);
    pz_text out = {0};
    json_begin_array(&out, NULL);
    for (size_t i = 0; i < routes.count; i++) {
        write_route(&routes.rows[i], &out);
    }
    json_end_array(&out);
    pz_span json = pz_text_span(&out);
    bool written = !out.failed && fwrite(json.data, 1, json.size, stdout) == json.size;
    pz_text_free(&out);
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}
