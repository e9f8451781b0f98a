/* Finds a word among the names that are known, or else suggests one. */
#ifndef COURSE_NAMES_H
#define COURSE_NAMES_H

#include "course/yaml_tree.h"

/* Gives the names of a list one by one, and NULL past the last. */
typedef const char *name_reader(const void *list, size_t index);

/* For an array of strings that ends with NULL. */
name_reader name_in_array;

/* How many characters must be added, dropped or replaced. Ignores letter case. */
size_t edit_distance(const char *word, const char *name);

/* NULL if every name needs more edits than a third of the word and one. */
const char *nearest_name(const char *word, name_reader *name_at, const void *list);

/* Ignores letter case. A refusal calls the word an unknown `noun`, and gives the nearest name, or
 * all of them if none is near. */
bool find_name(source *from, const tree_node *word, const char *noun, name_reader *name_at,
               const void *list, size_t *index);

enum { MAX_NAME_SIZE = 72 }; /* those of a part and a case then fit MAX_CASE_NAME */

/* Whether it can stand on one line of a report, and as the name of a file. */
bool is_usable_name(const char *name);

#endif
