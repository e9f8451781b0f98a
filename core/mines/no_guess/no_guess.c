/* Lays drafts, the most natural first, and plays each until a whole pass needs no repair. */
#include "core/mines/no_guess/no_guess.h"

#include "core/mines/no_guess/candidate.h"

typedef struct {
    double most_density;   /* see pz_draft_lay */
    size_t steps_a_cell;   /* on top of BASE_STEPS; a pass takes about one */
    size_t passes_a_draft; /* one that is not sound by then is seldom getting better */
    bool keeps_even;       /* see pz_draft */
    bool tries_no_opening; /* where the rules allow that */
} stage;

/* Hardly any even scatter of half mines can be won, so later stages pack mines away. The last is
 * for tiny boards, which may have only a freak of a solution that repairs lead away from. */
static const stage stages[] = {
    {.most_density = 0.45, .steps_a_cell = 24, .passes_a_draft = 32, .keeps_even = true},
    {.most_density = 0.45, .steps_a_cell = 24, .passes_a_draft = 32},
    {.most_density = 0.25, .steps_a_cell = 12, .passes_a_draft = 32},
    {.most_density = 0, .steps_a_cell = 4, .passes_a_draft = 8},
    {.most_density = 0.99, .passes_a_draft = 1, .tries_no_opening = true},
};

/* A few milliseconds a stage, which give a small board hundreds of passes. */
enum { BASE_STEPS = 200000 };

static pz_status init_draft(pz_draft *draft, pz_allocator *memory) {
    const size_t cells = pz_mines_cell_count(&draft->rules);
    char *hidden = pz_allocate(memory, cells, 1);
    pz_status status = PZ_NO_MEMORY;
    if (hidden) {
        status = pz_position_init(&draft->known, memory, &(pz_mines_view){draft->rules, hidden});
    }
    pz_free(memory, hidden);
    draft->mines = pz_allocate(memory, draft->known.size, 1);
    draft->pool.cells = pz_allocate(memory, cells, sizeof *draft->pool.cells);
    draft->counter = pz_counter_create(memory, draft->known.size);
    return draft->mines && draft->pool.cells && draft->counter ? status : PZ_NO_MEMORY;
}

static void free_draft(pz_draft *draft, pz_allocator *memory) {
    pz_counter_destroy(draft->counter);
    pz_free(memory, draft->pool.cells);
    pz_free(memory, draft->mines);
    pz_position_free(&draft->known);
}

static pz_status run_stage(pz_draft *draft, const stage *current) {
    /* A lone number tells next to nothing, so even a `safe` click gets an opening at first. */
    const bool opens =
        !current->tries_no_opening || draft->rules.first_click == PZ_MINES_FIRST_OPENING;
    draft->spared_reach =
        opens && pz_minefield_can_open(&draft->rules, draft->click.row, draft->click.col);
    /* With no opening only a tiny board, or one with a single clear cell, can be won. So a large
     * one then gets no more steps than a small one. */
    const size_t cells = draft->spared_reach ? pz_mines_cell_count(&draft->rules) : 0;
    const size_t limit = draft->steps + BASE_STEPS + current->steps_a_cell * cells;
    draft->keeps_even = current->keeps_even;
    pz_status status = PZ_NOT_GENERATED;
    for (size_t pass = 0; status == PZ_NOT_GENERATED && draft->steps < limit; pass++) {
        if (pass % current->passes_a_draft == 0) {
            pz_draft_lay(draft, current->most_density);
        }
        status = pz_draft_play(draft, limit);
    }
    return status;
}

static pz_status write_minefield(const pz_draft *draft, pz_text *minefield) {
    char *bits = pz_minefield_add_empty(&draft->rules, minefield);
    if (!bits) {
        return PZ_NO_MEMORY;
    }
    size_t cell = 0;
    for (uint32_t row = 0; row < draft->rules.rows; row++) {
        const uint8_t *line = &draft->mines[pz_position_cell(&draft->known, row, 0)];
        for (uint32_t col = 0; col < draft->rules.cols; col++, cell++) {
            if (line[col]) {
                pz_minefield_put(bits, cell);
            }
        }
    }
    return PZ_OK;
}

static pz_status search(pz_draft *draft, pz_error *error) {
    for (size_t i = 0; i < PZ_COUNT(stages); i++) {
        pz_status status = run_stage(draft, &stages[i]);
        if (status != PZ_NOT_GENERATED) {
            return status;
        }
    }
    return pz_fail(error, PZ_NOT_GENERATED,
                   "found no board that logic alone wins from row %u, col %u; click another cell, "
                   "or start a game with another size or number of mines, or without no_guess",
                   (unsigned)draft->click.row, (unsigned)draft->click.col);
}

pz_status pz_minefield_no_guess(pz_allocator *scratch, const pz_mines_rules *rules,
                                const pz_key *key, uint32_t row, uint32_t col, pz_text *minefield,
                                pz_error *error) {
    pz_draft draft = {.rules = *rules, .click = {row, col}, .rng = pz_rng_from_key(key)};
    pz_status status = init_draft(&draft, scratch);
    if (status == PZ_OK) {
        status = search(&draft, error);
    }
    if (status == PZ_OK) {
        status = write_minefield(&draft, minefield);
    }
    free_draft(&draft, scratch);
    return status;
}
