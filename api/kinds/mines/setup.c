/* The payload from which a game starts: the rules, the source of the mines, the seed or the
 * minefield, and then the options, which may be left off. Two options bring bytes of their own. */
#include "api/kinds/mines/parts.h"
#include "core/mines/fair_play.h"
#include "core/mines/minefield.h"

/* Stored games hold these numbers. */
typedef enum { FROM_SEED, FROM_LAYOUT } mine_source;
enum {
    OPTION_NO_GUESS = 1,
    OPTION_ASSISTS_OFF = 2,
    OPTION_START = 4, /* its row and column follow */
    OPTION_LAID = 8,  /* the minefield that the seed gave follows */
    ALL_OPTIONS = 15,
};

void mines_put_setup(pz_text *payload, const mines_setup *setup) {
    const pz_mines_rules *rules = &setup->rules;
    bool seeded = setup->seed.data != NULL;
    bool laid = seeded && setup->minefield.data;
    put_unsigned(payload, rules->rows);
    put_unsigned(payload, rules->cols);
    put_unsigned(payload, rules->mines);
    put_unsigned(payload, rules->first_click);
    put_unsigned(payload, seeded ? FROM_SEED : FROM_LAYOUT);
    put_span(payload, seeded ? setup->seed : setup->minefield);
    put_unsigned(payload, (rules->no_guess ? OPTION_NO_GUESS : 0U) |
                              (rules->assists_off ? OPTION_ASSISTS_OFF : 0U) |
                              (setup->has_start ? OPTION_START : 0U) | (laid ? OPTION_LAID : 0U));
    if (setup->has_start) {
        put_unsigned(payload, setup->start.row);
        put_unsigned(payload, setup->start.col);
    }
    if (laid) {
        put_span(payload, setup->minefield);
    }
}

mines_setup mines_take_setup(decoder *in) {
    mines_setup setup = {0};
    pz_mines_rules *rules = &setup.rules;
    rules->rows = (uint32_t)take_unsigned(in, PZ_MINES_MAX_SIDE);
    rules->cols = (uint32_t)take_unsigned(in, PZ_MINES_MAX_SIDE);
    rules->mines = (uint32_t)take_unsigned(in, PZ_MINES_MAX_CELLS);
    rules->first_click = (pz_mines_first_click)take_unsigned(in, PZ_MINES_FIRST_ANY);
    bool seeded = take_unsigned(in, FROM_LAYOUT) == FROM_SEED;
    *(seeded ? &setup.seed : &setup.minefield) = take_span(in);
    uint64_t options = in->rest.size ? take_unsigned(in, ALL_OPTIONS) : 0;
    rules->no_guess = options & OPTION_NO_GUESS;
    rules->assists_off = options & OPTION_ASSISTS_OFF;
    setup.has_start = options & OPTION_START;
    if (setup.has_start) {
        setup.start.row = (uint32_t)take_unsigned(in, PZ_MINES_MAX_SIDE);
        setup.start.col = (uint32_t)take_unsigned(in, PZ_MINES_MAX_SIDE);
    }
    if (options & OPTION_LAID) {
        in->failed |= !seeded;
        setup.minefield = take_span(in);
    }
    return setup;
}

pz_status mines_start(pz_allocator *memory, change *entry, void **state) {
    mines_setup setup = mines_take_setup(&entry->payload);
    if (entry->payload.failed) {
        return PZ_INVALID;
    }
    pz_mines *game = NULL;
    pz_status status = pz_mines_create(memory, &setup.rules, setup.seed, &game);
    if (status == PZ_OK && setup.minefield.data) {
        status = pz_mines_lay(game, setup.minefield);
    }
    if (status == PZ_OK && setup.has_start) {
        status = pz_mines_set_start(game, setup.start);
    }
    if (status != PZ_OK) {
        pz_mines_destroy(game);
        return status;
    }
    *state = game;
    return PZ_OK;
}

pz_key mines_key(pz_span seed) {
    return seed_key(seed, "mines");
}

bool mines_generate(const call *request, const pz_mines_rules *rules, pz_span seed,
                    pz_mines_cell first, pz_text *minefield) {
    pz_key key = mines_key(seed);
    pz_error error;
    pz_status status = pz_minefield_generate(request->scratch, rules, &key, first.row, first.col,
                                             minefield, &error);
    return succeeded(request->fault, status, NULL, &error);
}
