/* The exercises `stack` and `queue`, which differ only in the end that cells leave from. */
#include "core/base/queue.h"
#include "core/base/stack.h"
#include "core/exercises/table.h"

enum {
    SIDE = 10000,          /* a cell is kept as row * SIDE + column */
    MAX_COMMANDS = 100000, /* each prints at most ten bytes */
    MAX_SCALED_COMMANDS = 600000,
};

#define STATEMENT(name, order, add, take, place, end, advice)                                      \
    "Keep a " name " of coordinates: " order ". It starts empty.\n\n"                              \
    "## Input\n\n"                                                                                 \
    "The first line holds the number of commands, from 1 to 100000. One command follows on each "  \
    "line. `ROW` and `COL` are whole numbers from 0 to 9999, and a pair may come more than "       \
    "once.\n\n"                                                                                    \
    "## Output\n\n"                                                                                \
    "Carry out the commands in order. Each prints one line, except `" add                          \
    "`, which prints nothing.\n\n"                                                                 \
    "| command | does | prints |\n|---|---|---|\n"                                                 \
    "| `" add " ROW COL` | adds the pair " place " | nothing |\n"                                  \
    "| `" take "` | removes the " end " pair | that pair, as `ROW COL` |\n"                        \
    "| `peek` | changes nothing | the " end " pair, as `ROW COL` |\n"                              \
    "| `is-empty` | changes nothing | `true` or `false` |\n\n"                                     \
    "When the " name " is empty, `" take "` and `peek` print `empty` and change nothing.\n\n"      \
    "The " name " may hold thousands of pairs. " advice "\n"

typedef enum { ADD, TAKE, PEEK, IS_EMPTY } command;

static const char *const stack_words[] = {"push", "pop", "peek", "is-empty", NULL};
static const char *const queue_words[] = {"enqueue", "dequeue", "peek", "is-empty", NULL};

/* Only one of the two is used. */
typedef struct {
    bool is_queue;
    pz_stack stack;
    pz_queue queue;
} container;

static pz_status add(container *cells, pz_scanner *in) {
    int64_t row = 0;
    int64_t col = 0;
    pz_expect_integer(in, "a row", 0, SIDE - 1, &row);
    pz_expect_integer(in, "a column", 0, SIDE - 1, &col);
    uint32_t cell = (uint32_t)(row * SIDE + col);
    return cells->is_queue ? pz_queue_enqueue(&cells->queue, cell)
                           : pz_stack_push(&cells->stack, cell);
}

static bool next_cell(container *cells, command asked, uint32_t *cell) {
    if (asked == TAKE) {
        return cells->is_queue ? pz_queue_dequeue(&cells->queue, cell)
                               : pz_stack_pop(&cells->stack, cell);
    }
    return cells->is_queue ? pz_queue_peek(&cells->queue, cell)
                           : pz_stack_peek(&cells->stack, cell);
}

static void answer(container *cells, command asked, pz_text *output) {
    uint32_t cell = 0;
    bool has_cell = next_cell(cells, asked, &cell);
    if (asked == IS_EMPTY) {
        pz_text_add(output, has_cell ? "false\n" : "true\n");
    } else if (has_cell) {
        pz_text_printf(output, "%u %u\n", (unsigned)(cell / SIDE), (unsigned)(cell % SIDE));
    } else {
        pz_text_add(output, "empty\n");
    }
}

static pz_status solve(bool is_queue, pz_allocator *scratch, pz_scanner *in, pz_text *output) {
    container cells = {is_queue, {.memory = scratch}, {.memory = scratch}};
    int64_t count = 0;
    pz_expect_line(in, "the number of commands");
    pz_expect_integer(in, "the number of commands", 1,
                      in->is_scaled ? MAX_SCALED_COMMANDS : MAX_COMMANDS, &count);
    pz_status status = PZ_OK;
    for (; count > 0 && status == PZ_OK && pz_expect_line(in, "a command"); count--) {
        size_t asked = 0;
        pz_expect_choice(in, is_queue ? queue_words : stack_words, &asked);
        if (asked == ADD) {
            status = add(&cells, in);
        } else {
            answer(&cells, (command)asked, output);
        }
    }
    pz_stack_free(&cells.stack);
    pz_queue_free(&cells.queue);
    return status;
}

static pz_status solve_stack(pz_allocator *scratch, pz_scanner *in, pz_text *output) {
    return solve(false, scratch, in, output);
}

static pz_status solve_queue(pz_allocator *scratch, pz_scanner *in, pz_text *output) {
    return solve(true, scratch, in, output);
}

/* A case is a few phases, each a pattern of commands that is repeated. */
typedef struct {
    const char *pattern; /* + adds, 0 adds 0 0, - takes, p peeks, e asks is-empty, ? is any */
    uint32_t times;
} phase;

enum {
    ONE_PAIR,
    ORDER,
    EMPTY,
    PEEKS,
    ZEROS,
    REFILL,
    MIXED,
    WRAP_AROUND,
    DEEP,
    LARGE,
    MANY_PAIRS,
};

enum { MAX_PHASES = 3 };

static const phase plans[][MAX_PHASES] = {
    [ONE_PAIR] = {{"+e-e", 1}},
    [ORDER] = {{"+", 5}, {"-", 5}},
    [EMPTY] = {{"e-p-+ep--pe", 2}},
    [PEEKS] = {{"++ppe-p", 4}},
    [ZEROS] = {{"0ep0+0----e", 3}},
    [REFILL] = {{"+++p----e", 8}},
    [MIXED] = {{"+p", 1}, {"?", 200}},
    [WRAP_AROUND] = {{"+++--", 300}, {"-", 301}}, /* a ring must grow while it is wrapped */
    [DEEP] = {{"+", 4200}, {"-", 4201}},
    [LARGE] = {{"+p", 1}, {"+???", 1800}, {"-", 2000}},
    [MANY_PAIRS] = {{"+", 300000}, {"-", 300000}},
};

static command command_of(char step, pz_rng *rng) {
    static const command any[] = {ADD, ADD, ADD, TAKE, TAKE, TAKE, PEEK, IS_EMPTY};
    switch (step) {
    case '-':
        return TAKE;
    case 'p':
        return PEEK;
    case 'e':
        return IS_EMPTY;
    case '?':
        return any[pz_rng_below(rng, PZ_COUNT(any))];
    default:
        return ADD;
    }
}

static void write_step(const char *const *words, char step, pz_rng *rng, pz_text *input) {
    command asked = command_of(step, rng);
    pz_text_add(input, words[asked]);
    if (asked == ADD) {
        unsigned row = step == '0' ? 0 : pz_rng_below(rng, SIDE);
        unsigned col = step == '0' ? 0 : pz_rng_below(rng, SIDE);
        pz_text_printf(input, " %u %u", row, col);
    }
    pz_text_add_char(input, '\n');
}

static void write_plan(const char *const *words, const phase *plan, pz_rng *rng, pz_text *input) {
    size_t count = 0;
    for (size_t i = 0; i < MAX_PHASES && plan[i].pattern; i++) {
        count += pz_span_of(plan[i].pattern).size * plan[i].times;
    }
    pz_text_printf(input, "%zu\n", count);
    for (size_t i = 0; i < MAX_PHASES; i++) {
        for (uint32_t round = 0; round < plan[i].times; round++) {
            for (const char *step = plan[i].pattern; *step; step++) {
                write_step(words, *step, rng, input);
            }
        }
    }
}

static void generate_stack(pz_allocator *scratch, pz_rng *rng, uint32_t plan, pz_text *input) {
    (void)scratch;
    write_plan(stack_words, plans[plan], rng, input);
}

static void generate_queue(pz_allocator *scratch, pz_rng *rng, uint32_t plan, pz_text *input) {
    (void)scratch;
    write_plan(queue_words, plans[plan], rng, input);
}

#define CASES(generate)                                                                            \
    (const pz_case[]) {                                                                            \
        {"one-pair", generate, ONE_PAIR}, {"order", generate, ORDER}, {"empty", generate, EMPTY},  \
            {"peeks", generate, PEEKS}, {"zeros", generate, ZEROS}, {"refill", generate, REFILL},  \
            {"mixed", generate, MIXED}, {"grow-and-shrink", generate, WRAP_AROUND},                \
            {"deep", generate, DEEP}, {"large", generate, LARGE}, {0},                             \
    }

static const char scale_statement[] =
    "There may be up to 600000 commands, and as many pairs held at once. To copy or shift all the "
    "pairs at each command is too slow.\n";

const pz_exercise pz_stack_exercise = {
    .name = "stack",
    .title = "A stack of coordinates",
    .statement = STATEMENT("stack", "the last pair in is the first out", "push", "pop", "on top",
                           "top", "Use a linked list, or an array that grows."),
    .samples = (const char *const[]){"6\npush 1 2\npush 3 4\npeek\npop\npop\nis-empty\n",
                                     "5\npop\npeek\npush 0 0\nis-empty\npop\n", NULL},
    .cases = CASES(generate_stack),
    .solve = solve_stack,
    .scale_cases = (const pz_case[]){{"scale-many-pairs", generate_stack, MANY_PAIRS}, {0}},
    .scale_statement = scale_statement,
};

const pz_exercise pz_queue_exercise = {
    .name = "queue",
    .title = "A queue of coordinates",
    .statement = STATEMENT("queue", "the first pair in is the first out", "enqueue", "dequeue",
                           "at the back", "front", "Use a linked list, or a ring that grows."),
    .samples =
        (const char *const[]){"6\nenqueue 1 2\nenqueue 3 4\npeek\ndequeue\ndequeue\nis-empty\n",
                              "5\ndequeue\npeek\nenqueue 0 0\nis-empty\ndequeue\n", NULL},
    .cases = CASES(generate_queue),
    .solve = solve_queue,
    .scale_cases = (const pz_case[]){{"scale-many-pairs", generate_queue, MANY_PAIRS}, {0}},
    .scale_statement = scale_statement,
};
