/* A YAML document as plain structs. This module alone knows libyaml. */
#ifndef COURSE_YAML_TREE_H
#define COURSE_YAML_TREE_H

#include "course/source.h"

enum { MAX_YAML_SIZE = 256 * 1024 }; /* a hundred times a large assignment */

typedef enum { NODE_EMPTY, NODE_TEXT, NODE_LIST, NODE_MAP } node_kind;

/* An alias is the node that it names, so a node may hold itself: never recurse on one. */
typedef struct tree_node {
    node_kind kind;
    size_t line;
    const char *text; /* UTF-8; "" unless it is NODE_TEXT */
    size_t count;
    const struct tree_node **items; /* of a map: a key, its value, the next key... */
} tree_node;

/* Reads UTF-8, and returns the root. A build without libyaml
 * refuses everything. */
const tree_node *yaml_tree_read(source *from, pz_span text);

#endif
