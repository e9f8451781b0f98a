/* Writes arguments out again: for the history, and to tell whether two requests are the same. */
#include <assert.h>

#include "api/http/input/arguments.h"

static void describe_numbers(const field *row, const value *given, pz_text *out) {
    json_begin_array(out, row->name);
    for (size_t item = 0; item < given->count; item++) {
        if (row->width == 0) {
            json_number(out, NULL, given->numbers[item]);
            continue;
        }
        json_begin_array(out, NULL);
        for (size_t i = 0; i < row->width; i++) {
            json_number(out, NULL, given->numbers[item * row->width + i]);
        }
        json_end_array(out);
    }
    json_end_array(out);
}

static void describe(const field *row, const value *given, pz_text *out) {
    switch (row->type) {
    case FIELD_INT:
        json_integer(out, row->name, given->integer);
        break;
    case FIELD_NUMBER:
        json_number(out, row->name, given->number);
        break;
    case FIELD_BOOL:
        json_bool(out, row->name, given->truth);
        break;
    case FIELD_CHOICE:
        json_string(out, row->name, row->choice((size_t)given->integer));
        break;
    case FIELD_TEXT:
    case FIELD_SEED:
        json_span(out, row->name, given->text);
        break;
    default:
        assert(row->type == FIELD_INTS || row->type == FIELD_NUMBERS);
        describe_numbers(row, given, out);
    }
}

void arguments_describe(const field *fields, const arguments *given, pz_text *out) {
    for (const field *row = fields; row && row->name; row++) {
        const value *one = &given->values[row->offset / sizeof(value)];
        if (row->in_history && one->given && !(row->is_secret && row->is_secret(given->values))) {
            describe(row, one, out);
        }
    }
}

static void encode(const field *row, const value *given, pz_text *out) {
    switch (row->type) {
    case FIELD_INTS:
    case FIELD_NUMBERS:
        put_unsigned(out, given->count);
        for (size_t i = 0; i < given->count * (row->width ? row->width : 1); i++) {
            put_double(out, given->numbers[i]);
        }
        break;
    case FIELD_TEXTS:
        put_unsigned(out, given->count);
        for (size_t i = 0; i < given->count; i++) {
            put_unsigned(out, given->texts[i].data != NULL);
            put_span(out, given->texts[i]);
        }
        break;
    case FIELD_RECORDS:
        put_unsigned(out, given->count);
        for (size_t i = 0; i < given->count * row->width; i++) {
            put_unsigned(out, given->records[i].given);
            if (given->records[i].given) {
                describe(&row->parts[i % row->width], &given->records[i], out);
            }
        }
        break;
    default:
        describe(row, given, out);
    }
}

void arguments_encode(const field *fields, const arguments *given, pz_text *out) {
    for (const field *row = fields; row && row->name; row++) {
        const value *one = &given->values[row->offset / sizeof(value)];
        if (one->given) {
            put_span(out, pz_span_of(row->name));
            encode(row, one, out);
        }
    }
}
