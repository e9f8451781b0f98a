/* Reads an assignment's keys, fills in the defaults, and checks what concerns several keys. */
#include "course/assignment_file.h"

#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "course/added_cases.h"
#include "course/assignment_keys.h"
#include "course/names.h"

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

static bool read_part(source *from, const tree_node *map, feedback_level feedback,
                      assignment_part *part) {
    part_values values = {.part = {.points = DEFAULT_POINTS, .feedback = feedback}};
    if (!keys_read(from, map, "a part", part_keys, &values)) {
        return false;
    }
    *part = values.part;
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

pz_status assignment_file_parse(const char *path, pz_span text, assignment_file **out,
                                pz_error *error) {
    assignment_file *file = pz_allocate(NULL, 1, sizeof *file);
    source from = {path, file ? &file->memory : NULL, error};
    if (!source_allocated(&from, file) || !read_assignment(&from, text, file)) {
        assignment_file_free(file);
        file = NULL;
    }
    *out = file;
    return from.status;
}

pz_status assignment_file_read(const char *path, assignment_file **out, pz_error *error) {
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
