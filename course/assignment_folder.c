/* Finds the assignment files of a folder, and checks that the routes can serve each. */
#include "course/assignment_folder.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "api/grading/assignment_routes.h"
#include "api/grading/grading.h"
#include "course/source.h"

enum { MAX_ANSWER_BYTES = MAX_GRADE_BODY / 2 }; /* escapes may double their size */

static bool check_name(source *from, const assignment_folder *folder, const char *name) {
    if (assignment_named(pz_span_of(name))) {
        return source_refuse(from, 0, "%s is a built-in assignment; give this one another `name`",
                             name);
    }
    if (name[strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.")]) {
        return source_refuse(from, 0,
                             "its name is part of a URL, so give it a `name` of only "
                             "letters, digits, dots, - and _");
    }
    for (size_t i = 0; folder->tasks[i]; i++) {
        if (strcmp(folder->tasks[i]->name, name) == 0) {
            return source_refuse(from, 0, "another file is also called %s; give one another `name`",
                                 name);
        }
    }
    return true;
}

static bool check_parts(source *from, const assignment *task) {
    for (const assignment_part *part = task->parts; part->exercise; part++) {
        if (part->package && part->package->fault) {
            return source_refuse(from, 0, "%s", part->package->fault);
        }
        if (part_is_interactive(part) || part_needs_validator(part)) {
            return source_refuse(from, 0,
                                 "%s %s, and this server runs no one's code; "
                                 "grade it with puzzled-grade",
                                 part_name(part),
                                 part_is_interactive(part) ? "is interactive"
                                                           : "needs its own validator");
        }
    }
    return true;
}

/* Inputs and outputs travel as JSON, and all outputs in one request. */
static bool check_packaged_cases(source *from, const grading *all) {
    size_t bytes = 0;
    for (size_t i = 0; i < all->count; i++) {
        const package_case *one = all->cases[i].packaged;
        if (one && !(pz_span_is_text(one->input) && pz_span_is_text(one->answer))) {
            return source_refuse(from, 0, "the case %s is not UTF-8 text, which JSON needs",
                                 all->cases[i].name);
        }
        bytes += one ? one->answer.size : 0;
    }
    return bytes <= MAX_ANSWER_BYTES ||
           source_refuse(from, 0,
                         "its answers have %zu bytes, but at most %d fit a request; split it",
                         bytes, MAX_ANSWER_BYTES);
}

static bool check_cases(source *from, const assignment *task) {
    grading all;
    bool ok = grading_init(&all, NULL, task, pz_span_of(PRACTICE_SEED)) == PZ_OK ||
              source_allocated(from, NULL);
    if (ok && all.count > MAX_OUTPUTS) {
        ok = source_refuse(from, 0, "it has %zu cases, but a request holds at most %d; split it",
                           all.count, MAX_OUTPUTS);
    }
    ok = ok && check_packaged_cases(from, &all);
    grading_free(&all);
    return ok;
}

static pz_status add_file(assignment_folder *folder, const char *path, pz_error *error) {
    source from = {path, .error = error};
    from.status = assignment_file_read(path, &folder->files[folder->count], error);
    if (from.status == PZ_OK) {
        const assignment *task = assignment_in(folder->files[folder->count++]);
        if (check_name(&from, folder, task->name) && check_parts(&from, task) &&
            check_cases(&from, task)) {
            folder->tasks[folder->count - 1] = task;
        }
    }
    return from.status;
}

static pz_status add_entry(assignment_folder *folder, const char *parent, const char *name,
                           pz_error *error) {
    const char *dot = strrchr(name, '.');
    pz_span ending = pz_span_of(dot ? dot : "");
    bool is_file = pz_span_is_like(ending, ".yaml") || pz_span_is_like(ending, ".yml");
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s%s", parent, name, is_file ? "" : "/assignment.yaml");
    bool is_there = is_file || access(path, F_OK) == 0 || errno == EACCES;
    return is_there ? add_file(folder, path, error) : PZ_OK;
}

static int is_visible(const struct dirent *entry) {
    return entry->d_name[0] != '.';
}

pz_status assignment_folder_read(assignment_folder *folder, const char *path, pz_error *error) {
    source from = {path, .error = error};
    struct dirent **entries = NULL;
    int count = scandir(path, &entries, is_visible, alphasort);
    if (count < 0) {
        source_refuse(&from, 0, "cannot read this folder of assignments: %s", strerror(errno));
        return from.status;
    }
    folder->tasks = pz_allocate(NULL, (size_t)count + 1, sizeof(const assignment *));
    folder->files = pz_allocate(NULL, (size_t)count + 1, sizeof(assignment_file *));
    bool ok = source_allocated(&from, folder->tasks) && source_allocated(&from, folder->files);
    for (int i = 0; i < count; i++) {
        ok = ok && (from.status = add_entry(folder, path, entries[i]->d_name, error)) == PZ_OK;
        free(entries[i]);
    }
    free(entries);
    if (ok && folder->count == 0) {
        source_refuse(&from, 0, "it has no *.yaml, and no subfolder with an assignment.yaml");
    }
    return from.status;
}

void assignment_folder_free(assignment_folder *folder) {
    for (size_t i = 0; i < folder->count; i++) {
        assignment_file_free(folder->files[i]);
    }
    pz_free(NULL, folder->files);
    pz_free(NULL, folder->tasks);
    *folder = (assignment_folder){0};
}
