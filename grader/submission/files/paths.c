/* Takes paths apart as text, without asking the file system. */
#include "grader/submission/files/paths.h"

#include <fnmatch.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_extension(const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot : path + strlen(path);
}

pz_span path_stem(const char *path) {
    return (pz_span){path_name(path), (size_t)(path_extension(path) - path_name(path))};
}

const char *path_folder(scratch *memory, const char *path) {
    return scratch_copy(memory, (pz_span){path, (size_t)(path_name(path) - path)}).data;
}

size_t path_depth(const char *path) {
    size_t depth = 0;
    for (; *path; path++) {
        depth += *path == '/';
    }
    return depth;
}

bool path_is_in(const char *path, const char *folder) {
    return strncmp(path, folder, strlen(folder)) == 0;
}

bool path_ends_with(const char *path, const char *ending) {
    size_t size = strlen(path), ending_size = strlen(ending);
    return size >= ending_size && strcmp(path + size - ending_size, ending) == 0 &&
           (size == ending_size || path[size - ending_size - 1] == '/');
}

const char *path_normalize(scratch *memory, const char *path) {
    char *normal = scratch_allocate(memory, strlen(path) + 1, 1);
    if (!normal || strspn(path, "/\\") > 0) {
        return NULL;
    }
    char *end = normal;
    while (*path) {
        pz_span name = {path, strcspn(path, "/\\")};
        path += name.size + strspn(path + name.size, "/\\");
        if (pz_span_is(name, "..")) {
            if (end == normal) {
                return NULL;
            }
            char *slash = strrchr(normal, '/');
            end = slash ? slash : normal;
            *end = '\0';
        } else if (!pz_span_is(name, ".")) {
            end += sprintf(end, "%s%.*s", end > normal ? "/" : "", (int)name.size, name.data);
        }
    }
    return normal;
}

bool name_matches(pz_span name, const char *const *patterns) {
    char string[NAME_MAX + 1];
    snprintf(string, sizeof string, "%.*s", (int)name.size, name.data);
    for (; *patterns; patterns++) {
        if (fnmatch(*patterns, string, FNM_CASEFOLD) == 0) {
            return true;
        }
    }
    return false;
}
