/* Counts the ways to lay mines that fit some numbers, and so finds each cell's chance of a mine.
 *
 * Give it equations, then count. An equation says how many of a number's neighbours are mines. A
 * cell that is in no equation is called loose. It keeps its memory from one count to the next. */
#ifndef PZ_MINES_COUNTER_H
#define PZ_MINES_COUNTER_H

#include "core/mines/solver/position.h"

typedef struct pz_counter pz_counter;

enum { PZ_ANY_MINES = -1 };

/* Steps that take about a second and 200 MB, and are many times what any expert board needs. */
enum { PZ_COUNT_LIMIT = 8000000 };

typedef struct {
    uint32_t cells;  /* those in the equations, and the loose ones that are in none */
    int64_t mines;   /* among them, or PZ_ANY_MINES */
    size_t limit;    /* on the steps */
    bool total_only; /* leaves out the chances, and a third of the time */
} pz_count_request;

typedef struct {
    bool is_possible;
    uint32_t culprit; /* if not: the source of an equation that cannot be met, or 0 for `mines` */
    bool is_exact;    /* false past the limit, where the rest is an estimate */
    double log_total; /* of the ways; only if it is exact */
    uint32_t loose_cells;
    double loose_chance;
    size_t steps;
} pz_count;

/* For cells below `cell_limit`. NULL if memory ran out. */
pz_counter *pz_counter_create(pz_allocator *memory, size_t cell_limit);

/* `counter` may be NULL. */
void pz_counter_destroy(pz_counter *counter);

/* Forgets the equations. */
void pz_counter_clear(pz_counter *counter);

/* States that `needed` of up to eight cells are mines. `source` is not 0. */
void pz_counter_add(pz_counter *counter, uint32_t source, int needed, const uint32_t *cells,
                    size_t count);

/* Fails with PZ_NO_MEMORY, also if memory ran out in `pz_counter_add`. */
pz_status pz_counter_count(pz_counter *counter, pz_count_request request, pz_count *out);

/* All three, for the numbers and the mines left of a position. */
pz_status pz_counter_count_position(pz_counter *counter, const pz_position *known, size_t limit,
                                    bool total_only, pz_count *out);

/* After a count that was possible. A chance is 0 or 1 only if that is certain, also in an
 * estimate; in an exact count, whenever it is. */
double pz_counter_chance(const pz_counter *counter, uint32_t cell);

/* The cells that are in the equations. */
size_t pz_counter_cell_count(const pz_counter *counter);
uint32_t pz_counter_cell(const pz_counter *counter, size_t index);
bool pz_counter_has(const pz_counter *counter, uint32_t cell);

#endif
