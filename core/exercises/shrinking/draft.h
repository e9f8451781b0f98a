/* An input taken apart for editing: a first line, further lines, and perhaps a grid. */
#ifndef PZ_EXERCISES_DRAFT_H
#define PZ_EXERCISES_DRAFT_H

#include "core/base/array.h"
#include "core/base/text.h"
#include "core/exercises/scanner.h"

enum { PZ_DRAFT_MAX_NUMBERS = 4 }; /* the corners of a box */

/* Like `push 3 4`. The word points into the input, and may be empty. */
typedef struct {
    pz_span word;
    int64_t numbers[PZ_DRAFT_MAX_NUMBERS];
    size_t count;
} pz_draft_line;

/* Starts as `{.memory = memory}`. */
typedef struct {
    pz_allocator *memory;
    pz_draft_line head;
    PZ_ARRAY(pz_draft_line) lines;
    size_t rows, cols;
    char *cells; /* row by row */
} pz_draft;

void pz_draft_free(pz_draft *draft);

pz_draft_line pz_draft_take_line(pz_scanner *in);

/* Each returns false if memory ran out. */
bool pz_draft_read_lines(pz_draft *draft, pz_scanner *in, size_t most);
bool pz_draft_read_head_and_lines(pz_draft *draft, pz_scanner *in);
bool pz_draft_add_grid(pz_draft *draft, int64_t rows, int64_t cols);

void pz_draft_write_lines(const pz_draft *draft, pz_text *input);

size_t pz_draft_count_lines(const pz_draft *draft);
size_t pz_draft_count_rows(const pz_draft *draft);
size_t pz_draft_count_cols(const pz_draft *draft);

/* Each removes those from `first` to before `end`. */
void pz_draft_remove_lines(pz_draft *draft, size_t first, size_t end);
void pz_draft_remove_rows(pz_draft *draft, size_t first, size_t end);
void pz_draft_remove_cols(pz_draft *draft, size_t first, size_t end);

/* The count of a reduction that is made whole or not at all. */
size_t pz_draft_count_one(const pz_draft *draft);

#endif
