/* POST /quadtrees/import: turns a reader's points into the payload of a creation. */
#include <math.h>
#include <string.h>

#include "api/kinds/quadtrees/files/files.h"
#include "api/kinds/quadtrees/quadtrees.h"
#include "core/quadtree/files/bounds.h"

typedef struct {
    value x_column, y_column, label_column, bounds, capacity, metric, separator, decimal;
    value header, totals, skip_invalid;
} import_args;

typedef struct {
    const char *name;
    char character;
} mark;

static const mark separators[] = {{"comma", ','}, {"semicolon", ';'}, {"tab", '\t'}, {"pipe", '|'}};
static const mark decimals[] = {{"point", '.'}, {"comma", ','}};

static const char *separator_name(size_t index) {
    return index < PZ_COUNT(separators) ? separators[index].name : NULL;
}

static const char *decimal_name(size_t index) {
    return index < PZ_COUNT(decimals) ? decimals[index].name : NULL;
}

static char mark_asked(const mark *marks, const value *choice) {
    return (char)(choice->given ? marks[choice->integer].character : '\0');
}

/* Ample for a heading, and short enough for the history. */
enum { MAX_COLUMN_NAME = 255 };

/* The reply lists no more of a file's columns, so that it stays small. */
enum { MAX_COLUMNS_LISTED = 1000 };

const field quadtree_import_fields[] = {
    {"x_column", FIELD_TEXT, offsetof(import_args, x_column), .in_history = true,
     .max = MAX_COLUMN_NAME},
    {"y_column", FIELD_TEXT, offsetof(import_args, y_column), .in_history = true,
     .max = MAX_COLUMN_NAME},
    {"label_column", FIELD_TEXT, offsetof(import_args, label_column), .in_history = true,
     .max = MAX_COLUMN_NAME},
    {"bounds", FIELD_NUMBERS, offsetof(import_args, bounds), .in_history = true, .min_items = 4,
     .max_items = 4},
    {"capacity", FIELD_INT, offsetof(import_args, capacity), .in_history = true, .fallback = "1",
     .min = 1, .max = PZ_QUADTREE_MAX_CAPACITY},
    {"metric", FIELD_CHOICE, offsetof(import_args, metric), .in_history = true, .fallback = "plane",
     .choice = quadtree_metric_name},
    {"header", FIELD_BOOL, offsetof(import_args, header)},
    {"totals", FIELD_BOOL, offsetof(import_args, totals)},
    {"skip_invalid", FIELD_BOOL, offsetof(import_args, skip_invalid), .fallback = "false"},
    {"separator", FIELD_CHOICE, offsetof(import_args, separator), .choice = separator_name},
    {"decimal", FIELD_CHOICE, offsetof(import_args, decimal), .choice = decimal_name},
    {0},
};

typedef struct {
    pz_point_import import; /* first, so that `take_point` finds the rest */
    pz_text *payload;
    pz_text *members; /* of the reply */
    pz_metric metric;
    pz_box bounds;
    bool are_bounds_fixed; /* otherwise they grow to fit the points */
    bool is_off_earth;     /* some point cannot be a longitude and a latitude */
    size_t count, columns;
} collector;

static pz_status check_point(collector *points, pz_quadtree_item item, pz_error *error) {
    if (points->count == PZ_QUADTREE_MAX_POINTS) {
        points->import.is_file_at_fault = true;
        return pz_fail(error, PZ_INVALID, "is past the %d points that a tree holds; split the file",
                       PZ_QUADTREE_MAX_POINTS);
    }
    if (item.label.size > PZ_QUADTREE_MAX_LABEL || !pz_span_is_text(item.label)) {
        points->import.parameter = "label_column";
        return pz_fail(error, PZ_INVALID,
                       "has a label that is not text of at most %d bytes; change it, or take "
                       "labels from elsewhere with ?label_column=",
                       PZ_QUADTREE_MAX_LABEL);
    }
    if (points->metric == PZ_METRIC_EARTH && pz_earth_check_point(item.position, error) != PZ_OK) {
        points->import.parameter =
            fabs(item.position.y) > PZ_WHOLE_EARTH.max.y ? "y_column" : "x_column";
        return PZ_INVALID;
    }
    if (points->are_bounds_fixed && !pz_box_holds(points->bounds, item.position)) {
        points->import.parameter = "bounds";
        return pz_fail(error, PZ_INVALID,
                       "has the point (%.15g, %.15g), outside the bounds; widen ?bounds=, or leave "
                       "it out to fit the points",
                       item.position.x, item.position.y);
    }
    return PZ_OK;
}

static pz_status take_point(pz_point_import *import, pz_quadtree_item item, pz_error *error) {
    collector *points = (collector *)import;
    pz_status status = check_point(points, item, error);
    if (status != PZ_OK) {
        return status;
    }
    pz_point at = item.position;
    bool starts_bounds = points->count == 0 && !points->are_bounds_fixed;
    points->bounds = starts_bounds ? (pz_box){at, at} : pz_bounds_including(points->bounds, at);
    points->is_off_earth |= !pz_box_holds(PZ_WHOLE_EARTH, at);
    points->count++;
    quadtree_put_point(points->payload, at, item.label);
    return points->payload->failed ? pz_fail(error, PZ_NO_MEMORY, "does not fit in memory") : PZ_OK;
}

static void take_name(pz_point_import *import, pz_span name) {
    collector *points = (collector *)import;
    if (points->columns++ < MAX_COLUMNS_LISTED) {
        name.size = (size_t)pz_excerpt_size(name, MAX_COLUMN_NAME);
        json_span(points->members, NULL, name);
    }
}

static void report(const collector *points, const extras *reply) {
    const pz_point_import *import = &points->import;
    json_bool(reply->members, "geographic",
              points->metric == PZ_METRIC_EARTH ||
                  (import->is_geographic && !points->is_off_earth));
    json_integer(reply->members, "skipped", (int64_t)import->skipped);
    json_begin_array(reply->members, "skipped_lines");
    for (size_t i = 0; i < import->skipped && i < PZ_MAX_SKIPPED_LINES; i++) {
        json_integer(reply->members, NULL, (int64_t)import->skipped_lines[i]);
    }
    json_end_array(reply->members);
    if (reply->note && import->skipped) {
        pz_text_printf(reply->note, "skipped %zu row%s, from line %zu on\n", import->skipped,
                       pz_plural(import->skipped), import->skipped_lines[0]);
    }
}

/* The bounds are known last but stored first, so they overwrite a placeholder. */
static pz_status replace_settings(const collector *points, int64_t capacity) {
    pz_text *payload = points->payload;
    pz_text head = {.memory = payload->memory};
    quadtree_put_settings(&head, pz_bounds_padded(points->bounds), capacity, points->metric);
    bool had_memory = !head.failed && !payload->failed;
    if (had_memory) {
        memcpy(payload->data, head.data, head.size);
    }
    pz_text_free(&head);
    return had_memory ? PZ_OK : PZ_NO_MEMORY;
}

static pz_span name_asked(const value *column) {
    return column->given ? column->text : (pz_span){0};
}

static pz_presence presence_asked(const value *flag) {
    if (!flag->given) {
        return PZ_INFERRED;
    }
    return flag->truth ? PZ_PRESENT : PZ_ABSENT;
}

static bool import_with(pz_status (*read)(pz_span, pz_point_import *), const call *request,
                        pz_span file, pz_text *payload) {
    const import_args *args = request->args;
    collector points = {
        .import = {.memory = request->scratch,
                   .columns = {name_asked(&args->x_column), name_asked(&args->y_column),
                               name_asked(&args->label_column)},
                   .separator = mark_asked(separators, &args->separator),
                   .decimal = mark_asked(decimals, &args->decimal),
                   .header = presence_asked(&args->header),
                   .totals = presence_asked(&args->totals),
                   .skips_invalid = args->skip_invalid.truth,
                   .take_name = take_name,
                   .take = take_point},
        .payload = payload,
        .members = request->reply->members,
        .metric = (pz_metric)args->metric.integer,
        .are_bounds_fixed = args->bounds.given || args->metric.integer == PZ_METRIC_EARTH,
    };
    if (!quadtree_read_bounds(&args->bounds, points.metric, &points.bounds, request->fault)) {
        return false;
    }
    quadtree_put_settings(payload, points.bounds, args->capacity.integer, points.metric);
    json_begin_array(points.members, "columns");
    pz_status status = read(file, &points.import);
    json_end_array(points.members);
    if (status == PZ_OK) {
        report(&points, request->reply);
        status = replace_settings(&points, args->capacity.integer);
    }
    return succeeded(request->fault, status, points.import.parameter, &points.import.error);
}

static bool import_geojson(const call *request, pz_span file, pz_text *payload) {
    return import_with(quadtree_read_geojson, request, file, payload);
}

static bool import_csv(const call *request, pz_span file, pz_text *payload) {
    return import_with(pz_points_read_csv, request, file, payload);
}

const file_reader quadtree_readers[] = {
    {"geojson", quadtree_is_geojson, import_geojson, SYNTAX_JSON},
    {"csv", pz_points_is_csv, import_csv},
    {0},
};
