/* The languages that a submission may be written in. Lists end with NULL, or are NULL. */
#ifndef GRADER_LANGUAGES_H
#define GRADER_LANGUAGES_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *line, *open, *close; /* of comments; the last two may be NULL */
    bool nests;
    const char *quotes; /* each starts and ends a string */
    bool has_docstrings;
} comment_syntax;

/* How one source file comes to need another. */
typedef enum {
    USES_INCLUDES, /* a header that it includes, and the source of the same name */
    USES_IMPORTS,  /* a file that it names on a line that imports */
    USES_CLASSES,  /* a file whose class it names anywhere */
    USES_FOLDER,   /* its neighbours, and the folders that it names */
} dependency_rule;

typedef struct {
    const char *name, *title;
    const char *const *extensions, *const *header_extensions;
    const comment_syntax *comments;
    dependency_rule uses;
    bool is_script; /* so any file can be run */

    /* Extended regular expressions, matched outside comments. */
    const char *main_pattern, *input_pattern, *import_pattern;
    const char *module_pattern; /* its second group is the file's package or module */

    const char *package; /* Debian's, with the first word of `build` */
    /* Commands. {main} is the file where the program starts, {module} its module and {class} its
     * class. {sources} are all the program's files, {neighbours} those beside {main}, and {path}
     * their folders. {heap} is half of the memory limit. With USES_INCLUDES, `build` is only a
     * compiler and its flags. */
    const char *const *build, *const *run, *const *environment;
} language;

/* NULL past the last. */
const language *language_at(size_t index);

bool language_has_source(const language *self, const char *path);
bool language_has_header(const language *self, const char *path);

/* The first that has the file as a source or a header, or NULL. */
const language *language_of(const char *path);

#endif
