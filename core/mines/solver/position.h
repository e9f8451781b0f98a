/* What is known of each cell, and the deductions that look at one number or two.
 *
 * A cell is an index into a grid with a border, so that neighbours need no check of bounds.
 * Index 0 lies in the border, and so stands for no cell throughout this folder. */
#ifndef PZ_MINES_POSITION_H
#define PZ_MINES_POSITION_H

#include <stdbool.h>

#include "core/base/memory.h"
#include "core/mines/solver/view.h"

typedef enum {
    PZ_IS_OUTSIDE,
    PZ_IS_UNKNOWN,
    PZ_IS_MINE,
    PZ_IS_SAFE, /* but not yet open */
    PZ_IS_OPEN,
} pz_knowledge;

/* The border is as wide as two numbers that share a cell can lie apart. */
enum { PZ_NEIGHBOURS = 8, PZ_BORDER = 2 };

typedef struct {
    uint8_t state;   /* a pz_knowledge */
    int8_t needed;   /* its number, or 0 if it is not open, less the known mines around it */
    uint8_t unknown; /* a bit for each unknown neighbour, in the order of `around` */
    uint8_t lists;   /* a bit for each of the position's lists that holds it */
} pz_square;

/* It has room for every cell, and holds none twice. */
typedef struct {
    uint32_t *cells;
    size_t count;
} pz_cell_list;

typedef struct {
    pz_allocator *memory;
    uint32_t rows, cols, stride;
    size_t size;                    /* of `squares` */
    uint32_t around[PZ_NEIGHBOURS]; /* add one to a cell, modulo 2^32; in reading order */
    pz_square *squares;
    uint32_t unknown_count;
    int64_t mines_left; /* among the unknown cells */

    pz_cell_list numbers;        /* the open cells, less some that have nothing more to tell */
    pz_cell_list safe;           /* found safe, and some of them opened since */
    pz_cell_list singles, pairs; /* numbers to look at again, alone and with their neighbours */
} pz_position;

/* Takes in the view's open cells, and deduces nothing yet. Free it whether or not this fails with
 * PZ_NO_MEMORY; nothing else here allocates. */
pz_status pz_position_init(pz_position *known, pz_allocator *memory, const pz_mines_view *view);
void pz_position_free(pz_position *known);

/* Makes every cell unknown again. */
void pz_position_reset(pz_position *known, uint32_t mines);

static inline uint32_t pz_position_cell(const pz_position *known, uint32_t row, uint32_t col) {
    return (row + PZ_BORDER) * known->stride + col + PZ_BORDER;
}

static inline pz_mines_cell pz_position_place(const pz_position *known, uint32_t cell) {
    return (pz_mines_cell){cell / known->stride - PZ_BORDER, cell % known->stride - PZ_BORDER};
}

static inline bool pz_position_is(const pz_position *known, uint32_t cell, pz_knowledge state) {
    return known->squares[cell].state == state;
}

static inline int pz_bit_count(uint64_t bits) {
    int count = 0;
    for (; bits; bits &= bits - 1) {
        count++;
    }
    return count;
}

/* Lists the cell's unknown neighbours in reading order, and returns how many. */
size_t pz_position_unknown_around(const pz_position *known, uint32_t cell,
                                  uint32_t out[PZ_NEIGHBOURS]);

/* Whether the cell touches no open one. */
bool pz_position_is_loose(const pz_position *known, uint32_t cell);

/* Records that an unknown cell is PZ_IS_MINE or PZ_IS_SAFE. */
void pz_position_settle(pz_position *known, uint32_t cell, pz_knowledge state);

/* Records the number of a cell that was unknown or safe. */
void pz_position_open(pz_position *known, uint32_t cell, int number);

/* Adds `change` to the numbers around a cell, for a mine that was put there or taken away. */
void pz_position_renumber(pz_position *known, uint32_t cell, int change);

/* Takes a cell that is known to be safe and not open. False if there is none. */
bool pz_position_take_safe(pz_position *known, uint32_t *cell);

/* Settles what one number or two show, until a safe cell waits or nothing more follows. Its cost is
 * that of what has changed. If a number cannot be met, returns false and names it. */
bool pz_position_deduce(pz_position *known, uint32_t *culprit);

/* Drops the numbers that have nothing more to tell. */
void pz_position_tidy(pz_position *known);

/* Tries out a state for an unknown cell; if that is PZ_IS_OPEN, with `needed` mines among its
 * unknown neighbours. Retract in reverse order, and meanwhile change nothing else. */
void pz_position_suppose(pz_position *known, uint32_t cell, pz_knowledge state, int needed);
void pz_position_retract(pz_position *known, uint32_t cell);

#endif
