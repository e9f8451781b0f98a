/* An assignment: which exercises it holds, what each is worth, and how it is graded. A built-in one
 * sets only names and points; every other member's zero is its default. */
#ifndef API_GRADING_ASSIGNMENTS_H
#define API_GRADING_ASSIGNMENTS_H

#include "api/grading/packages/package.h"

/* What a report shows of a failed case. */
typedef enum {
    FEEDBACK_MESSAGE,  /* a built-in assignment's: the checker's message */
    FEEDBACK_PRACTICE, /* nothing of a secret case, and one example from the public seed */
    FEEDBACK_FULL,
} feedback_level;

/* A case of the instructor's own. */
typedef struct {
    const char *name;
    pz_span input;
} fixed_case;

/* How a part's program is found, built and run. Only puzzled-grade looks at it. Lists end with
 * NULL, or are NULL. */
typedef struct {
    const char *folder;           /* within the submission */
    const char *const *languages; /* those allowed */
    const char *build, *run;      /* shell commands */
    const char *include;          /* an absolute path */
    const char *const *forbid;
    bool sanitize;
    bool allows_undefined_behavior;     /* so `sanitize` leaves UBSan out */
    int64_t milliseconds, memory_bytes; /* for one case */
} program_rules;

typedef struct {
    const char *exercise;
    double points;
    const char *name; /* NULL for that of its exercise */
    bool is_bonus;
    bool ignores_prompts;
    feedback_level feedback;
    const char *const *skip;        /* NULL, or names of cases and then NULL */
    const char *only_case;          /* NULL, or the name of the one case to keep */
    const fixed_case *added_cases;  /* NULL, or ends with {0} */
    const char *added_cases_folder; /* an absolute path, or NULL */
    program_rules program;
    const problem_package *package; /* NULL for a built-in exercise; else `exercise` is its name */
    bool grades_samples;            /* so a package's samples come first among its cases */
} assignment_part;

typedef enum { SEED_SHARED, SEED_PER_STUDENT, SEED_PRACTICE } seed_policy;

#define PRACTICE_SEED "practice"

typedef struct assignment {
    const char *name;
    const char *title;            /* NULL for that of its first exercise */
    const assignment_part *parts; /* ends with {0} */
    bool is_file;                 /* so it has the scale cases, and is timed by the CPU */
    seed_policy seed;
    int64_t time_budget; /* milliseconds for a whole submission; 0 for no limit */
} assignment;

/* The built-in ones. NULL past the last, or if there is none of that name. */
const assignment *assignment_at(size_t index);
const assignment *assignment_named(pz_span name);

/* For a package, this is its stand-in. */
const pz_exercise *exercise_of(const assignment_part *part);
const char *part_name(const assignment_part *part);
const char *assignment_title(const assignment *task);
/* Whether its program talks with the grader, so that only puzzled-grade can judge it. */
bool part_is_interactive(const assignment_part *part);
size_t assignment_part_count(const assignment *task);

/* Whether only a program of its package can judge it, which grading_check() does not run. */
bool part_needs_validator(const assignment_part *part);

/* The shares of an exercise's cases differ by at most one mark, which no gradebook shows. */
enum { MARKS_PER_POINT = 10000 };

uint64_t marks_of(double points);
double points_of(uint64_t marks);

/* Without the bonus parts. */
double assignment_points(const assignment *task);

#endif
