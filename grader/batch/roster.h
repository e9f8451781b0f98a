/* The students of a class, from the entries of a folder of submissions. */
#ifndef GRADER_ROSTER_H
#define GRADER_ROSTER_H

#include "grader/batch/entry_name.h"
#include "grader/submission/scratch.h"

typedef struct {
    const char *path;
    bool is_folder;
    entry_name name;
    const char *student;
} roster_entry;

typedef struct {
    const char *id; /* the person, and any number: fit for a file's name, and for --student */
    const roster_entry *entries;
    size_t entry_count;

    /* From grading. Without `has_score`, `note` says why not. */
    bool has_score;
    uint64_t marks;
    const uint64_t *part_marks;
    const uint8_t *verdicts; /* a pz_verdict for each case */
    const char *note;
} student;

typedef struct {
    student *students; /* sorted by id */
    size_t count;
} roster;

/* Leaves out litter, and the paths in `ours`, which ends with NULL. Fails if no one is left. */
pz_status roster_read(scratch *memory, const char *folder, const char *const *ours, roster *out,
                      pz_error *error);

/* The id, made safe for a terminal. */
const char *student_shown(scratch *memory, const student *one);

#endif
