/* POST /mines. Its payload is the rules, the source of the mines, the seed or the minefield, and
 * then the options, which may be left off. */
#include "api/kinds/mines/parts.h"
#include "core/mines/minefield.h"

/* Stored games hold these numbers. */
typedef enum { FROM_SEED, FROM_LAYOUT } mine_source;
enum { OPTION_NO_GUESS = 1, OPTION_ASSISTS_OFF = 2, ALL_OPTIONS = 3 };

typedef struct {
    value preset, rows, cols, mines, layout, seed, first_click, no_guess, assists;
} create_args;

static const char *preset_name(size_t index) {
    const pz_mines_preset *preset = pz_mines_preset_at(index);
    return preset ? preset->name : NULL;
}

const char *mines_first_click_name(size_t index) {
    static const char *const names[] = {
        [PZ_MINES_FIRST_OPENING] = "opening",
        [PZ_MINES_FIRST_SAFE] = "safe",
        [PZ_MINES_FIRST_ANY] = "any",
    };
    return index < PZ_COUNT(names) ? names[index] : NULL;
}

/* The layout and the seed give the mines away, so the history must not show them. */
const field mines_create_fields[] = {
    {"preset", FIELD_CHOICE, offsetof(create_args, preset), .in_history = true,
     .choice = preset_name},
    {"rows", FIELD_INT, offsetof(create_args, rows), .in_history = true, .min = 1,
     .max = PZ_MINES_MAX_SIDE},
    {"cols", FIELD_INT, offsetof(create_args, cols), .in_history = true, .min = 1,
     .max = PZ_MINES_MAX_SIDE},
    {"mines", FIELD_INT, offsetof(create_args, mines), .in_history = true,
     .max = PZ_MINES_MAX_CELLS - 1},
    {"layout", FIELD_TEXTS, offsetof(create_args, layout), .max = PZ_MINES_MAX_SIDE, .min_items = 1,
     .max_items = PZ_MINES_MAX_SIDE},
    {"seed", FIELD_SEED, offsetof(create_args, seed)},
    {"first_click", FIELD_CHOICE, offsetof(create_args, first_click), .in_history = true,
     .choice = mines_first_click_name},
    {"no_guess", FIELD_BOOL, offsetof(create_args, no_guess), .in_history = true,
     .fallback = "false"},
    {"assists", FIELD_BOOL, offsetof(create_args, assists), .in_history = true, .fallback = "true"},
    {0},
};

/* The name of the first of rows, cols and mines that is `given` or not, or NULL. */
static const char *first_size_field(const create_args *args, bool given) {
    if (args->rows.given == given) {
        return "rows";
    }
    if (args->cols.given == given) {
        return "cols";
    }
    return args->mines.given == given ? "mines" : NULL;
}

/* The name of the first field that says how to lay the mines, or NULL. */
static const char *first_chance_field(const create_args *args) {
    if (args->seed.given) {
        return "seed";
    }
    if (args->first_click.given) {
        return "first_click";
    }
    return args->no_guess.truth ? "no_guess" : NULL;
}

static bool check_combination(const create_args *args, problem *fault) {
    const char *size = first_size_field(args, true);
    const char *missing = first_size_field(args, false);
    if (args->preset.given + args->layout.given + (size != NULL) > 1) {
        const char *extra = args->layout.given ? "layout" : size;
        return refuse(fault, PROBLEM_INVALID, extra,
                      "%s cannot go with %s; give a preset, or rows, cols and mines, or a layout",
                      extra, args->preset.given ? "preset" : size);
    }
    if (size && missing) {
        return refuse(fault, PROBLEM_INVALID, missing,
                      "%s is missing; a board of your own size needs rows, cols and mines",
                      missing);
    }
    const char *chance = args->layout.given ? first_chance_field(args) : NULL;
    if (chance) {
        return refuse(fault, PROBLEM_INVALID, chance,
                      "a layout is played exactly as given, so leave out %s", chance);
    }
    return true;
}

/* What a request without a layout asks for. */
static pz_mines_rules rules_of(const create_args *args) {
    size_t preset = args->preset.given ? (size_t)args->preset.integer : 0;
    pz_mines_rules rules = pz_mines_preset_at(preset)->rules;
    if (!first_size_field(args, false)) {
        rules.rows = (uint32_t)args->rows.integer;
        rules.cols = (uint32_t)args->cols.integer;
        rules.mines = (uint32_t)args->mines.integer;
    }
    if (args->first_click.given) {
        rules.first_click = (pz_mines_first_click)args->first_click.integer;
    }
    rules.no_guess = args->no_guess.truth;
    rules.assists_off = !args->assists.truth;
    return rules;
}

static void put_game(pz_text *payload, const pz_mines_rules *rules, mine_source source,
                     pz_span bytes) {
    put_unsigned(payload, rules->rows);
    put_unsigned(payload, rules->cols);
    put_unsigned(payload, rules->mines);
    put_unsigned(payload, rules->first_click);
    put_unsigned(payload, source);
    put_span(payload, bytes);
    put_unsigned(payload, (rules->no_guess ? OPTION_NO_GUESS : 0U) |
                              (rules->assists_off ? OPTION_ASSISTS_OFF : 0U));
}

void mines_put_layout(pz_text *payload, const pz_mines_rules *rules, pz_span minefield) {
    put_game(payload, rules, FROM_LAYOUT, minefield);
}

static bool propose_layout(const call *request, pz_text *payload) {
    const create_args *args = request->args;
    const value *layout = &args->layout;
    pz_text minefield = {.memory = request->scratch};
    pz_mines_rules rules;
    pz_error error;
    pz_status status = pz_minefield_read(layout->texts, layout->count, &rules, &minefield, &error);
    if (status == PZ_OK) {
        rules.assists_off = !args->assists.truth;
        put_game(payload, &rules, FROM_LAYOUT, pz_text_span(&minefield));
    }
    pz_text_free(&minefield);
    return succeeded(request->fault, status, "layout", &error);
}

static bool propose_seeded(const call *request, pz_text *payload) {
    const create_args *args = request->args;
    pz_mines_rules rules = rules_of(args);
    pz_error error;
    const char *suspect = rules.mines < pz_mines_cell_count(&rules) ? "first_click" : "mines";
    if (!succeeded(request->fault, pz_mines_check_rules(&rules, &error), suspect, &error)) {
        return false;
    }
    put_game(payload, &rules, FROM_SEED, args->seed.text);
    return true;
}

decision mines_decide_create(const call *request, proposal *out) {
    const create_args *args = request->args;
    if (!check_combination(args, request->fault)) {
        return REFUSED;
    }
    bool proposed = args->layout.given ? propose_layout(request, out->payload)
                                       : propose_seeded(request, out->payload);
    return proposed ? CHANGED : REFUSED;
}

size_t mines_create_work(const call *request) {
    const create_args *args = request->args;
    if (args->layout.given) {
        return args->layout.count * args->layout.texts[0].size;
    }
    pz_mines_rules rules = rules_of(args);
    return pz_mines_cell_count(&rules);
}

pz_status mines_start(pz_allocator *memory, change *entry, void **state) {
    decoder *in = &entry->payload;
    pz_mines_rules rules;
    rules.rows = (uint32_t)take_unsigned(in, PZ_MINES_MAX_SIDE);
    rules.cols = (uint32_t)take_unsigned(in, PZ_MINES_MAX_SIDE);
    rules.mines = (uint32_t)take_unsigned(in, PZ_MINES_MAX_CELLS);
    rules.first_click = (pz_mines_first_click)take_unsigned(in, PZ_MINES_FIRST_ANY);
    bool seeded = take_unsigned(in, FROM_LAYOUT) == FROM_SEED;
    pz_span bytes = take_span(in);
    uint64_t options = in->rest.size ? take_unsigned(in, ALL_OPTIONS) : 0;
    rules.no_guess = options & OPTION_NO_GUESS;
    rules.assists_off = options & OPTION_ASSISTS_OFF;
    if (in->failed) {
        return PZ_INVALID;
    }
    pz_mines *game = NULL;
    pz_status status = pz_mines_create(memory, &rules, seeded ? bytes : (pz_span){0}, &game);
    if (status == PZ_OK && !seeded) {
        status = pz_mines_lay(game, bytes);
    }
    if (status != PZ_OK) {
        pz_mines_destroy(game);
        return status;
    }
    *state = game;
    return PZ_OK;
}

pz_key mines_key(const pz_mines *game) {
    return seed_key(pz_mines_seed(game), "mines");
}
