/* Reads GeoJSON (RFC 7946). Anything that is not a point is refused, never skipped. */
#include "api/base/json_syntax.h"
#include "api/kinds/quadtrees/files.h"
#include "api/kinds/quadtrees/json_scan.h"
#include "core/formats/lines.h"

enum { SHOWN_SIZE = 40 /* of a value, in a message */ };

typedef enum { TYPE, FEATURES, GEOMETRY, PROPERTIES, COORDINATES, PART_COUNT } part;

/* The members of an object that matter. Those that it lacks are empty. */
typedef struct {
    pz_span parts[PART_COUNT];
} geo_object;

typedef struct {
    pz_point_import *import;
    pz_span text;
    const char *place; /* where the current feature starts */
    size_t features;   /* read so far */
    size_t points;     /* taken so far */
    bool has_labels;
    pz_text word, label;
} geo_reader;

/* Counts the lines up to and including the byte at `place`. */
static size_t line_of(const geo_reader *in, const char *place) {
    size_t size = (size_t)(place - in->text.data);
    pz_lines lines = {{in->text.data, size < in->text.size ? size + 1 : size}};
    pz_span line;
    while (pz_lines_next(&lines, &line)) {
    }
    return lines.number;
}

static pz_status refuse_feature(const geo_reader *in, const char *cause) {
    return pz_fail(&in->import->error, PZ_INVALID, "feature %zu, on line %zu, %s", in->features,
                   line_of(in, in->place), cause);
}

static pz_status refuse_value(const geo_reader *in, const char *noun, pz_span spelling,
                              const char *cure) {
    pz_error cause;
    pz_span shown = spelling.size ? spelling : pz_span_of("nothing");
    pz_fail(&cause, PZ_INVALID, "has %.*s for %s; %s", pz_excerpt_size(shown, SHOWN_SIZE),
            shown.data, noun, cure);
    return refuse_feature(in, cause.message);
}

static bool is_string_like(geo_reader *in, pz_span spelling, const char *word) {
    return json_scan_type(spelling) == '"' &&
           pz_span_is_like(json_scan_text(spelling, &in->word), word);
}

static pz_status read_object(geo_reader *in, pz_span rest, geo_object *object) {
    static const char *const names[] = {"type", "features", "geometry", "properties",
                                        "coordinates"};
    *object = (geo_object){0};
    if (json_scan_type(rest) != '{') {
        return PZ_OK;
    }
    for (pz_span name, content; json_scan_member(&rest, &name, &content);) {
        part found = 0;
        while (found < PART_COUNT && !is_string_like(in, name, names[found])) {
            found++;
        }
        if (found < PART_COUNT && object->parts[found].size) {
            return pz_fail(&in->import->error, PZ_INVALID,
                           "line %zu gives an object its \"%s\" twice; keep one",
                           line_of(in, name.data), names[found]);
        }
        if (found < PART_COUNT) {
            object->parts[found] = content;
        }
    }
    return PZ_OK;
}

/* `found` stays empty if there is no such property. */
static pz_status find_property(geo_reader *in, pz_span rest, pz_column_role role, pz_span *found) {
    pz_column_choice choice = {0};
    *found = (pz_span){0};
    if (json_scan_type(rest) != '{') {
        return PZ_OK;
    }
    for (pz_span name, content; json_scan_member(&rest, &name, &content);) {
        if (pz_column_consider(&choice, role, in->import->columns[role],
                               json_scan_text(name, &in->word))) {
            *found = content;
        }
    }
    if (!choice.is_tied) {
        return PZ_OK;
    }
    in->import->parameter = pz_column_parameter(role);
    pz_error cause;
    pz_fail(&cause, PZ_INVALID,
            "has several properties that fit; name one exactly with ?%s=", in->import->parameter);
    return refuse_feature(in, cause.message);
}

/* A number or a boolean becomes a label as it is written. */
static pz_status read_label(geo_reader *in, pz_span properties, pz_span *label) {
    pz_status status = find_property(in, properties, PZ_COLUMN_LABEL, label);
    char type = json_scan_type(*label);
    in->has_labels |= type != '\0';
    if (status == PZ_OK && (type == '{' || type == '[')) {
        in->import->parameter = "label_column";
        return refuse_value(in, "its label", *label, "name a text property with ?label_column=");
    }
    if (type == '"') {
        *label = json_scan_text(*label, &in->label);
    } else if (type == 'n') {
        *label = (pz_span){0};
    }
    return status;
}

static bool read_number(geo_reader *in, pz_span spelling, double *number) {
    bool is_quoted = json_scan_type(spelling) == '"';
    return pz_span_to_number(is_quoted ? json_scan_text(spelling, &in->word) : spelling, number);
}

static pz_status take_point(geo_reader *in, pz_quadtree_item item) {
    if (!pz_may_continue(in->import->memory, in->points++)) {
        return PZ_NO_MEMORY;
    }
    pz_error cause;
    pz_status status = in->import->take(in->import, item, &cause);
    return status == PZ_INVALID ? refuse_feature(in, cause.message) : status;
}

/* A third coordinate, the height, is ignored. */
static pz_status take_position(geo_reader *in, pz_span position, pz_quadtree_item item) {
    pz_span rest = position;
    pz_span x;
    pz_span y;
    if (json_scan_type(position) != '[' || !json_scan_item(&rest, &x) ||
        !json_scan_item(&rest, &y) || !read_number(in, x, &item.position.x) ||
        !read_number(in, y, &item.position.y)) {
        return refuse_value(in, "a position", position, "give it two finite numbers, [x, y]");
    }
    return take_point(in, item);
}

static pz_status take_geometry(geo_reader *in, const geo_object *shape, pz_quadtree_item item) {
    pz_span rest = shape->parts[COORDINATES];
    if (is_string_like(in, shape->parts[TYPE], "Point")) {
        return take_position(in, rest, item);
    }
    if (!is_string_like(in, shape->parts[TYPE], "MultiPoint")) {
        return refuse_value(in, "its geometry", shape->parts[TYPE],
                            "keep only Point and MultiPoint features, or take positions from "
                            "properties with ?x_column= and ?y_column=");
    }
    pz_span position;
    if (json_scan_type(rest) != '[' || !json_scan_item(&rest, &position)) {
        return refuse_value(in, "its coordinates", shape->parts[COORDINATES],
                            "give it a list of positions, or delete it");
    }
    pz_status status;
    do {
        status = take_position(in, position, item);
    } while (status == PZ_OK && json_scan_item(&rest, &position));
    return status;
}

static pz_status take_properties(geo_reader *in, pz_span properties, pz_quadtree_item item) {
    double *coordinates[] = {&item.position.x, &item.position.y};
    for (pz_column_role role = PZ_COLUMN_X; role <= PZ_COLUMN_Y; role++) {
        pz_span found;
        pz_status status = find_property(in, properties, role, &found);
        if (status != PZ_OK) {
            return status;
        }
        if (!read_number(in, found, coordinates[role])) {
            in->import->parameter = pz_column_parameter(role);
            return refuse_value(in, in->import->parameter, found,
                                "name a property that is a number in every feature");
        }
    }
    return take_point(in, item);
}

/* A bare geometry counts as a feature with no properties. */
static pz_status take_feature(geo_reader *in, pz_span spelling) {
    const pz_span *columns = in->import->columns;
    pz_quadtree_item item = {0};
    geo_object object;
    in->place = spelling.data;
    in->features++;
    pz_status status = read_object(in, spelling, &object);
    pz_span properties = object.parts[PROPERTIES];
    if (status == PZ_OK) {
        status = read_label(in, properties, &item.label);
    }
    if (status == PZ_OK && (columns[PZ_COLUMN_X].data || columns[PZ_COLUMN_Y].data)) {
        return take_properties(in, properties, item);
    }
    if (status == PZ_OK && is_string_like(in, object.parts[TYPE], "Feature")) {
        status = read_object(in, object.parts[GEOMETRY], &object);
    }
    return status == PZ_OK ? take_geometry(in, &object, item) : status;
}

static pz_status take_document(geo_reader *in, pz_span spelling) {
    geo_object object;
    pz_status status = read_object(in, spelling, &object);
    pz_span rest = json_scan_type(spelling) == '[' ? spelling : object.parts[FEATURES];
    if (status == PZ_OK && !rest.size &&
        !is_string_like(in, object.parts[TYPE], "FeatureCollection")) {
        return take_feature(in, spelling);
    }
    if (status == PZ_OK && json_scan_type(rest) != '[') {
        return pz_fail(&in->import->error, PZ_INVALID,
                       "the collection on line %zu has no list of \"features\"; give it one",
                       line_of(in, spelling.data));
    }
    for (pz_span feature; status == PZ_OK && json_scan_item(&rest, &feature);) {
        status = take_feature(in, feature);
    }
    return status;
}

/* Some programs write a feature a line, with no collection around them. */
static pz_status take_documents(geo_reader *in) {
    pz_span rest = in->text;
    pz_status status;
    do {
        pz_span document;
        if (!json_scan_value(&rest, &document)) {
            return pz_fail(&in->import->error, PZ_INVALID,
                           "line %zu is not JSON from \"%.*s\" on: the file is cut short, has a "
                           "slip there, or nests more than %d deep; export it again",
                           line_of(in, rest.data), pz_excerpt_size(rest, SHOWN_SIZE), rest.data,
                           JSON_MAX_DEPTH);
        }
        status = take_document(in, document);
        rest = pz_span_trim(rest);
    } while (status == PZ_OK && rest.size);
    return status;
}

pz_status quadtree_read_geojson(pz_span text, pz_point_import *import) {
    /* An empty file needs a line 1 for its error to name. */
    geo_reader in = {import, text.size ? text : pz_span_of("\n"), .word = {import->memory},
                     .label = {import->memory}};
    const char *wanted = import->columns[PZ_COLUMN_LABEL].data;
    pz_status status = take_documents(&in);
    if (in.word.failed || in.label.failed) {
        status = PZ_NO_MEMORY;
    } else if (status == PZ_OK && wanted && in.features && !in.has_labels) {
        import->parameter = "label_column";
        status = pz_fail(&import->error, PZ_INVALID,
                         "no feature has the property \"%.*s\"; name another with ?label_column=",
                         quoted_size(pz_span_of(wanted)), wanted);
    }
    pz_text_free(&in.word);
    pz_text_free(&in.label);
    return status;
}

/* Checks the second character too, since a CSV file may start with a title in brackets. */
bool quadtree_is_geojson(pz_span text) {
    text = pz_span_trim(text);
    char first = json_scan_type(text);
    char second = json_scan_type(pz_span_trim(pz_span_after(text, text.size > 0)));
    return (first == '{' && second == '"') || (first == '[' && second == '{');
}
