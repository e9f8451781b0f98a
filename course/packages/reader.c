/* Paths, folders and YAML files of a package, all kept in its pool. */
#include "course/packages/reader.h"

#include <dirent.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "api/grading/packages/default_validator.h"
#include "course/keys.h"
#include "course/packages/constants.h"

const char *reader_printf(package_reader *self, const char *format, ...) {
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    bool is_made = vasprintf(&text, format, arguments) >= 0;
    va_end(arguments);
    const char *copy = is_made ? pool_copy(self->file.memory, pz_span_of(text)) : NULL;
    free(is_made ? text : NULL);
    return source_allocated(&self->file, copy) ? copy : "";
}

const char *reader_absolute(package_reader *self, const char *path) {
    return reader_printf(self, "%s/%s", self->package->folder, path);
}

bool reader_has(package_reader *self, const char *path) {
    return access(reader_absolute(self, path), F_OK) == 0;
}

source *reader_turn_to(package_reader *self, const char *path) {
    self->file.path = reader_printf(self, "%s/%s", self->shown_folder, path);
    return &self->file;
}

static void note_fault_of_file(package_reader *self, const char *cause) {
    if (!self->package->fault) {
        self->package->fault = reader_printf(self, "%s: %s", self->file.path, cause);
    }
}

void reader_note_fault(package_reader *self, const char *path, const char *cause) {
    reader_turn_to(self, path);
    note_fault_of_file(self, cause);
}

void reader_check_flags(package_reader *self, const char *const *flags) {
    pz_error cause;
    if (!self->package->validators &&
        comparison_rules_read(flags, &(comparison_rules){0}, &cause) != PZ_OK) {
        note_fault_of_file(self, cause.message);
    }
}

static int is_listed(const struct dirent *entry) {
    return entry->d_name[0] != '.' && strcmp(entry->d_name, "__pycache__") != 0;
}

const char *const *reader_list(package_reader *self, const char *path) {
    struct dirent **entries = NULL;
    int count = scandir(reader_absolute(self, path), &entries, is_listed, alphasort);
    if (count < 0 && errno != ENOENT) {
        const char *cause = strerror(errno);
        source_refuse(reader_turn_to(self, path), 0, "%s", cause);
        return NULL;
    }
    const char **names =
        pool_allocate(self->file.memory, count < 0 ? 1 : (size_t)count + 1, sizeof *names);
    for (int i = 0; i < count; i++) {
        if (names) {
            names[i] = reader_printf(self, "%s", entries[i]->d_name);
        }
        free(entries[i]);
    }
    free(entries);
    return source_allocated(&self->file, names) && self->file.status == PZ_OK ? names : NULL;
}

const char *reader_text(package_reader *self, const char *path, size_t most) {
    source *from = reader_turn_to(self, path);
    pz_text saved = {0}, filled = {0};
    pz_error cause;
    const char *text = NULL;
    if (read_text_file(reader_absolute(self, path), most, &saved, &cause) == PZ_OK) {
        constants_expand(self->package->constants, pz_text_span(&saved), &filled);
        text = filled.failed ? NULL : pool_copy(from->memory, pz_text_span(&filled));
        source_allocated(from, text);
    } else {
        source_refuse(from, 0, "%s", cause.message);
    }
    pz_text_free(&saved);
    pz_text_free(&filled);
    return text;
}

const tree_node *reader_map(package_reader *self, const char *path) {
    static const tree_node no_keys = {NODE_MAP, 1, ""};
    if (!reader_has(self, path)) {
        return &no_keys;
    }
    const char *text = reader_text(self, path, MAX_YAML_SIZE);
    const tree_node *root = text ? yaml_tree_read(&self->file, pz_span_of(text)) : NULL;
    if (root && root->kind != NODE_MAP && root->kind != NODE_EMPTY) {
        source_refuse(&self->file, root->line, "it must have keys, like `name: value`");
        return NULL;
    }
    return root && root->kind == NODE_EMPTY ? &no_keys : root;
}

const char *const *reader_words(package_reader *self, const char *const *first,
                                const tree_node *value) {
    static const char spaces[] = " \t\r\n";
    const char *const *items = NULL;
    if (value->kind == NODE_MAP) {
        source_refuse(&self->file, value->line, "this must be a text or a list, and not a map");
        return NULL;
    }
    if (!texts_key.read(&self->file, value, &items)) {
        return NULL;
    }
    size_t count = 0;
    while (first && first[count]) {
        count++;
    }
    size_t most = count + value->count + strlen(value->text);
    const char **words = pool_allocate(self->file.memory, most + 1, sizeof *words);
    char *rest = pool_copy(self->file.memory, pz_span_of(value->text));
    if (!source_allocated(&self->file, words) || !source_allocated(&self->file, rest)) {
        return NULL;
    }
    for (size_t i = 0; i < count; i++) {
        words[i] = first[i];
    }
    while (*items) {
        words[count++] = *items++;
    }
    for (const char *word; (word = strsep(&rest, spaces));) {
        if (*word) {
            words[count++] = word;
        }
    }
    return words;
}

bool reader_refuse_feature(package_reader *self, size_t line, const char *feature) {
    return source_refuse(&self->file, line, "%s is not supported, and it would change the judging",
                         feature);
}

const tree_node *given_value(const tree_node *map, const char *key) {
    const tree_node *value = map && map->kind == NODE_MAP ? value_of_key(map, key) : NULL;
    return value && value->kind != NODE_EMPTY ? value : NULL;
}
