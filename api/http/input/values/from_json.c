/* Reads a field's value from an item of a JSON body. */
#include "api/http/input/values/values.h"

#include <string.h>

static bool refuse_type(value_place where, const cJSON *item, const char *wanted) {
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
static bool item_number(value_place where, const cJSON *item, double *number) {
    *number = item->valuedouble;
    return cJSON_IsNumber(item) ? value_check_number(where, *number)
                                : refuse_type(where, item, number_noun(where.reader->row));
}

static bool item_tuple(value_place where, const cJSON *item, double *numbers) {
    size_t width = where.reader->row->width;
    if (!cJSON_IsArray(item) || (size_t)cJSON_GetArraySize(item) != width) {
        return refuse_at(where, "must be an array of %zu numbers", width);
    }
    size_t index = 0;
    for (const cJSON *part = item->child; part; part = part->next, index++) {
        if (!item_number(place_inside(where, index), part, &numbers[index])) {
            return false;
        }
    }
    return true;
}

static bool json_numbers(value_place where, const cJSON *list) {
    const field *row = where.reader->row;
    size_t width = numbers_per_item(row);
    double *numbers =
        value_begin_list(where, (size_t)cJSON_GetArraySize(list), width * sizeof(double));
    where.reader->out->numbers = numbers;
    size_t index = 0;
    for (const cJSON *item = list->child; numbers && item; item = item->next, index++) {
        if (!(row->width ? item_tuple : item_number)(place_inside(where, index), item,
                                                     &numbers[index * width])) {
            return false;
        }
    }
    return numbers != NULL;
}

static bool json_texts(value_place where, const cJSON *list) {
    pz_span *texts = value_begin_list(where, (size_t)cJSON_GetArraySize(list), sizeof(pz_span));
    where.reader->out->texts = texts;
    size_t index = 0;
    for (const cJSON *item = list->child; texts && item; item = item->next, index++) {
        if (!cJSON_IsString(item) && !(cJSON_IsNull(item) && where.reader->row->null_items)) {
            return refuse_type(place_inside(where, index), item, "a string");
        }
        texts[index] = item->valuestring ? pz_span_of(item->valuestring) : (pz_span){0};
        if (!value_check_text(place_inside(where, index), texts[index])) {
            return false;
        }
    }
    return texts != NULL;
}

/* Reads the scalar of a field that is not a seed. */
static bool json_scalar(value_place where, const cJSON *item) {
    const field *row = where.reader->row;
    switch (row->type) {
    case FIELD_INT:
    case FIELD_NUMBER:
        return cJSON_IsNumber(item) ? value_keep_number(where, item->valuedouble)
                                    : refuse_type(where, item, number_noun(row));
    case FIELD_BOOL:
        where.reader->out->truth = cJSON_IsTrue(item);
        return cJSON_IsBool(item) || refuse_type(where, item, "true or false");
    default:
        return cJSON_IsString(item) ? value_keep_text(where, pz_span_of(item->valuestring))
                                    : refuse_type(where, item, "a string");
    }
}

static bool refuse_unknown_part(value_place where, const char *name) {
    char names[200] = "";
    for (const field *part = where.reader->row->parts; part->name; part++) {
        list_name(names, sizeof names, part->name);
    }
    return refuse_at(where, "has the unknown field \"%.*s\"; it takes %s",
                     quoted_size(pz_span_of(name)), name, names);
}

static bool json_part(value_place where, const cJSON *object, const cJSON *item, value *record) {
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
    return !record[at].given || json_scalar((value_place){&part}, item) ||
           refuse_at(where, "is wrong: %s", fault.detail);
}

static bool json_record(value_place where, const cJSON *object, value *record) {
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

static bool json_records(value_place where, const cJSON *list) {
    size_t width = where.reader->row->width;
    value *records =
        value_begin_list(where, (size_t)cJSON_GetArraySize(list), width * sizeof(value));
    where.reader->out->records = records;
    size_t index = 0;
    for (const cJSON *item = list->child; records && item; item = item->next, index++) {
        if (!json_record(place_inside(where, index), item, &records[index * width])) {
            return false;
        }
    }
    return records != NULL;
}

/* An integer is taken as it was spelled, since its double may have lost digits. */
static bool json_seed(value_place where, const cJSON *item, pz_span spelling) {
    if (cJSON_IsString(item)) {
        return value_keep_text(where, pz_span_of(item->valuestring));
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
               : value_keep_text(where, pz_span_of(digits));
}

static bool json_list(value_place where, const cJSON *list) {
    if (where.reader->row->takes_one && cJSON_IsString(list)) {
        return value_keep_lone_text(where, pz_span_of(list->valuestring));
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
    value_place where = {reader};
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
