/* Hints against brute force, on boards small enough for a set of cells to be one word. */
#include <stdio.h>
#include <string.h>

#include "core/base/rng.h"
#include "core/mines/solver/hints/advice.h"
#include "tests/support/testing.h"

enum { ROWS = 4, COLS = 5, CELLS = ROWS * COLS, POSITIONS = 4000, MAX_HIDDEN = 13 };

/* What a proof takes, from the simplest up: 1 to 3 numbers, or one of these. */
enum { MANY_NUMBERS = 4, MINE_COUNT, NO_PROOF, CLASSES };

typedef struct {
    char symbols[CELLS];
    uint32_t hidden;
    int mines;
    /* Each way to lay any number of mines on the hidden cells, and the numbers that it meets. */
    size_t ways;
    uint32_t laid[1 << MAX_HIDDEN], met[1 << MAX_HIDDEN];
} position;

static uint32_t neighbours[CELLS];

static void find_neighbours(void) {
    for (int a = 0; a < CELLS; a++) {
        for (int b = 0; b < CELLS; b++) {
            int down = a / COLS - b / COLS;
            int right = a % COLS - b % COLS;
            neighbours[a] |= (uint32_t)(a != b && down * down + right * right <= 2) << b;
        }
    }
}

static void list_ways(position *board) {
    board->ways = 0;
    uint32_t laid = 0;
    do {
        uint32_t met = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            int around = __builtin_popcount(laid & neighbours[cell]);
            met |= (uint32_t)(around == pz_view_number(board->symbols[cell])) << cell;
        }
        board->laid[board->ways] = laid;
        board->met[board->ways++] = met;
        laid = (laid - board->hidden) & board->hidden;
    } while (laid);
}

/* Blanks stay hidden in most, or nearly every proof would be by one number. */
static bool make_position(pz_rng *rng, position *board) {
    uint32_t mines = 0;
    for (uint32_t left = 2 + pz_rng_below(rng, 7); left > 0; left--) {
        mines |= 1U << pz_rng_below(rng, CELLS);
    }
    board->mines = __builtin_popcount(mines);
    board->hidden = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        int number = __builtin_popcount(mines & neighbours[cell]);
        bool is_open = !(mines >> cell & 1) && pz_rng_below(rng, number ? 2 : 12) == 0;
        if (is_open) {
            board->symbols[cell] = "B12345678"[number];
        } else {
            board->symbols[cell] = "EEF?"[pz_rng_below(rng, 4)];
        }
        board->hidden |= (uint32_t)!is_open << cell;
    }
    return __builtin_popcount(board->hidden) <= MAX_HIDDEN;
}

static uint32_t proved_safe(const position *board, uint32_t numbers, bool with_count) {
    uint32_t safe = board->hidden;
    for (size_t i = 0; i < board->ways && safe; i++) {
        if ((board->met[i] & numbers) == numbers &&
            (!with_count || __builtin_popcount(board->laid[i]) == board->mines)) {
            safe &= ~board->laid[i];
        }
    }
    return safe;
}

static int simplest_class(const position *board) {
    uint32_t open = ~board->hidden & ((1U << CELLS) - 1);
    if (!proved_safe(board, open, false)) {
        return proved_safe(board, open, true) ? MINE_COUNT : NO_PROOF;
    }
    int fewest = MANY_NUMBERS;
    for (uint32_t some = open; some; some = (some - 1) & open) {
        if (__builtin_popcount(some) < fewest && proved_safe(board, some, false)) {
            fewest = __builtin_popcount(some);
        }
    }
    return fewest;
}

static uint32_t bit_of(pz_mines_cell cell) {
    return 1U << (cell.row * COLS + cell.col);
}

/* Its `mines` are in reading order, and its numbers prove them. They take in each cell of a phrase
 * like "so (0, 2) is a mine". */
static void check_mines(const position *board, const pz_mines_hint *hint, uint32_t numbers) {
    uint32_t mines = 0;
    for (size_t i = 0; i < hint->mines.count; i++) {
        assert_true(bit_of(hint->mines.items[i]) > mines);
        mines |= bit_of(hint->mines.items[i]);
    }
    for (size_t i = 0; i < board->ways; i++) {
        assert_true((board->met[i] & numbers) != numbers || (board->laid[i] & mines) == mines);
    }
    for (uint32_t cell = 0; cell < CELLS; cell++) {
        char name[16];
        char phrase[40];
        snprintf(name, sizeof name, "(%u, %u)", cell / COLS, cell % COLS);
        snprintf(phrase, sizeof phrase, "so %s is a mine", name);
        if (mines >> cell & 1) {
            assert_contains(hint->reason.data, name);
        } else {
            assert_lacks(hint->reason.data, phrase);
        }
    }
}

/* Checks the proof, and that each of its numbers is needed. Returns its class. */
static int check_hint(const position *board, const pz_mines_advice *advice) {
    const pz_mines_hint *hint = &advice->hint;
    if (!advice->has_hint || hint->choice.mine_probability > 0) {
        assert_int_equal(hint->because.count, 0);
        return NO_PROOF;
    }
    bool with_count = strstr(hint->reason.data, "The board has");
    uint32_t cell = bit_of(hint->choice.cell);
    uint32_t numbers = 0;
    for (size_t i = 0; i < hint->because.count; i++) {
        numbers |= bit_of(hint->because.items[i]);
    }
    assert_false(numbers & board->hidden);
    check_mines(board, hint, numbers);
    assert_true(proved_safe(board, numbers, with_count) & cell);
    for (size_t i = 0; i < hint->because.count; i++) {
        uint32_t fewer = numbers & ~bit_of(hint->because.items[i]);
        assert_false(proved_safe(board, fewer, with_count) & cell);
    }
    if (with_count) {
        return MINE_COUNT;
    }
    return hint->because.count < MANY_NUMBERS ? (int)hint->because.count : MANY_NUMBERS;
}

static void a_hint_has_a_proof_of_the_simplest_class(void **state) {
    static position board;
    size_t seen[CLASSES] = {0};
    pz_rng rng = pz_rng_from_number(1);
    find_neighbours();
    for (int i = 0; i < POSITIONS; i++) {
        if (!make_position(&rng, &board)) {
            continue;
        }
        list_ways(&board);
        pz_mines_view view = {{ROWS, COLS, (uint32_t)board.mines}, board.symbols};
        pz_mines_advice advice;
        assert_int_equal(pz_mines_advise(NULL, &view, &advice, NULL), PZ_OK);
        int found = check_hint(&board, &advice);
        assert_int_equal(found, simplest_class(&board));
        seen[found]++;
        pz_mines_advice_free(&advice);
    }
    for (int each = 1; each < CLASSES; each++) {
        assert_true(seen[each] >= 10);
    }
}

static const struct {
    pz_mines_view view;
    const char *reason;
} examples[] = {
    {{{1, 3, 1}, "BEE"}, "The blank at (0, 0) has no mine next to it, so (0, 1) is safe."},
    {{{1, 4, 1}, "1E1E"},
     "The 1 at (0, 0) has only (0, 1) to hold its mine. That mine also satisfies the 1 at (0, 2), "
     "so (0, 3) is safe."},
    {{{2, 4, 3}, "EEEEE13E"},
     "The 3 at (1, 2) can have at most 2 of its mines in (0, 3) and (1, 3), so at least 1 of (0, "
     "1) and (0, 2) is a mine. That mine also satisfies the 1 at (1, 1), so (0, 0) is safe."},
    {{{2, 5, 6}, "3E4E3EEEEE"},
     "The 3 at (0, 4) has only (0, 3), (1, 3) and (1, 4) to hold its mines. The 3 at (0, 0) has "
     "only (0, 1), (1, 0) and (1, 1) to hold its mines. Of those, 4 are next to the 4 at "
     "(0, 2). That is all it needs, so (1, 2) is safe."},
    {{{2, 3, 2}, "EEE121"},
     "The 1 at (1, 0) allows at most 1 mine in (0, 0) and (0, 1). The 2 at (1, 1) needs 1 more, so "
     "(0, 2) is a mine. That mine also satisfies the 1 at (1, 2), so (0, 1) is safe."},
    {{{1, 2, 0, PZ_MINES_FIRST_ANY}, "EE"}, "The board has 0 mines in all, so (0, 0) is safe."},
};

static void the_patterns_are_told_step_by_step(void **state) {
    for (size_t i = 0; i < PZ_COUNT(examples); i++) {
        pz_mines_advice advice;
        assert_int_equal(pz_mines_advise(NULL, &examples[i].view, &advice, NULL), PZ_OK);
        assert_string_equal(advice.hint.reason.data, examples[i].reason);
        pz_mines_advice_free(&advice);
    }
}

static void advice_survives_any_failed_allocation(void **state) {
    const pz_mines_view views[] = {
        {{2, 3, 2}, "EEE121"}, {{1, 4, 1}, "E1EE"}, {{1, 8, 2}, "E1E1EEEE"}};
    for (size_t i = 0; i < PZ_COUNT(views); i++) {
        bool was_refused = true;
        for (size_t call = 1; was_refused; call++) {
            test_memory memory = test_memory_failing_at(call);
            pz_mines_advice advice;
            pz_status status = pz_mines_advise(&memory.allocator, &views[i], &advice, NULL);
            pz_mines_advice_free(&advice);
            was_refused = memory.calls >= call;
            assert_int_equal(status, was_refused ? PZ_NO_MEMORY : PZ_OK);
            assert_int_equal(memory.live, 0);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hint_has_a_proof_of_the_simplest_class),
        cmocka_unit_test(the_patterns_are_told_step_by_step),
        cmocka_unit_test(advice_survives_any_failed_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
