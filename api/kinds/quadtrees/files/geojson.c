/* Reads GeoJSON (RFC 7946), sequences of it (RFC 8142), and plain objects with an x and a y. */
#include <string.h>

#include "api/base/json_syntax.h"
#include "api/kinds/quadtrees/files/files.h"
#include "api/kinds/quadtrees/files/json_scan.h"
#include "core/formats/lines.h"
#include "core/quadtree/files/wkt.h"

enum { SHOWN_SIZE = 40 /* of a value, in a message */ };

#define RECORD_SEPARATOR '\x1E'

typedef enum { TYPE, FEATURES, GEOMETRY, PROPERTIES, COORDINATES, ID, PART_COUNT } part;

/* The members of an object that matter. Those that it lacks are empty. */
typedef struct {
    pz_span parts[PART_COUNT];
} geo_object;

typedef struct {
    pz_point_import *import;
    pz_lines lines;  /* up to the one on which the current feature starts */
    size_t features; /* read so far */
    size_t points;   /* taken so far */
    bool has_labels;
    bool has_positions; /* some feature had a place for one, even if that was null */
    pz_text word, label;
} geo_reader;

/* Goes on to the line that holds the byte at `place`, and returns its number. */
static size_t advance_to(pz_lines *lines, const char *place) {
    for (pz_span line; lines->rest.size && lines->rest.data <= place;) {
        pz_lines_next(lines, &line);
    }
    return lines->number;
}

/* `place` is not above the current feature. */
static size_t line_of(const geo_reader *in, const char *place) {
    pz_lines lines = in->lines;
    return advance_to(&lines, place);
}

static pz_status refuse_feature(const geo_reader *in, const char *cause) {
    return pz_fail(&in->import->error, PZ_INVALID, "feature %zu, on line %zu, %s", in->features,
                   in->lines.number, cause);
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
    static const char *const names[] = {"type",       "features",    "geometry",
                                        "properties", "coordinates", "id"};
    *object = (geo_object){0};
    if (json_scan_type(rest) != '{') {
        return PZ_OK;
    }
    for (pz_span name, content; json_scan_member(&rest, &name, &content);) {
        part found = 0;
        while (found < PART_COUNT && !is_string_like(in, name, names[found])) {
            found++;
        }
        if (found < ID && object->parts[found].size) {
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

/* The members of an object that hold x, y and the label. Those that it lacks are empty. */
typedef struct {
    pz_column_choice choices[PZ_COLUMN_ROLES];
    pz_span values[PZ_COLUMN_ROLES];
} geo_properties;

static geo_properties find_properties(geo_reader *in, pz_span object) {
    geo_properties found = {0};
    if (json_scan_type(object) != '{') {
        return found;
    }
    pz_column_search search = {in->import->columns};
    pz_span name;
    pz_span content;
    for (pz_span rest = object; json_scan_member(&rest, &name, &content);) {
        name = json_scan_text(name, &in->word);
        pz_columns_consider(&search, name);
        if (in->features == 1) {
            in->import->take_name(in->import, name);
        }
    }
    pz_columns_choose(&search, found.choices);
    pz_columns_keep_apart(search.wanted, found.choices);
    for (size_t index = 0; json_scan_member(&object, &name, &content); index++) {
        for (pz_column_role role = 0; role < PZ_COLUMN_ROLES; role++) {
            if (found.choices[role].fit && found.choices[role].index == index) {
                found.values[role] = content;
            }
        }
    }
    return found;
}

static pz_status check_tie(geo_reader *in, const geo_properties *found, pz_column_role role) {
    if (!found->choices[role].is_tied) {
        return PZ_OK;
    }
    in->import->parameter = pz_column_parameter(role);
    in->import->is_file_at_fault = true;
    pz_error cause;
    pz_fail(&cause, PZ_INVALID,
            "has several properties that fit; name one exactly with ?%s=", in->import->parameter);
    return refuse_feature(in, cause.message);
}

/* A number or a boolean becomes a label as it is written. A property called id comes before the
 * feature's own. */
static pz_status read_label(geo_reader *in, const geo_properties *found, pz_span id,
                            pz_span *label) {
    pz_status status = check_tie(in, found, PZ_COLUMN_LABEL);
    *label = found->values[PZ_COLUMN_LABEL];
    if (!label->size && pz_span_is_like(in->import->columns[PZ_COLUMN_LABEL], "id")) {
        *label = id;
    }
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

static pz_span unquoted(geo_reader *in, pz_span spelling) {
    return json_scan_type(spelling) == '"' ? json_scan_text(spelling, &in->word) : spelling;
}

static bool read_number(geo_reader *in, pz_span spelling, double *number) {
    return pz_span_to_number(unquoted(in, spelling), number);
}

static bool are_missing(geo_reader *in, pz_span x, pz_span y) {
    return pz_coordinate_is_missing(unquoted(in, x)) && pz_coordinate_is_missing(unquoted(in, y));
}

static pz_status skip(geo_reader *in) {
    return pz_import_skip(in->import, in->lines.number);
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
    pz_span x = {0};
    pz_span y = {0};
    bool is_list = json_scan_type(position) == '[';
    bool is_empty = is_list && !json_scan_item(&rest, &x);
    bool is_pair = is_list && !is_empty && json_scan_item(&rest, &y);
    if (is_empty || (is_pair && are_missing(in, x, y))) {
        return skip(in);
    }
    if (!is_pair || !read_number(in, x, &item.position.x) ||
        !read_number(in, y, &item.position.y)) {
        return refuse_value(in, "a position", position, "give it two finite numbers, [x, y]");
    }
    return take_point(in, item);
}

static pz_status take_geometry(geo_reader *in, const geo_object *shape, pz_quadtree_item item) {
    pz_span rest = shape->parts[COORDINATES];
    in->has_positions = in->import->is_geographic = true;
    if (is_string_like(in, shape->parts[TYPE], "Point")) {
        return take_position(in, rest, item);
    }
    if (!is_string_like(in, shape->parts[TYPE], "MultiPoint")) {
        return refuse_value(in, "its geometry", shape->parts[TYPE],
                            "keep only Point and MultiPoint features with ?skip_invalid=true, or "
                            "take positions from "
                            "properties with ?x_column= and ?y_column=");
    }
    pz_span position;
    if (json_scan_type(rest) != '[' || !json_scan_item(&rest, &position)) {
        return refuse_value(in, "its coordinates", shape->parts[COORDINATES],
                            "give it a list of positions, or delete it");
    }
    pz_status status;
    do {
        status = pz_import_skip_if_invalid(in->import, take_position(in, position, item),
                                           in->lines.number);
    } while (status == PZ_OK && json_scan_item(&rest, &position));
    return status;
}

static pz_status take_properties(geo_reader *in, const geo_properties *found,
                                 pz_quadtree_item item) {
    const pz_column_choice *x = &found->choices[PZ_COLUMN_X];
    const pz_column_choice *y = &found->choices[PZ_COLUMN_Y];
    double *coordinates[] = {&item.position.x, &item.position.y};
    pz_wkt_point point;
    in->has_positions |= x->fit && y->fit;
    in->import->is_geographic |= x->family == PZ_NAME_DEGREES && y->family == PZ_NAME_DEGREES;
    for (pz_column_role role = PZ_COLUMN_X; role <= PZ_COLUMN_Y; role++) {
        pz_status status = check_tie(in, found, role);
        if (status != PZ_OK) {
            return status;
        }
    }
    if (are_missing(in, found->values[PZ_COLUMN_X], found->values[PZ_COLUMN_Y])) {
        return skip(in);
    }
    if (x->index == y->index &&
        pz_wkt_read_point(unquoted(in, found->values[PZ_COLUMN_X]), &point)) {
        in->import->is_geographic |= point.is_geographic;
        item.position = point.position;
        return take_point(in, item);
    }
    for (pz_column_role role = PZ_COLUMN_X; role <= PZ_COLUMN_Y; role++) {
        if (!read_number(in, found->values[role], coordinates[role])) {
            in->import->parameter = pz_column_parameter(role);
            return refuse_value(
                in, in->import->parameter, found->values[role],
                "name a property that is a number in every feature, or add ?skip_invalid=true");
        }
    }
    return take_point(in, item);
}

/* A plain object is its own properties. It may well have a "type", such as "airport". */
static bool is_plain_object(geo_reader *in, const geo_object *object) {
    const pz_span *parts = object->parts;
    bool is_geometry = (parts[TYPE].size && json_scan_type(parts[COORDINATES]) == '[') ||
                       is_string_like(in, parts[TYPE], "GeometryCollection");
    return !is_geometry && json_scan_type(parts[PROPERTIES]) != '{' &&
           !is_string_like(in, parts[TYPE], "Feature");
}

/* A bare geometry counts as a feature with no properties. */
static pz_status read_feature(geo_reader *in, pz_span spelling) {
    const pz_span *columns = in->import->columns;
    if (!strchr("{n", json_scan_type(spelling))) {
        return refuse_value(in, "its content", spelling,
                            "make it an object, or add ?skip_invalid=true");
    }
    geo_object object;
    pz_status status = read_object(in, spelling, &object);
    if (status != PZ_OK) {
        return status;
    }
    bool is_plain = is_plain_object(in, &object);
    geo_properties found = find_properties(in, is_plain ? spelling : object.parts[PROPERTIES]);
    pz_quadtree_item item = {0};
    status = read_label(in, &found, object.parts[ID], &item.label);
    if (status == PZ_OK && (is_plain || columns[PZ_COLUMN_X].data || columns[PZ_COLUMN_Y].data)) {
        return take_properties(in, &found, item);
    }
    if (status == PZ_OK && is_string_like(in, object.parts[TYPE], "Feature")) {
        if (json_scan_type(object.parts[GEOMETRY]) == 'n') {
            in->has_positions = true;
            return skip(in);
        }
        status = read_object(in, object.parts[GEOMETRY], &object);
    }
    return status == PZ_OK ? take_geometry(in, &object, item) : status;
}

static pz_status take_feature(geo_reader *in, pz_span spelling) {
    if (!pz_may_continue(in->import->memory, in->features++)) {
        return PZ_NO_MEMORY;
    }
    size_t line = advance_to(&in->lines, spelling.data);
    return pz_import_skip_if_invalid(in->import, read_feature(in, spelling), line);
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

static pz_span after_separators(pz_span text) {
    while (text.size &&
           (text.data[0] == RECORD_SEPARATOR || pz_span_trim((pz_span){text.data, 1}).size == 0)) {
        text = pz_span_after(text, 1);
    }
    return text;
}

/* Some programs write a feature a line, with no collection around them. */
static pz_status take_documents(geo_reader *in) {
    pz_span rest = after_separators(in->lines.rest);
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
        rest = after_separators(rest);
    } while (status == PZ_OK && rest.size);
    return status;
}

pz_status quadtree_read_geojson(pz_span text, pz_point_import *import) {
    /* An empty file needs a line 1 for its error to name. */
    geo_reader in = {import,
                     {text.size ? text : pz_span_of("\n")},
                     .word = {import->memory},
                     .label = {import->memory}};
    const char *wanted = import->columns[PZ_COLUMN_LABEL].data;
    pz_status status = take_documents(&in);
    if (in.word.failed || in.label.failed) {
        status = PZ_NO_MEMORY;
    } else if (status == PZ_OK && in.features && !in.has_positions) {
        import->parameter = "x_column";
        status = pz_fail(&import->error, PZ_INVALID,
                         "no object has a geometry, or members for x and y; send a list of "
                         "objects, and name their members with ?x_column= and ?y_column=");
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
    text = after_separators(text);
    char first = json_scan_type(text);
    char second = json_scan_type(pz_span_trim(pz_span_after(text, text.size > 0)));
    return (first == '{' && second == '"') || (first == '[' && second == '{');
}
