/* A package that is being read, and the ways to reach its files. */
#ifndef COURSE_PACKAGES_READER_H
#define COURSE_PACKAGES_READER_H

#include "api/grading/packages/package.h"
#include "course/yaml_tree.h"

/* Paths are within the package, like "data/secret". Whatever returns false or NULL has set the
 * status and the error of `file`. */
typedef struct {
    problem_package *package;
    source file; /* the one that a refusal names */
    const char *shown_folder;
    bool is_legacy;
    const char *const *flags; /* problem.yaml's, which come before those of any case */
} package_reader;

/* Short of memory it gives "", and sets the status of `file`. */
const char *reader_printf(package_reader *self, const char *format, ...) PZ_PRINTF(2, 3);

const char *reader_absolute(package_reader *self, const char *path);
bool reader_has(package_reader *self, const char *path);

/* Makes it the file that refusals name. */
source *reader_turn_to(package_reader *self, const char *path);

/* Keeps the first fault of the package. Reading goes on, so that each case can report it. */
void reader_note_fault(package_reader *self, const char *path, const char *cause);

/* Gives the names in a folder, sorted, less hidden ones, and then NULL. A missing one has none. */
const char *const *reader_list(package_reader *self, const char *path);

/* Gives a text file with its constants filled in. */
const char *reader_text(package_reader *self, const char *path, size_t most);

/* Turns to a YAML file, and gives its map. One that is missing or empty has no keys. */
const tree_node *reader_map(package_reader *self, const char *path);

/* Gives `first`, which may be NULL, and then a text's words or a list's items. */
const char *const *reader_words(package_reader *self, const char *const *first,
                                const tree_node *value);

/* Notes a fault of the current file if the default validator would not know the flags. */
void reader_check_flags(package_reader *self, const char *const *flags);

/* Refuses, in the current file, what would change the judging. */
bool reader_refuse_feature(package_reader *self, size_t line, const char *feature);

/* NULL unless `map` is a map, and has a value for that key. */
const tree_node *given_value(const tree_node *map, const char *key);

#endif
