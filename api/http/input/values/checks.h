/* The limits of a field, which hold alike for a value from JSON and for one from a form. Each
 * function that returns false or NULL has recorded a refusal. */
#ifndef API_VALUE_CHECKS_H
#define API_VALUE_CHECKS_H

#include "api/http/field.h"
#include "api/http/input/arena.h"
#include "api/http/problem.h"

/* A field, and where its value, the memory for that, and a refusal go. */
typedef struct {
    const field *row;
    value *out;
    arena *pool;
    problem *fault;
} value_reader;

/* What is being read: the field itself, an item of it, or a number within an item. */
typedef struct {
    const value_reader *reader;
    size_t depth;
    size_t index[2];
} value_place;

static inline value_place place_inside(value_place outer, size_t index) {
    outer.index[outer.depth++] = index;
    return outer;
}

/* Refuses with a detail that starts by naming the place, as in `points[3][1] is too large`. */
bool refuse_at(value_place where, const char *format, ...) PZ_PRINTF(2, 3);

/* "a number" or "a whole number", for a refusal. */
const char *number_noun(const field *row);

/* The field's `width`, or 1 for a flat list. */
size_t numbers_per_item(const field *row);

bool value_check_number(value_place where, double number);
bool value_check_text(value_place where, pz_span text);

/* These check it, and make it the field's value. A lone text becomes a list of one. */
bool value_keep_number(value_place where, double number);
bool value_keep_text(value_place where, pz_span text);
bool value_keep_lone_text(value_place where, pz_span text);

/* Checks the length of a list, and returns room for its items. */
void *value_begin_list(value_place where, size_t count, size_t item_size);

#endif
