/* What each type of field accepts, and what its refusals say. */
#include "api/http/input/values/checks.h"

#include <float.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "api/base/seed.h"

bool refuse_at(value_place where, const char *format, ...) {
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

const char *number_noun(const field *row) {
    return wants_integers(row) ? "a whole number" : "a number";
}

bool value_check_number(value_place where, double number) {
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

bool value_keep_number(value_place where, double number) {
    if (!value_check_number(where, number)) {
        return false;
    }
    if (where.reader->row->type == FIELD_INT) {
        where.reader->out->integer = (int64_t)number;
    } else {
        where.reader->out->number = number;
    }
    return true;
}

bool value_check_text(value_place where, pz_span text) {
    const field *row = where.reader->row;
    if (row->min > 0 && text.size == 0) {
        return refuse_at(where, "is empty; give it a value, and in a URL write # as %%23");
    }
    size_t most = row->type == FIELD_SEED ? MAX_SEED_SIZE : (size_t)row->max;
    return most == 0 || text.size <= most ||
           refuse_at(where, "is %zu bytes long, but may be at most %zu", text.size, most);
}

static bool keep_choice(value_place where, pz_span text) {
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

bool value_keep_text(value_place where, pz_span text) {
    if (where.reader->row->type == FIELD_CHOICE) {
        return keep_choice(where, text);
    }
    where.reader->out->text = text;
    return value_check_text(where, text);
}

void *value_begin_list(value_place where, size_t count, size_t item_size) {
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

size_t numbers_per_item(const field *row) {
    return row->width ? row->width : 1;
}

bool value_keep_lone_text(value_place where, pz_span text) {
    pz_span *texts = value_begin_list(where, 1, sizeof(pz_span));
    where.reader->out->texts = texts;
    if (texts) {
        *texts = text;
    }
    return texts && value_check_text(where, text);
}
