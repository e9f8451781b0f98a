/* Reads a YAML map into a struct, by a table of its keys. */
#ifndef COURSE_KEYS_H
#define COURSE_KEYS_H

#include "course/yaml_tree.h"

typedef struct {
    const char *expected; /* ends the sentence "it must be ..." */
    node_kind kind;
    /* On false the value is refused as not `expected`, unless this has refused it already. */
    bool (*read)(source *from, const tree_node *value, void *out);
} key_type;

/* A table ends with {0}. */
typedef struct {
    const char *name;
    const key_type *type;
    size_t offset; /* of its value in the struct */
    bool required;
} key_rule;

/* Refuses unknown, repeated and missing keys, and calls the map `noun`, such as "a part". The
 * member of a key that is left out keeps its value. */
bool keys_read(source *from, const tree_node *map, const char *noun, const key_rule *table,
               void *values);

/* NULL if the map lacks that key. */
const tree_node *value_of_key(const tree_node *map, const char *name);

/* Into a `const char *`, a `bool`, and a `const char *const *` that ends with NULL. */
extern const key_type text_key, bool_key, texts_key;

#endif
