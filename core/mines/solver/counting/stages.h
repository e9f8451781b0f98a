/* The inside of a counter.
 *
 * Cells that are in the same equations form a group, and groups that equations link form a part.
 * A sweep counts a part's solutions by their number of mines. Parts affect one another only through
 * the total, so those counts are then combined, and a sweep back gives each group its chance. */
#ifndef PZ_MINES_COUNTING_STAGES_H
#define PZ_MINES_COUNTING_STAGES_H

#include "core/base/array.h"
#include "core/mines/solver/counting/counter.h"

/* Weights are kept from 1 down to this, so that a product of two is never rounded to 0, which
 * would turn what is unlikely into what is impossible. */
#define PZ_LEAST_WEIGHT 1e-150

/* So many cells have fewer than 1 / PZ_LEAST_WEIGHT solutions, and need no scaling. */
enum { PZ_FEW_CELLS = 490 };

typedef struct {
    uint32_t source;
    uint32_t members[PZ_NEIGHBOURS]; /* its variables */
    uint8_t count;
    int8_t needed;
    uint8_t unordered; /* of its cells, while the groups are put in order */
    uint8_t unswept;   /* likewise, during the sweep */
    uint8_t slot;      /* its place in the sweep's states */
} pz_equation;

/* A cell that is in an equation. The first cell of a group, its leader, stands for the group. */
typedef struct {
    uint32_t cell;
    uint32_t equations[PZ_NEIGHBOURS];
    uint32_t leader;
    uint8_t count;
    uint8_t size;    /* of the group that it leads, or 0 */
    bool is_ordered; /* its group has a layer */
    bool is_unswept; /* its group is in a part that was too much work; set only for an estimate */
    double chance;
} pz_variable;

/* A run of weights in the counter's `pool`, one for each number of mines from `least` on. The
 * backward pass keeps a second run right after it. */
typedef struct {
    uint32_t start, least, size;
} pz_weights;

/* The ways to fill a part's first groups that leave each equation needing the same number of
 * mines. */
typedef struct {
    uint64_t sums[2]; /* four bits for each equation that is begun and not finished */
    pz_weights ways;
} pz_sweep_state;

typedef struct {
    uint32_t from, to, mines;
} pz_sweep_edge;

/* One group's step of a sweep. Its states and edges end where these say. */
typedef struct {
    uint32_t group; /* its leader */
    uint32_t states_end, edges_end;
    double scale;
} pz_sweep_layer;

typedef struct {
    uint32_t first_layer, layers_end;
    uint32_t cells;
    bool is_swept; /* false if it was too much work */
    uint32_t first_state, first_edge;
    pz_weights ways; /* backward: the ways for the rest of the board */
} pz_part;

struct pz_counter {
    pz_allocator *memory;
    bool failed;
    bool is_scaled; /* some weight was raised to PZ_LEAST_WEIGHT within a part */
    pz_count result;
    uint32_t *variable_of; /* for each cell, one more than its variable, or 0 */

    PZ_ARRAY(pz_equation) equations;
    PZ_ARRAY(pz_variable) variables;
    PZ_ARRAY(pz_part) parts;
    PZ_ARRAY(pz_sweep_layer) layers;
    PZ_ARRAY(pz_sweep_state) states;
    PZ_ARRAY(pz_sweep_edge) edges;
    PZ_ARRAY(pz_weights) nodes; /* of the tree that combines the parts, which come first */
    PZ_ARRAY(uint32_t) indexes; /* scratch */
    PZ_ARRAY(double) pool;
};

/* Like PZ_ARRAY_RESERVE, and a failure sets `failed`. */
#define PZ_COUNTER_RESERVE(counter, array, extra)                                                  \
    (PZ_ARRAY_RESERVE((counter)->memory, (counter)->array, extra) || pz_counter_fail(counter))

static inline bool pz_counter_fail(pz_counter *counter) {
    counter->failed = true;
    return false;
}

static inline double *pz_forward(const pz_counter *counter, pz_weights ways) {
    return counter->pool.items + ways.start;
}

static inline double *pz_backward(const pz_counter *counter, pz_weights ways) {
    return counter->pool.items + ways.start + ways.size;
}

/* weights.c */

/* Takes zeroed room for both directions, which may move the pool. False if memory ran out. */
bool pz_weights_take(pz_counter *counter, pz_weights *ways);

/* Scales the largest to 1, raises those that are tiny but not 0, and returns the divisor. */
double pz_weights_normalize(double *weights, size_t count);

/* From the weights of a mine and of none, without rounding to 0 or 1. */
double pz_chance_from(double mine, double safe);

/* parts.c: finds the groups and the parts, and puts the groups in order, as `layers`. */
void pz_find_parts(pz_counter *counter);

/* sweep.c */

/* Leaves the part unswept if that takes more than `limit` steps. */
void pz_sweep_forward(pz_counter *counter, pz_part *part, size_t limit);
void pz_sweep_backward(pz_counter *counter, const pz_part *part);

/* combine.c: gives each part its backward weights, and the result its total and loose chance. */
void pz_combine_parts(pz_counter *counter, pz_count_request request);

/* reweight.c */

/* The mines that the swept parts and the loose cells would hold on average, if they were
 * independent and each mine had those odds. */
double pz_expected_mines(const pz_counter *counter, double log_odds);

/* The log of the odds under which they would hold `mines`. */
double pz_find_log_odds(const pz_counter *counter, double mines);

/* Writes the weights times those odds for each mine, normalized. Returns the log of the divisor. */
double pz_reweight(const double *weights, size_t count, double log_odds, double *out);

/* estimate.c: does the work of `pz_combine_parts` roughly, and that of the unswept parts. */
void pz_estimate(pz_counter *counter, pz_count_request request);

#endif
