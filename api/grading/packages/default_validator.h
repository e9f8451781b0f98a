/* The format's default output validator, which compares an output with the answer word by word. */
#ifndef API_GRADING_PACKAGES_DEFAULT_VALIDATOR_H
#define API_GRADING_PACKAGES_DEFAULT_VALIDATOR_H

#include "core/exercises/verdict.h"

typedef struct {
    bool is_case_sensitive, is_space_sensitive;
    double absolute_tolerance, relative_tolerance; /* negative if not given */
} comparison_rules;

/* `flags` ends with NULL. Fails with PZ_INVALID. */
pz_status comparison_rules_read(const char *const *flags, comparison_rules *out, pz_error *error);

/* Gives PZ_ACCEPTED or PZ_WRONG_ANSWER, in linear time. Both texts may hold any bytes. */
void default_validator_judge(const comparison_rules *rules, pz_span answer, pz_span output,
                             pz_judgement *judgement);

#endif
