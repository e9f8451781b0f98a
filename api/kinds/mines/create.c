/* The fields of POST /mines, which are also the settings of a contest. */
#include "api/kinds/mines/parts.h"
#include "core/mines/minefield.h"

typedef struct {
    value preset, rows, cols, mines, layout, seed, first_click, no_guess, assists, start;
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
    {"start", FIELD_INTS, offsetof(create_args, start), .in_history = true, .min_items = 2,
     .max_items = 2},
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

static bool read_start(const create_args *args, mines_setup *setup, problem *fault) {
    if (!args->start.given) {
        return true;
    }
    int64_t row = (int64_t)args->start.numbers[0];
    int64_t col = (int64_t)args->start.numbers[1];
    const pz_mines_rules *rules = &setup->rules;
    pz_error error;
    if (!succeeded(fault, pz_mines_check_cell(rules->rows, rules->cols, row, col, &error), "start",
                   &error)) {
        return false;
    }
    setup->has_start = true;
    setup->start = (pz_mines_cell){(uint32_t)row, (uint32_t)col};
    if (setup->minefield.data &&
        pz_minefield_has(setup->minefield, (size_t)(row * rules->cols + col))) {
        return refuse(fault, PROBLEM_INVALID, "start",
                      "the layout has a mine on start, so the first click would lose");
    }
    return true;
}

static bool propose_layout(const call *request, pz_text *payload) {
    const create_args *args = request->args;
    const value *layout = &args->layout;
    pz_text minefield = {.memory = request->scratch};
    mines_setup setup = {0};
    pz_error error;
    pz_status status =
        pz_minefield_read(layout->texts, layout->count, &setup.rules, &minefield, &error);
    setup.rules.assists_off = !args->assists.truth;
    setup.minefield = pz_text_span(&minefield);
    bool is_valid = succeeded(request->fault, status, "layout", &error) &&
                    key_allows_size(request, setup.rules.cols, setup.rules.rows) &&
                    read_start(args, &setup, request->fault);
    if (is_valid) {
        mines_put_setup(payload, &setup);
    }
    pz_text_free(&minefield);
    return is_valid;
}

static bool check_rules(const pz_mines_rules *rules, problem *fault) {
    pz_error error;
    const char *suspect = rules->mines < pz_mines_cell_count(rules) ? "first_click" : "mines";
    return succeeded(fault, pz_mines_check_rules(rules, &error), suspect, &error);
}

static bool propose_seeded(const call *request, pz_text *payload) {
    const create_args *args = request->args;
    mines_setup setup = {rules_of(args), args->seed.text};
    if (!key_allows_size(request, setup.rules.cols, setup.rules.rows) ||
        !check_rules(&setup.rules, request->fault) || !read_start(args, &setup, request->fault)) {
        return false;
    }
    mines_put_setup(payload, &setup);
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

bool mines_read_contest_setup(const call *request, mines_setup *setup) {
    const create_args *args = request->args;
    pz_mines_rules rules = rules_of(args);
    rules.no_guess |= !args->no_guess.given;
    rules.assists_off = true;
    if (rules.first_click == PZ_MINES_FIRST_ANY) {
        rules.first_click = PZ_MINES_FIRST_SAFE; /* or everyone might lose at the start */
    }
    *setup = (mines_setup){rules, .has_start = true, .start = {rules.rows / 2, rules.cols / 2}};
    return check_combination(args, request->fault) && check_rules(&rules, request->fault) &&
           read_start(args, setup, request->fault);
}
