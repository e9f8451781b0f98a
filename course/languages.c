/* The table of languages' names. A new language is a row. */
#include "course/languages.h"

#include <limits.h>
#include <stdio.h>
#include <unistd.h>

static const struct {
    const char *name, *code;
} languages[LANGUAGE_COUNT] = {
    {"c", "c"},
    {"c++", "cpp"},
    {"java", "java"},
    {"python", "python3"},
    {"haskell", "haskell"},
    {"javascript", "javascript"},
    {"rust", "rust"},
    {"go", "go"},
};

const char *language_name_at(const void *list, size_t index) {
    (void)list;
    return index < LANGUAGE_COUNT ? languages[index].name : NULL;
}

const char *language_code_at(const void *list, size_t index) {
    (void)list;
    return index < LANGUAGE_COUNT ? languages[index].code : NULL;
}

size_t languages_with_folders(const char *folder, name_reader *folder_name_at,
                              const char *names[LANGUAGE_COUNT + 1]) {
    size_t count = 0;
    for (size_t i = 0; i < LANGUAGE_COUNT; i++) {
        char path[PATH_MAX];
        if (snprintf(path, sizeof path, "%s/%s/", folder, folder_name_at(NULL, i)) < PATH_MAX &&
            access(path, F_OK) == 0) {
            names[count++] = languages[i].name;
        }
    }
    names[count] = NULL;
    return count;
}
