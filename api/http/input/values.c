/* The types of fields: what each accepts, and what its refusals say. */
#include "api/http/input/values.h"

#include <float.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "api/base/seed.h"
#include "api/http/input/strict_json.h"

/* Where in a field a fault is: the field itself, an item, or a number within an item. */
typedef struct {
    const value_reader *reader;
    size_t depth;
    size_t index[2];
} place;

static place inside(place outer, size_t index) {
    outer.index[outer.depth++] = index;
    return outer;
}

static bool refuse_at(place where, const char *format, ...) PZ_PRINTF(2, 3);

static bool refuse_at(place where, const char *format, ...) {
    char path[48] = "";
    for (size_t i = 0; i < where.depth; i++) {
        snprintf(path + strlen(path), sizeof path - strlen(path), "[%zu]", where.index[i]);
    }
    char complaint[sizeof where.reader->fault->detail];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(complaint, sizeof complaint, format, arguments);
    va_end(arguments);
    const char *name = where.reader->row->name;
    return refuse(where.reader->fault, PROBLEM_INVALID, name, "%s%s %s", name, path, complaint);
}

static bool wants_integers(const field *row) {
    return row->type == FIELD_INT || row->type == FIELD_INTS;
}

static const char *number_noun(const field *row) {
    return wants_integers(row) ? "a whole number" : "a number";
}

static bool check_number(place where, double number) {
    const field *row = where.reader->row;
    if (!isfinite(number)) {
        return refuse_at(where, "is too large to be a number; the largest is about 1.8e308");
    }
    if (wants_integers(row) && number != floor(number)) {
        return refuse_at(where, "is %.16g, but must be a whole number", number);
    }
    double widest = wants_integers(row) ? MAX_SAFE_INTEGER : DBL_MAX;
    bool is_bounded = row->min != 0 || row->max != 0;
    double min = is_bounded ? row->min : -widest;
    double max = is_bounded ? row->max : widest;
    if (number < min && max >= widest) {
        return refuse_at(where, "is %.16g, but must be at least %.16g", number, min);
    }
    return (number >= min && number <= max) ||
           refuse_at(where, "is %.16g, but must be from %.16g to %.16g", number, min, max);
}

static bool keep_number(place where, double number) {
    if (!check_number(where, number)) {
        return false;
    }
    if (where.reader->row->type == FIELD_INT) {
        where.reader->out->integer = (int64_t)number;
    } else {
        where.reader->out->number = number;
    }
    return true;
}

static bool check_text(place where, pz_span text) {
    const field *row = where.reader->row;
    if (row->min > 0 && text.size == 0) {
        return refuse_at(where, "is empty; give it a value, and in a URL write # as %%23");
    }
    size_t most = row->type == FIELD_SEED ? MAX_SEED_SIZE : (size_t)row->max;
    return most == 0 || text.size <= most ||
           refuse_at(where, "is %zu bytes long, but may be at most %zu", text.size, most);
}

static bool keep_choice(place where, pz_span text) {
    const field *row = where.reader->row;
    for (size_t i = 0; row->choice(i); i++) {
        if (pz_span_is_like(text, row->choice(i))) {
            where.reader->out->integer = (int64_t)i;
            return true;
        }
    }
    char names[256] = "";
    for (size_t i = 0; row->choice(i); i++) {
        list_name(names, sizeof names, row->choice(i));
    }
    return refuse_at(where, "is \"%.*s\", but must be one of %s", quoted_size(text), text.data,
                     names);
}

static bool keep_text(place where, pz_span text) {
    if (where.reader->row->type == FIELD_CHOICE) {
        return keep_choice(where, text);
    }
    where.reader->out->text = text;
    return check_text(where, text);
}

/* Checks the length of a list, and returns room for its items. */
static void *begin_list(place where, size_t count, size_t item_size) {
    const field *row = where.reader->row;
    if (count < row->min_items || (row->max_items && count > row->max_items)) {
        bool is_short = count < row->min_items;
        const char *bound = is_short ? "at least " : "at most ";
        refuse_at(where, "has %zu item%s, but must have %s%zu", count, pz_plural(count),
                  row->min_items == row->max_items ? "" : bound,
                  is_short ? row->min_items : row->max_items);
        return NULL;
    }
    where.reader->out->count = count;
    void *items = arena_take(where.reader->pool, count, item_size);
    if (!items) {
        refuse_for_memory(where.reader->fault);
    }
    return items;
}

static size_t width_of(const field *row) {
    return row->width ? row->width : 1;
}

/* From JSON */

static bool refuse_type(place where, const cJSON *item, const char *wanted) {
    if (cJSON_IsString(item)) {
        return refuse_at(where, "must be %s, but is the string \"%.*s\"", wanted,
                         quoted_size(pz_span_of(item->valuestring)), item->valuestring);
    }
    const char *found = cJSON_IsNumber(item)   ? "a number"
                        : cJSON_IsArray(item)  ? "an array"
                        : cJSON_IsObject(item) ? "an object"
                        : cJSON_IsNull(item)   ? "null"
                                               : "true or false";
    return refuse_at(where, "must be %s, but is %s", wanted, found);
}

/* Reads valuedouble, since valueint truncates and saturates. */
static bool item_number(place where, const cJSON *item, double *number) {
    *number = item->valuedouble;
    return cJSON_IsNumber(item) ? check_number(where, *number)
                                : refuse_type(where, item, number_noun(where.reader->row));
}

static bool item_tuple(place where, const cJSON *item, double *numbers) {
    size_t width = where.reader->row->width;
    if (!cJSON_IsArray(item) || (size_t)cJSON_GetArraySize(item) != width) {
        return refuse_at(where, "must be an array of %zu numbers", width);
    }
    size_t index = 0;
    for (const cJSON *part = item->child; part; part = part->next, index++) {
        if (!item_number(inside(where, index), part, &numbers[index])) {
            return false;
        }
    }
    return true;
}

static bool json_numbers(place where, const cJSON *list) {
    const field *row = where.reader->row;
    size_t width = width_of(row);
    double *numbers = begin_list(where, (size_t)cJSON_GetArraySize(list), width * sizeof(double));
    where.reader->out->numbers = numbers;
    size_t index = 0;
    for (const cJSON *item = list->child; numbers && item; item = item->next, index++) {
        if (!(row->width ? item_tuple : item_number)(inside(where, index), item,
                                                     &numbers[index * width])) {
            return false;
        }
    }
    return numbers != NULL;
}

static bool json_texts(place where, const cJSON *list) {
    pz_span *texts = begin_list(where, (size_t)cJSON_GetArraySize(list), sizeof(pz_span));
    where.reader->out->texts = texts;
    size_t index = 0;
    for (const cJSON *item = list->child; texts && item; item = item->next, index++) {
        if (!cJSON_IsString(item) && !(cJSON_IsNull(item) && where.reader->row->null_items)) {
            return refuse_type(inside(where, index), item, "a string");
        }
        texts[index] = item->valuestring ? pz_span_of(item->valuestring) : (pz_span){0};
        if (!check_text(inside(where, index), texts[index])) {
            return false;
        }
    }
    return texts != NULL;
}

static bool keep_lone_text(place where, pz_span text) {
    pz_span *texts = begin_list(where, 1, sizeof(pz_span));
    where.reader->out->texts = texts;
    if (texts) {
        *texts = text;
    }
    return texts && check_text(where, text);
}

/* Reads the scalar of a field that is not a seed. */
static bool json_scalar(place where, const cJSON *item) {
    const field *row = where.reader->row;
    switch (row->type) {
    case FIELD_INT:
    case FIELD_NUMBER:
        return cJSON_IsNumber(item) ? keep_number(where, item->valuedouble)
                                    : refuse_type(where, item, number_noun(row));
    case FIELD_BOOL:
        where.reader->out->truth = cJSON_IsTrue(item);
        return cJSON_IsBool(item) || refuse_type(where, item, "true or false");
    default:
        return cJSON_IsString(item) ? keep_text(where, pz_span_of(item->valuestring))
                                    : refuse_type(where, item, "a string");
    }
}

static bool refuse_unknown_part(place where, const char *name) {
    char names[200] = "";
    for (const field *part = where.reader->row->parts; part->name; part++) {
        list_name(names, sizeof names, part->name);
    }
    return refuse_at(where, "has the unknown field \"%.*s\"; it takes %s",
                     quoted_size(pz_span_of(name)), name, names);
}

static bool json_part(place where, const cJSON *object, const cJSON *item, value *record) {
    const field *parts = where.reader->row->parts;
    size_t at = 0;
    while (parts[at].name && strcmp(parts[at].name, item->string) != 0) {
        at++;
    }
    if (!parts[at].name) {
        return refuse_unknown_part(where, item->string);
    }
    if (cJSON_GetObjectItemCaseSensitive(object, item->string) != item) {
        return refuse_at(where, "has %s twice; give it once", item->string);
    }
    problem fault;
    value_reader part = {&parts[at], &record[at], where.reader->pool, &fault};
    record[at].given = !cJSON_IsNull(item);
    return !record[at].given || json_scalar((place){&part}, item) ||
           refuse_at(where, "is wrong: %s", fault.detail);
}

static bool json_record(place where, const cJSON *object, value *record) {
    const field *row = where.reader->row;
    if (!cJSON_IsObject(object)) {
        return refuse_type(where, object, "an object");
    }
    memset(record, 0, row->width * sizeof *record);
    for (const cJSON *item = object->child; item; item = item->next) {
        if (!json_part(where, object, item, record)) {
            return false;
        }
    }
    for (size_t i = 0; i < row->width; i++) {
        if (row->parts[i].required && !record[i].given) {
            return refuse_at(where, "is missing its %s", row->parts[i].name);
        }
    }
    return true;
}

static bool json_records(place where, const cJSON *list) {
    size_t width = where.reader->row->width;
    value *records = begin_list(where, (size_t)cJSON_GetArraySize(list), width * sizeof(value));
    where.reader->out->records = records;
    size_t index = 0;
    for (const cJSON *item = list->child; records && item; item = item->next, index++) {
        if (!json_record(inside(where, index), item, &records[index * width])) {
            return false;
        }
    }
    return records != NULL;
}

/* An integer is taken as it was spelled, since its double may have lost digits. */
static bool json_seed(place where, const cJSON *item, pz_span spelling) {
    if (cJSON_IsString(item)) {
        return keep_text(where, pz_span_of(item->valuestring));
    }
    if (!cJSON_IsNumber(item)) {
        return refuse_type(where, item, "a string or an integer");
    }
    char *digits = arena_take(where.reader->pool, spelling.size + 1, 1);
    if (!digits) {
        return refuse_for_memory(where.reader->fault);
    }
    memcpy(digits, spelling.data, spelling.size);
    digits[spelling.size] = '\0';
    return strpbrk(digits, ".eE")
               ? refuse_at(where, "is %s, but must be a string or an integer", digits)
               : keep_text(where, pz_span_of(digits));
}

static bool json_list(place where, const cJSON *list) {
    if (where.reader->row->takes_one && cJSON_IsString(list)) {
        return keep_lone_text(where, pz_span_of(list->valuestring));
    }
    if (!cJSON_IsArray(list)) {
        return refuse_type(where, list, "an array");
    }
    if (where.reader->row->type == FIELD_RECORDS) {
        return json_records(where, list);
    }
    if (where.reader->row->type == FIELD_JSON) {
        where.reader->out->json = list;
        where.reader->out->count = (size_t)cJSON_GetArraySize(list);
        return true;
    }
    return (where.reader->row->type == FIELD_TEXTS ? json_texts : json_numbers)(where, list);
}

bool value_from_json(const value_reader *reader, const cJSON *item, pz_span spelling) {
    place where = {reader};
    switch (reader->row->type) {
    case FIELD_INT:
    case FIELD_NUMBER:
    case FIELD_BOOL:
    case FIELD_TEXT:
    case FIELD_CHOICE:
        return json_scalar(where, item);
    case FIELD_SEED:
        return json_seed(where, item, spelling);
    case FIELD_OBJECT:
        reader->out->json = item;
        return cJSON_IsObject(item) || refuse_type(where, item, "an object");
    default:
        return json_list(where, item);
    }
}

/* From a form */

static bool text_number(place where, pz_span text, double *number) {
    return pz_span_to_number(pz_span_trim(text), number) ||
           refuse_at(where, "is \"%.*s\", but must be %s", quoted_size(text), text.data,
                     number_noun(where.reader->row));
}

static bool text_numbers(place where, pz_span text) {
    size_t count = 1;
    for (size_t i = 0; i < text.size; i++) {
        count += text.data[i] == ',';
    }
    size_t width = width_of(where.reader->row);
    if (count % width != 0) {
        return refuse_at(where, "must have %zu numbers for each item, with commas between", width);
    }
    double *numbers = begin_list(where, count / width, width * sizeof(double));
    where.reader->out->numbers = numbers;
    for (size_t i = 0; numbers && i < count; i++) {
        if (!text_number(inside(where, i), pz_span_cut(&text, ','), &numbers[i]) ||
            !check_number(inside(where, i), numbers[i])) {
            return false;
        }
    }
    return numbers != NULL;
}

static bool text_object(place where, pz_span text) {
    enum { MOST_VALUES = 1000 };
    const value_reader *reader = where.reader;
    json_document document = {0};
    if (strict_json_parse(text, MOST_VALUES, NULL, reader->pool, &document, reader->fault)) {
        return value_from_json(reader, document.root, text);
    }
    return reader->fault->code != PROBLEM_UNAVAILABLE &&
           refuse_at(where, "is \"%.*s\", but must be a small JSON object, like {\"name\": value}",
                     quoted_size(text), text.data);
}

bool value_from_text(const value_reader *reader, pz_span text) {
    place where = {reader};
    double number = 0;
    switch (reader->row->type) {
    case FIELD_INT:
    case FIELD_NUMBER:
        return text_number(where, text, &number) && keep_number(where, number);
    case FIELD_BOOL:
        reader->out->truth = pz_span_is_like(text, "true") || pz_span_is(text, "1");
        return reader->out->truth || pz_span_is_like(text, "false") || pz_span_is(text, "0") ||
               refuse_at(where, "is \"%.*s\", but must be true or false", quoted_size(text),
                         text.data);
    case FIELD_TEXT:
    case FIELD_SEED:
    case FIELD_CHOICE:
        return keep_text(where, text);
    case FIELD_INTS:
    case FIELD_NUMBERS:
        return text_numbers(where, text);
    case FIELD_OBJECT:
        return text_object(where, text);
    default:
        return reader->row->takes_one
                   ? keep_lone_text(where, text)
                   : refuse_at(where, "is an array, which a form cannot hold; send a JSON body");
    }
}
