/* Which of the files that a student handed in make up a part's program. */
#ifndef GRADER_FIND_PROGRAM_H
#define GRADER_FIND_PROGRAM_H

#include "api/grading/assignments.h"
#include "grader/submission/finding/sources.h"

typedef struct {
    source_set sources;
    size_t main;
    bool is_used[MAX_SOURCES];
} found_program;

/* Refuses if `folder` holds no program in an allowed language, or two that are equally likely. */
bool find_program(const file_list *students, const file_list *included, const char *folder,
                  const assignment_part *part, found_program *out, pz_judgement *refusal);

/* The first allowed language of which `folder` has a source, or else a header; or NULL. */
const language *find_language(const file_list *students, const char *folder,
                              const assignment_part *part);

#endif
