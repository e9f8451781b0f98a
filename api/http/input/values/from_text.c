/* Reads a field's value from the text of a query string or a form. */
#include "api/http/input/values/values.h"

#include "api/http/input/strict_json.h"

static bool text_number(value_place where, pz_span text, double *number) {
    return pz_span_to_number(pz_span_trim(text), number) ||
           refuse_at(where, "is \"%.*s\", but must be %s", quoted_size(text), text.data,
                     number_noun(where.reader->row));
}

static bool text_numbers(value_place where, pz_span text) {
    size_t count = 1;
    for (size_t i = 0; i < text.size; i++) {
        count += text.data[i] == ',';
    }
    size_t width = numbers_per_item(where.reader->row);
    if (count % width != 0) {
        return refuse_at(where, "must have %zu numbers for each item, with commas between", width);
    }
    double *numbers = value_begin_list(where, count / width, width * sizeof(double));
    where.reader->out->numbers = numbers;
    for (size_t i = 0; numbers && i < count; i++) {
        if (!text_number(place_inside(where, i), pz_span_cut(&text, ','), &numbers[i]) ||
            !value_check_number(place_inside(where, i), numbers[i])) {
            return false;
        }
    }
    return numbers != NULL;
}

static bool text_object(value_place where, pz_span text) {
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
    value_place where = {reader};
    double number = 0;
    switch (reader->row->type) {
    case FIELD_INT:
    case FIELD_NUMBER:
        return text_number(where, text, &number) && value_keep_number(where, number);
    case FIELD_BOOL:
        reader->out->truth = pz_span_is_like(text, "true") || pz_span_is(text, "1");
        return reader->out->truth || pz_span_is_like(text, "false") || pz_span_is(text, "0") ||
               refuse_at(where, "is \"%.*s\", but must be true or false", quoted_size(text),
                         text.data);
    case FIELD_TEXT:
    case FIELD_SEED:
    case FIELD_CHOICE:
        return value_keep_text(where, text);
    case FIELD_INTS:
    case FIELD_NUMBERS:
        return text_numbers(where, text);
    case FIELD_OBJECT:
        return text_object(where, text);
    default:
        return reader->row->takes_one
                   ? value_keep_lone_text(where, text)
                   : refuse_at(where, "is an array, which a form cannot hold; send a JSON body");
    }
}
