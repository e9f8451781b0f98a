/* The two tables of keys, which docs/assignments.md describes. A new key is a row. */
#include "course/assignment_keys.h"

#include <errno.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/exercises/verdict.h"
#include "core/formats/units.h"
#include "course/languages.h"
#include "course/packages/package_folder.h"

enum {
    MAX_PARTS = 50,
    MAX_POINTS = 1000000,
    MAX_MILLISECONDS = 24 * 60 * 60 * 1000,
    MIN_MEMORY = 1024 * 1024, /* so that 256, meant as megabytes, is refused */
};

static bool read_name(source *from, const tree_node *value, void *out) {
    return is_usable_name(value->text) && text_key.read(from, value, out);
}

static bool read_title(source *from, const tree_node *value, void *out) {
    return !strpbrk(value->text, "\r\n") && text_key.read(from, value, out);
}

static bool read_parts(source *from, const tree_node *list, void *out) {
    *(const tree_node **)out = list;
    if (list->count == 0 || list->count > MAX_PARTS) {
        return source_refuse(from, list->line, "there are %zu parts, but there must be 1 to %d",
                             list->count, MAX_PARTS);
    }
    return true;
}

/* The value is not quoted back, since it may be the secret itself. */
static bool read_seed(source *from, const tree_node *value, void *out) {
    static const char *const names[] = {
        [SEED_SHARED] = "shared", [SEED_PER_STUDENT] = "per-student", [SEED_PRACTICE] = "practice"};
    for (size_t i = 0; i < PZ_COUNT(names); i++) {
        if (pz_span_is_like(pz_span_of(value->text), names[i])) {
            *(seed_policy *)out = (seed_policy)i;
            return true;
        }
    }
    return source_refuse(from, value->line,
                         "seed must be shared, per-student or practice; the secret itself is "
                         "given with --seed or --seed-file");
}

static bool read_feedback(source *from, const tree_node *value, void *out) {
    (void)from;
    bool is_full = pz_span_is_like(pz_span_of(value->text), "full");
    *(feedback_level *)out = is_full ? FEEDBACK_FULL : FEEDBACK_PRACTICE;
    return is_full || pz_span_is_like(pz_span_of(value->text), "practice");
}

static bool read_prompts(source *from, const tree_node *value, void *out) {
    (void)from;
    *(bool *)out = true;
    return pz_span_is_like(pz_span_of(value->text), "ignore");
}

static bool read_points(source *from, const tree_node *value, void *out) {
    (void)from;
    double *points = out;
    if (!pz_span_to_number(pz_span_of(value->text), points) || signbit(*points) ||
        *points > MAX_POINTS) {
        return false;
    }
    *points = points_of(marks_of(*points));
    return true;
}

static bool read_duration(source *from, const tree_node *value, void *out) {
    (void)from;
    int64_t *milliseconds = out;
    return pz_duration_read(pz_span_of(value->text), milliseconds) && *milliseconds > 0 &&
           *milliseconds <= MAX_MILLISECONDS;
}

static bool read_memory(source *from, const tree_node *value, void *out) {
    (void)from;
    int64_t *bytes = out;
    return pz_size_read(pz_span_of(value->text), bytes) && *bytes >= MIN_MEMORY;
}

static const char *exercise_name_at(const void *unused, size_t index) {
    (void)unused;
    return pz_exercise_at(index) ? pz_exercise_at(index)->name : NULL;
}

/* Appends the path of a folder that the file names, with a final slash. */
static void write_own_path(const source *from, const tree_node *value, pz_text *path) {
    const char *slash = strrchr(from->path, '/');
    pz_text_printf(path, "%.*s%s/", slash ? (int)(slash + 1 - from->path) : 0, from->path,
                   value->text);
}

static bool read_built_in(source *from, const tree_node *value, assignment_part *part) {
    size_t index = 0;
    bool is_found = find_name(from, value, "exercise", exercise_name_at, NULL, &index);
    part->exercise = exercise_name_at(NULL, index);
    return is_found;
}

static bool is_built_in(const char *name) {
    size_t index = 0;
    while (pz_exercise_at(index) &&
           !pz_span_is_like(pz_span_of(name), pz_exercise_at(index)->name)) {
        index++;
    }
    return pz_exercise_at(index) != NULL;
}

/* A built-in name wins over a folder. */
static bool read_exercise(source *from, const tree_node *value, void *out) {
    assignment_part *part = out;
    pz_text path = {0};
    write_own_path(from, value, &path);
    if (!source_allocated(from, path.failed ? NULL : path.data) || value->text[0] == '/') {
        /* It is refused. */
    } else if (!is_built_in(value->text) && is_package_folder(path.data)) {
        part->package = package_folder_read(from, path.data);
        part->exercise = part->package ? part->package->exercise.name : NULL;
    } else if (strchr(value->text, '/')) {
        source_refuse(from, value->line,
                      "there is no problem package %s beside this file; its folder must hold a "
                      "problem.yaml",
                      pz_quote(pz_span_of(value->text)).text);
    } else {
        read_built_in(from, value, part);
    }
    pz_text_free(&path);
    return part->exercise != NULL;
}

/* A package's "cpp" is nearer to c than to c++, so find_name() would mislead. */
static bool is_no_package_code(source *from, const tree_node *word) {
    for (size_t i = 0; i < LANGUAGE_COUNT; i++) {
        const char *name = language_name_at(NULL, i), *code = language_code_at(NULL, i);
        if (strcmp(name, code) != 0 && pz_span_is_like(pz_span_of(word->text), code)) {
            return source_refuse(from, word->line, "unknown language \"%s\"; did you mean %s?",
                                 word->text, name);
        }
    }
    return true;
}

static bool read_languages(source *from, const tree_node *list, void *out) {
    if (list->count == 0) {
        return source_refuse(from, list->line, "languages is empty; leave it out to allow all");
    }
    const char **languages = NULL;
    bool ok = texts_key.read(from, list, &languages);
    for (size_t i = 0, index = 0; ok && i < list->count; i++) {
        ok = is_no_package_code(from, list->items[i]) &&
             find_name(from, list->items[i], "language", language_name_at, NULL, &index);
        languages[i] = language_name_at(NULL, index);
    }
    *(const char *const **)out = languages;
    return ok;
}

static bool read_inner_folder(source *from, const tree_node *value, void *out) {
    for (pz_span rest = pz_span_of(value->text); rest.size;) {
        if (pz_span_is(pz_span_cut(&rest, '/'), "..")) {
            return false;
        }
    }
    return value->text[0] != '/' && !strpbrk(value->text, "\\\r\n") &&
           text_key.read(from, value, out);
}

/* Finds a folder from that of the file, and gives its absolute path. */
static bool read_own_folder(source *from, const tree_node *value, void *out) {
    if (value->text[0] == '/') {
        return false;
    }
    pz_text path = {0};
    write_own_path(from, value, &path);
    char *absolute = path.failed ? NULL : pool_allocate(from->memory, PATH_MAX, 1);
    bool ok = source_allocated(from, absolute);
    if (ok && !realpath(path.data, absolute)) {
        ok = source_refuse(from, value->line, "there is no folder %s beside this file: %s",
                           pz_quote(pz_span_of(value->text)).text, strerror(errno));
    }
    *(const char **)out = absolute;
    pz_text_free(&path);
    return ok;
}

static const key_type name_key = {
    "1 to 72 bytes of visible text, with no / and no dot at the start", NODE_TEXT, read_name};
static const key_type title_key = {"one line of text", NODE_TEXT, read_title};
static const key_type parts_key = {"a list of items like `- exercise: bst`", NODE_LIST, read_parts};
static const key_type seed_key = {"shared, per-student or practice", NODE_TEXT, read_seed};
static const key_type feedback_key = {"practice or full", NODE_TEXT, read_feedback};
static const key_type prompts_key = {"ignore, or left out", NODE_TEXT, read_prompts};
static const key_type points_key = {"a number from 0 to 1000000, like 2.5", NODE_TEXT, read_points};
static const key_type duration_key = {"a time up to 24h, like 500ms, 2s or 8m", NODE_TEXT,
                                      read_duration};
static const key_type memory_key = {"a size from 1M, like 256M or 1G", NODE_TEXT, read_memory};
static const key_type exercise_key = {
    "the name of an exercise, or a package's path relative to this file", NODE_TEXT, read_exercise};
static const key_type languages_key = {"a list, like [c, c++]", NODE_LIST, read_languages};
static const key_type inner_folder_key = {"a path within the submission, like maze/src", NODE_TEXT,
                                          read_inner_folder};
static const key_type own_folder_key = {"a folder's path, relative to this file", NODE_TEXT,
                                        read_own_folder};

const key_rule file_keys[] = {
    {"name", &name_key, offsetof(file_values, task.name)},
    {"title", &title_key, offsetof(file_values, task.title)},
    {"seed", &seed_key, offsetof(file_values, task.seed)},
    {"time_budget", &duration_key, offsetof(file_values, task.time_budget)},
    {"feedback", &feedback_key, offsetof(file_values, feedback)},
    {"parts", &parts_key, offsetof(file_values, parts), .required = true},
    {0},
};

const key_rule part_keys[] = {
    {"exercise", &exercise_key, offsetof(part_values, part), .required = true},
    {"name", &name_key, offsetof(part_values, part.name)},
    {"points", &points_key, offsetof(part_values, part.points)},
    {"bonus", &bool_key, offsetof(part_values, part.is_bonus)},
    {"folder", &inner_folder_key, offsetof(part_values, part.program.folder)},
    {"languages", &languages_key, offsetof(part_values, part.program.languages)},
    {"build", &text_key, offsetof(part_values, part.program.build)},
    {"run", &text_key, offsetof(part_values, part.program.run)},
    {"include", &own_folder_key, offsetof(part_values, part.program.include)},
    {"forbid", &texts_key, offsetof(part_values, part.program.forbid)},
    {"sanitize", &bool_key, offsetof(part_values, part.program.sanitize)},
    {"skip", &texts_key, offsetof(part_values, part.skip)},
    {"add_cases", &own_folder_key, offsetof(part_values, add_cases)},
    {"time_limit", &duration_key, offsetof(part_values, part.program.milliseconds)},
    {"memory_limit", &memory_key, offsetof(part_values, part.program.memory_bytes)},
    {"prompts", &prompts_key, offsetof(part_values, part.ignores_prompts)},
    {"feedback", &feedback_key, offsetof(part_values, part.feedback)},
    {0},
};
