/* Reads an assignment's keys, fills in the defaults, and checks what concerns several keys. */
#include "course/assignment_file.h"

#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "course/added_cases.h"
#include "course/assignment_keys.h"
#include "course/languages.h"
#include "course/packages/package_folder.h"

enum {
    DEFAULT_POINTS = 100,
    DEFAULT_TIME_BUDGET = 5 * 60 * 1000, /* half of the time after which Gradescope stops a run */
};

struct assignment_file {
    pool memory;
    assignment task;
    char folder[PATH_MAX];
};

static const char *case_name_at(const void *list, size_t index) {
    const assignment_part *part = list;
    if (part->package) {
        return part->package->cases[index].name;
    }
    const pz_case *recipes[] = {exercise_of(part)->cases, exercise_of(part)->steady_cases,
                                exercise_of(part)->scale_cases};
    for (size_t i = 0; i < PZ_COUNT(recipes); i++) {
        for (const pz_case *recipe = recipes[i]; recipe && recipe->name; recipe++) {
            if (index-- == 0) {
                return recipe->name;
            }
        }
    }
    return part->added_cases ? part->added_cases[index].name : NULL;
}

static bool add_cases(source *from, size_t line, const char *folder, assignment_part *part) {
    part->added_cases_folder = folder;
    part->added_cases = added_cases_read(from, line, folder, exercise_of(part));
    for (size_t i = 0; part->added_cases && case_name_at(part, i); i++) {
        const char *name = case_name_at(part, i);
        for (size_t k = 0; k < i; k++) {
            if (pz_span_is_like(pz_span_of(name), case_name_at(part, k))) {
                return source_refuse(from, line, "%s already has a case %s; rename %s.in",
                                     part->exercise, case_name_at(part, k), name);
            }
        }
    }
    return part->added_cases != NULL;
}

/* Gives each name as its case spells it, and once. */
static bool skip_cases(source *from, const tree_node *list, assignment_part *part) {
    const char **names = pool_allocate(from->memory, list->count + 1, sizeof *names);
    if (!source_allocated(from, names)) {
        return false;
    }
    part->skip = names;
    for (size_t i = 0, index = 0; i < list->count; i++) {
        if (!find_name(from, list->items[i], "case", case_name_at, part, &index)) {
            return false;
        }
        names[i] = case_name_at(part, index);
        for (size_t k = 0; k < i; k++) {
            if (names[k] == names[i]) {
                return source_refuse(from, list->items[i]->line, "skip has %s twice", names[i]);
            }
        }
    }
    return case_name_at(part, list->count) ||
           source_refuse(from, list->line, "skip leaves %s with no cases", part_name(part));
}

/* What the part leaves out comes from its package. */
static void inherit_rules(assignment_part *part) {
    const problem_package *package = part->package;
    program_rules *rules = &part->program;
    rules->milliseconds = rules->milliseconds ? rules->milliseconds : package->limits.time;
    rules->memory_bytes = rules->memory_bytes ? rules->memory_bytes : package->limits.memory;
    rules->languages = rules->languages ? rules->languages : package->languages;
}

static bool is_within(const char *path, const char *folder) {
    size_t size = strlen(folder);
    return strncmp(path, folder, size) == 0 && (path[size] == '/' || size == 1);
}

static bool check_package_part(source *from, const tree_node *map, const part_values *values) {
    const problem_package *package = values->part.package;
    const char *include = values->part.program.include;
    if (values->add_cases) {
        return source_refuse(from, value_of_key(map, "add_cases")->line,
                             "a package takes no add_cases; put them in its data/secret");
    }
    if (include && package->include) {
        return source_refuse(from, value_of_key(map, "include")->line,
                             "the package has its own include/; put these files there");
    }
    for (const package_case *each = package->cases; include && each->name; each++) {
        if (is_within(each->answer_path, include)) {
            return source_refuse(from, value_of_key(map, "include")->line,
                                 "include would show students the package's secret cases");
        }
    }
    return true;
}

/* A submission in a language without a subfolder would not get the instructor's driver. */
static bool limit_to_included_languages(source *from, program_rules *rules) {
    if (!rules->include || rules->languages) {
        return true;
    }
    const char **names = pool_allocate(from->memory, LANGUAGE_COUNT + 1, sizeof *names);
    if (names && languages_with_folders(rules->include, language_name_at, names) > 0) {
        rules->languages = names;
    }
    return source_allocated(from, names);
}

static bool read_part(source *from, const tree_node *map, feedback_level feedback,
                      assignment_part *part) {
    part_values values = {.part = {.points = DEFAULT_POINTS, .feedback = feedback}};
    if (!keys_read(from, map, "a part", part_keys, &values)) {
        return false;
    }
    *part = values.part;
    if (part->package) {
        inherit_rules(part);
    }
    if ((part->package && !check_package_part(from, map, &values)) ||
        !limit_to_included_languages(from, &part->program)) {
        return false;
    }
    if (values.add_cases &&
        !add_cases(from, value_of_key(map, "add_cases")->line, values.add_cases, part)) {
        return false;
    }
    return !part->skip || skip_cases(from, value_of_key(map, "skip"), part);
}

static bool read_parts(source *from, const file_values *values, assignment *task) {
    const tree_node *list = values->parts;
    assignment_part *parts = pool_allocate(from->memory, list->count + 1, sizeof *parts);
    if (!source_allocated(from, parts)) {
        return false;
    }
    task->parts = parts;
    for (size_t i = 0; i < list->count; i++) {
        if (!read_part(from, list->items[i], values->feedback, &parts[i])) {
            return false;
        }
        for (size_t k = 0; k < i; k++) {
            if (pz_span_is_like(pz_span_of(part_name(&parts[i])), part_name(&parts[k]))) {
                return source_refuse(from, list->items[i]->line,
                                     "the part on line %zu is also called %s; give one a `name`",
                                     list->items[k]->line, part_name(&parts[k]));
            }
        }
    }
    return assignment_points(task) > 0 ||
           source_refuse(from, list->line, "at least one part must have points and be no bonus");
}

/* The name defaults to the file's, without its ending. */
static bool read_path(source *from, assignment_file *file) {
    char *path = pool_copy(from->memory, pz_span_of(from->path));
    const char *slash = strrchr(from->path, '/');
    char *name = pool_copy(from->memory, pz_span_of(slash ? slash + 1 : from->path));
    if (!source_allocated(from, path) || !source_allocated(from, name)) {
        return false;
    }
    char *ending = strrchr(name, '.');
    if (ending) {
        *ending = '\0';
    }
    file->task.name = is_usable_name(name) ? name : "assignment";
    return realpath(dirname(path), file->folder) ||
           source_refuse(from, 0, "its folder cannot be found");
}

static bool read_assignment(source *from, pz_span text, assignment_file *file) {
    file->task = (assignment){.is_file = true, .time_budget = DEFAULT_TIME_BUDGET};
    const tree_node *root = read_path(from, file) ? yaml_tree_read(from, text) : NULL;
    file_values values = {file->task, FEEDBACK_PRACTICE};
    if (!root || !keys_read(from, root, "the file", file_keys, &values)) {
        return false;
    }
    file->task = values.task;
    if (!file->task.title && values.parts->count > 1) {
        file->task.title = file->task.name;
    }
    return read_parts(from, &values, &file->task);
}

/* Its cases are the same for every seed, so it asks for none. */
static bool read_lone_package(source *from, assignment_file *file) {
    assignment_part *parts = pool_allocate(from->memory, 2, sizeof *parts);
    const problem_package *package =
        source_allocated(from, parts) ? package_folder_read(from, from->path) : NULL;
    if (!package) {
        return false;
    }
    *parts = (assignment_part){package->exercise.name, DEFAULT_POINTS,
                               .feedback = FEEDBACK_PRACTICE, .package = package};
    inherit_rules(parts);
    file->task = (assignment){parts->exercise, .parts = parts, .is_file = true,
                              .seed = SEED_PRACTICE, .time_budget = DEFAULT_TIME_BUDGET};
    snprintf(file->folder, sizeof file->folder, "%s", package->folder);
    return true;
}

/* Without a text, the path is that of a package. */
static pz_status open_file(const char *path, const pz_span *text, assignment_file **out,
                           pz_error *error) {
    assignment_file *file = pz_allocate(NULL, 1, sizeof *file);
    source from = {path, file ? &file->memory : NULL, error};
    if (!source_allocated(&from, file) ||
        !(text ? read_assignment(&from, *text, file) : read_lone_package(&from, file))) {
        assignment_file_free(file);
        file = NULL;
    }
    *out = file;
    return from.status;
}

pz_status assignment_file_parse(const char *path, pz_span text, assignment_file **out,
                                pz_error *error) {
    return open_file(path, &text, out, error);
}

pz_status assignment_file_read(const char *path, assignment_file **out, pz_error *error) {
    if (is_package_folder(path)) {
        return open_file(path, NULL, out, error);
    }
    pz_text text = {0};
    pz_error cause;
    pz_status status = read_text_file(path, MAX_YAML_SIZE, &text, &cause);
    if (status == PZ_OK) {
        status = assignment_file_parse(path, pz_text_span(&text), out, error);
    } else {
        *out = NULL;
        source_refuse(&(source){path, .error = error}, 0, "%s", cause.message);
    }
    pz_text_free(&text);
    return status;
}

void assignment_file_free(assignment_file *file) {
    if (file) {
        pool_free(&file->memory);
        pz_free(NULL, file);
    }
}

const assignment *assignment_in(const assignment_file *file) {
    return &file->task;
}

const char *assignment_file_folder(const assignment_file *file) {
    return file->folder;
}
