/* The fields of a request, declared as a table and read in one call. */
#ifndef API_FIELD_H
#define API_FIELD_H

#include "core/base/span.h"

/* Beyond this, a double no longer holds every whole number. */
#define MAX_SAFE_INTEGER 9007199254740991.0

typedef enum {
    FIELD_INT,     /* `integer`, from `min` to `max` */
    FIELD_NUMBER,  /* `number`, from `min` to `max` */
    FIELD_BOOL,    /* `truth` */
    FIELD_TEXT,    /* `text`, of at most `max` bytes, and not empty if `min` is 1 */
    FIELD_SEED,    /* `text`; 128 random bits in hexadecimal if not given */
    FIELD_CHOICE,  /* `integer`: the index of a name that `choice` gives */
    FIELD_INTS,    /* `count` items in `numbers`, each whole and from `min` to `max` */
    FIELD_NUMBERS, /* `count` items in `numbers`, each from `min` to `max` */
    FIELD_TEXTS,   /* `count` items in `texts`, each of at most `max` bytes */
    FIELD_RECORDS, /* `count` objects in `records`, each a value for each of the `parts` */
    FIELD_JSON,    /* `json`: an array holding at most `max_items` values in all, unchecked */
    FIELD_OBJECT,  /* `json`: a small object, for `arguments_read_object`; a form has its text */
} field_type;

/* A field's parsed value, valid until the request ends. Text is UTF-8, holds no NUL and is followed
 * by one. A JSON member that is null counts as not given. */
typedef struct value {
    bool given; /* false where the value is the fallback */
    size_t count;
    union {
        int64_t integer;
        double number;
        bool truth;
        pz_span text;
        const double *numbers;
        const pz_span *texts;
        const struct value *records;
        const struct cJSON *json;
    };
} value;

/* A table of these ends with `{0}`. A route's arguments are a struct with a `value` per field. */
typedef struct field {
    const char *name;
    field_type type;
    size_t offset; /* of its value among the arguments */
    bool required;
    bool in_history;      /* small and public: the history shows it */
    bool null_items;      /* FIELD_TEXTS: an item may be null, and then its `data` is NULL */
    bool takes_one;       /* FIELD_TEXTS: a lone string is a list of one */
    bool takes_nul;       /* accepts \u0000, read as \u001a; at most one field per route */
    const char *fallback; /* the default, spelled as in a query string */
    double min, max;      /* both 0: any finite number, safe integer or size of text */
    size_t min_items, max_items;
    size_t width; /* FIELD_INTS, FIELD_NUMBERS: each item is an array of this many, stored flat */
    const char *(*choice)(size_t index); /* NULL past the last */
    /* FIELD_RECORDS: `width` fields in the order of their values. Each is a scalar other than a
     * seed, with no fallback. */
    const struct field *parts;
    bool (*is_secret)(const void *args); /* optional: whether to leave it out of the history */
} field;

/* The most fields that one route may have. */
enum { MAX_FIELDS = 12 };

/* The fields of a paged list. `type` is an arguments struct with `limit` and `after`. */
#define PAGE_FIELDS(type)                                                                          \
    {"limit", FIELD_INT, offsetof(type, limit), .fallback = "1000", .min = 1, .max = 100000}, {    \
        "after", FIELD_INT, offsetof(type, after), .max = MAX_SAFE_INTEGER                         \
    }

#endif
