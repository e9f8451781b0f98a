/* Lays candidates, the most natural first, and plays each until a whole pass needs no repair. */
#include "core/mines/no_guess/no_guess.h"

#include "core/mines/no_guess/candidate.h"

typedef struct {
    double most_density;         /* see pz_candidate_lay */
    size_t steps_per_cell;       /* on top of BASE_STEPS; a pass takes about one */
    size_t passes_per_candidate; /* more passes than this seldom help */
    bool keeps_even;             /* see pz_candidate */
    bool tries_no_opening;       /* where the rules allow that */
} stage;

/* An evenly mined board can hardly ever be won once half of it is mines, so later stages pack mines
 * into the far cells. The last stage is for tiny boards, where repairs may lead away from the few
 * winnable layouts; it just draws again and again. */
static const stage stages[] = {
    {.most_density = 0.45, .steps_per_cell = 24, .passes_per_candidate = 32, .keeps_even = true},
    {.most_density = 0.45, .steps_per_cell = 24, .passes_per_candidate = 32},
    {.most_density = 0.25, .steps_per_cell = 12, .passes_per_candidate = 32},
    {.most_density = 0, .steps_per_cell = 4, .passes_per_candidate = 8},
    {.most_density = 0.99, .passes_per_candidate = 1, .tries_no_opening = true},
};

/* A few milliseconds a stage, which give a small board hundreds of passes. */
enum { BASE_STEPS = 200000 };

static pz_status init_candidate(pz_candidate *candidate, pz_allocator *memory) {
    const size_t cells = pz_mines_cell_count(&candidate->rules);
    char *hidden = pz_allocate(memory, cells, 1);
    pz_status status = PZ_NO_MEMORY;
    if (hidden) {
        status =
            pz_position_init(&candidate->known, memory, &(pz_mines_view){candidate->rules, hidden});
    }
    pz_free(memory, hidden);
    candidate->mines = pz_allocate(memory, candidate->known.size, 1);
    candidate->pool.cells = pz_allocate(memory, cells, sizeof *candidate->pool.cells);
    candidate->counter = pz_counter_create(memory, candidate->known.size);
    return candidate->mines && candidate->pool.cells && candidate->counter ? status : PZ_NO_MEMORY;
}

static void free_candidate(pz_candidate *candidate, pz_allocator *memory) {
    pz_counter_destroy(candidate->counter);
    pz_free(memory, candidate->pool.cells);
    pz_free(memory, candidate->mines);
    pz_position_free(&candidate->known);
}

static pz_status run_stage(pz_candidate *candidate, const stage *current) {
    /* A lone number tells next to nothing, so even a `safe` click gets an opening at first. */
    const bool opens =
        !current->tries_no_opening || candidate->rules.first_click == PZ_MINES_FIRST_OPENING;
    candidate->clear_radius =
        opens &&
        pz_minefield_can_open(&candidate->rules, candidate->click.row, candidate->click.col);
    /* With no opening only a tiny board, or one with a single clear cell, can be won. So a large
     * one then gets no more steps than a small one. */
    const size_t cells = candidate->clear_radius ? pz_mines_cell_count(&candidate->rules) : 0;
    const size_t limit = candidate->steps + BASE_STEPS + current->steps_per_cell * cells;
    candidate->keeps_even = current->keeps_even;
    pz_status status = PZ_NOT_GENERATED;
    for (size_t pass = 0; status == PZ_NOT_GENERATED && candidate->steps < limit; pass++) {
        if (pass % current->passes_per_candidate == 0) {
            pz_candidate_lay(candidate, current->most_density);
        }
        status = pz_candidate_play(candidate, limit);
    }
    return status;
}

static pz_status write_minefield(const pz_candidate *candidate, pz_text *minefield) {
    char *bits = pz_minefield_add_empty(&candidate->rules, minefield);
    if (!bits) {
        return PZ_NO_MEMORY;
    }
    size_t cell = 0;
    for (uint32_t row = 0; row < candidate->rules.rows; row++) {
        const uint8_t *line = &candidate->mines[pz_position_cell(&candidate->known, row, 0)];
        for (uint32_t col = 0; col < candidate->rules.cols; col++, cell++) {
            if (line[col]) {
                pz_minefield_put(bits, cell);
            }
        }
    }
    return PZ_OK;
}

static pz_status search(pz_candidate *candidate, pz_error *error) {
    for (size_t i = 0; i < PZ_COUNT(stages); i++) {
        pz_status status = run_stage(candidate, &stages[i]);
        if (status != PZ_NOT_GENERATED) {
            return status;
        }
    }
    return pz_fail(error, PZ_NOT_GENERATED,
                   "found no board that logic alone wins from row %u, col %u; click another cell, "
                   "or start a game with another size or number of mines, or without no_guess",
                   (unsigned)candidate->click.row, (unsigned)candidate->click.col);
}

pz_status pz_minefield_no_guess(pz_allocator *scratch, const pz_mines_rules *rules,
                                const pz_key *key, uint32_t row, uint32_t col, pz_text *minefield,
                                pz_error *error) {
    pz_candidate candidate = {.rules = *rules, .click = {row, col}, .rng = pz_rng_from_key(key)};
    pz_status status = init_candidate(&candidate, scratch);
    if (status == PZ_OK) {
        status = search(&candidate, error);
    }
    if (status == PZ_OK) {
        status = write_minefield(&candidate, minefield);
    }
    free_candidate(&candidate, scratch);
    return status;
}
