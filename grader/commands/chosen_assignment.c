/* Finds an assignment by its name or path, and narrows it to one case. */
#include "grader/commands/chosen_assignment.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "api/grading/grading.h"
#include "grader/judging/options.h"

pz_status chosen_assignment_open(chosen_assignment *chosen, const char *name, pz_error *error) {
    *chosen = (chosen_assignment){0};
    if (!name) {
        return pz_fail(error, PZ_INVALID, "name an assignment; --help lists them");
    }
    const assignment *found = assignment_named(pz_span_of(name));
    if (!found) {
        if (access(name, F_OK) != 0 && errno == ENOENT) {
            return pz_fail(error, PZ_INVALID,
                           "there is no assignment \"%.120s\", and no such file; --help lists them",
                           name);
        }
        pz_status status = assignment_file_read(name, &chosen->file, error);
        if (status != PZ_OK) {
            return status;
        }
        found = assignment_in(chosen->file);
    }
    size_t count = assignment_part_count(found);
    chosen->parts = pz_allocate(NULL, count + 1, sizeof *chosen->parts);
    if (!chosen->parts) {
        return pz_fail(error, PZ_NO_MEMORY, "too little memory to start");
    }
    memcpy(chosen->parts, found->parts, count * sizeof *chosen->parts);
    chosen->task = *found;
    chosen->task.parts = chosen->parts;
    return PZ_OK;
}

void chosen_assignment_free(chosen_assignment *chosen) {
    if (chosen->file) {
        assignment_file_free(chosen->file);
    }
    pz_free(NULL, chosen->parts);
}

typedef struct {
    const char *wanted;
    size_t count;
    assignment_part part; /* of the last match, with that case alone */
    const char *sample;   /* its input, if it is a sample */
} case_search;

/* `name` is like "bst/one-value". */
static bool note_if_wanted(case_search *search, const graded_part *part, const char *name) {
    size_t prefix = strlen(part_name(part->rules)) + 1;
    bool is_whole = strcmp(name, search->wanted) == 0;
    if (!is_whole && strcmp(name + prefix, search->wanted) != 0) {
        return false;
    }
    search->count++;
    search->part = *part->rules;
    search->part.only_case = search->wanted + (is_whole ? prefix : 0);
    search->part.points /= (double)part->count;
    search->part.is_bonus = false;
    return true;
}

static void search_part(case_search *search, const graded_part *part) {
    for (size_t i = 0; i < part->count; i++) {
        if (note_if_wanted(search, part, part->cases[i].name)) {
            return;
        }
    }
    const char *const *samples = exercise_of(part->rules)->samples;
    for (size_t i = 0; samples[i]; i++) {
        char name[MAX_CASE_NAME];
        snprintf(name, sizeof name, SAMPLE_NAME_FORMAT, part_name(part->rules), i + 1);
        if (note_if_wanted(search, part, name)) {
            search->sample = samples[i];
        }
    }
}

static pz_status find_case(const assignment *task, case_search *search, pz_error *error) {
    grading all;
    pz_status status = grading_init(&all, NULL, task, pz_span_of(PRACTICE_SEED));
    for (size_t i = 0; i < all.part_count; i++) {
        search_part(search, &all.parts[i]);
    }
    if (status != PZ_OK) {
        pz_fail(error, status, "too little memory to start");
    } else if (search->count == 0) {
        status = pz_fail(error, PZ_INVALID,
                         "--case: there is no case \"%.60s\"; name it as a report does, like %.60s",
                         search->wanted, all.cases[0].name);
    } else if (search->count > 1) {
        status = pz_fail(error, PZ_INVALID, "--case: %zu parts have that case; write %.60s/%.60s",
                         search->count, part_name(&search->part), search->wanted);
    }
    grading_free(&all);
    return status;
}

pz_status chosen_assignment_keep_case(chosen_assignment *chosen, const char *name,
                                      pz_error *error) {
    case_search search = {.wanted = name};
    pz_status status = find_case(&chosen->task, &search, error);
    if (status != PZ_OK) {
        return status;
    }
    if (search.sample && search.part.package) {
        search.part.grades_samples = true;
    } else if (search.sample) {
        chosen->sample[0] = (fixed_case){search.part.only_case, pz_span_of(search.sample)};
        search.part.added_cases = chosen->sample;
    }
    chosen->parts[0] = search.part;
    chosen->parts[1] = (assignment_part){0};
    return PZ_OK;
}
