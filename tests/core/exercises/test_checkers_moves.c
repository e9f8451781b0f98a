/* The exercise `checkers-moves`, tried on a solution that can make each usual mistake. */
#include "tests/core/exercises/feedback.h"

static const pz_exercise *const exercise = &pz_checkers_moves_exercise;

enum {
    STEPS_BESIDE_CAPTURES = 1,
    STOPS_HALF_WAY,
    ONLY_LONGEST,
    KINGS_FIRST,
    CROWNS_AT_ONCE,
    START_STAYS_OCCUPIED,
    SHORT_FORM,
    CAPTURES_BACKWARDS,
    KINGS_FLY,
    JUMPS_OWN_PIECES,
    SILENT_WHEN_BLOCKED,
    MISTAKES,
};

enum { MAX_SIZE = 26, MAX_FOUND = 2000 };

typedef struct {
    int size, forwards, mistake;
    const char *own; /* the letters of a man and a king */
    char cells[MAX_SIZE][MAX_SIZE];
    struct {
        const char *text;
        int rank; /* only those of the highest are printed */
    } found[MAX_FOUND];
    int count;
} student;

static char cell(const student *me, int row, int col) {
    return (char)(row >= 0 && row < me->size && col >= 0 && col < me->size ? me->cells[row][col]
                                                                           : '.');
}

static int number(const student *me, int row, int col) {
    return (row * me->size + col) / 2 + 1;
}

static void keep(student *me, const char *text, int rank) {
    assert_true(me->count < MAX_FOUND);
    me->found[me->count].text = text;
    me->found[me->count++].rank = rank;
}

static void keep_capture(student *me, const char *path, int jumps, bool is_king) {
    if (me->mistake == SHORT_FORM) {
        path = formatted("%.*s%s", (int)strcspn(path, "x"), path, strrchr(path, 'x'));
    }
    keep(me, path,
         (me->mistake != STEPS_BESIDE_CAPTURES) + (me->mistake == ONLY_LONGEST) * jumps +
             (me->mistake == KINGS_FIRST && is_king));
}

/* NOLINTNEXTLINE(misc-no-recursion): each call takes a piece */
static void jump(student *me, int row, int col, bool is_king, const char *path, int jumps) {
    is_king |= me->mistake == CROWNS_AT_ONCE && row == (me->forwards > 0 ? me->size - 1 : 0);
    bool goes_on = false;
    for (int i = 0; i < 4 && !(jumps && me->mistake == STOPS_HALF_WAY); i++) {
        int down = i / 2 * 2 - 1, right = i % 2 * 2 - 1;
        char over = cell(me, row + down, col + right);
        if ((is_king || down == me->forwards || me->mistake == CAPTURES_BACKWARDS) &&
            strchr("tTbB", over) && (!strchr(me->own, over) || me->mistake == JUMPS_OWN_PIECES) &&
            cell(me, row + 2 * down, col + 2 * right) == '#') {
            goes_on = true;
            me->cells[row + down][col + right] = '#';
            jump(me, row + 2 * down, col + 2 * right, is_king,
                 formatted("%sx%d", path, number(me, row + 2 * down, col + 2 * right)), jumps + 1);
            me->cells[row + down][col + right] = over;
        }
    }
    if (jumps && !goes_on) {
        keep_capture(me, path, jumps, is_king);
    }
}

static void step(student *me, int row, int col, bool is_king) {
    int reach = is_king && me->mistake == KINGS_FLY ? me->size : 1;
    for (int i = 0; i < 4; i++) {
        int down = i / 2 * 2 - 1, right = i % 2 * 2 - 1;
        for (int far = 1; far <= reach && (is_king || down == me->forwards) &&
                          cell(me, row + far * down, col + far * right) == '#';
             far++) {
            int to = number(me, row + far * down, col + far * right);
            keep(me, formatted("%d-%d", number(me, row, col), to), 0);
        }
    }
}

static void list_moves(char *input, int mistake, pz_text *output) {
    student me = {.size = take_int(&input), .mistake = mistake};
    me.forwards = *take_word(&input) == 't' ? 1 : -1;
    me.own = me.forwards > 0 ? "tT" : "bB";
    for (int row = 0; row < me.size; row++) {
        memcpy(me.cells[row], take_word(&input), (size_t)me.size);
    }
    for (int i = 0; i < me.size * me.size; i++) {
        int row = i / me.size, col = i % me.size;
        char piece = me.cells[row][col];
        if (strchr(me.own, piece)) {
            step(&me, row, col, piece == me.own[1]);
            me.cells[row][col] = (char)(mistake == START_STAYS_OCCUPIED ? '.' : '#');
            jump(&me, row, col, piece == me.own[1], formatted("%d", number(&me, row, col)), 0);
            me.cells[row][col] = piece;
        }
    }
    int highest = 0;
    for (int i = 0; i < me.count; i++) {
        highest = me.found[i].rank > highest ? me.found[i].rank : highest;
    }
    for (int i = me.count - 1; i >= 0; i--) {
        pz_text_printf(output, "%s\n", me.found[i].rank == highest ? me.found[i].text : "");
    }
    pz_text_add(output, me.count || mistake == SILENT_WHEN_BLOCKED ? "" : "none\n");
    forget_strings();
}

static void only_mistakes_lose(void **state) {
    assert_only_mistakes_lose(exercise, list_moves, MISTAKES);
}

static void scores_are_steady(void **state) {
    assert_scores_are_steady(exercise, list_moves, MISTAKES);
}

static void examples_are_short(void **state) {
    assert_examples_are_short(exercise, list_moves, MISTAKES);
}

#define TWO_WAYS "6 bottom\n.#.#.#\n#.t.t.\n.#.#.#\n#.t.#.\n.b.#.b\n#.#.#.\n"
#define BLOCKED "4 bottom\n.#.#\n#.t.\n.t.#\nb.#.\n"

static void any_order_is_right_but_each_move_comes_once_and_in_full(void **state) {
    assert_solution(exercise, TWO_WAYS, "13x8x1\n13x8x3\n");
    assert_judged(exercise, TWO_WAYS, "13x8x3\r\n\r\n 13x8x1", "the output is right");
    assert_judged(exercise, TWO_WAYS, "13x8x3\n", "the capture \"13x8x1\" is missing");
    assert_judged(exercise, TWO_WAYS, "none\n", "is missing");
    assert_judged(exercise, TWO_WAYS, "13x8x3\n13x8x3\n", "line 2: \"13x8x3\" is listed twice");
    assert_judged(exercise, TWO_WAYS, "13x3\n", "must be written \"13x8x3\"");
    assert_judged(exercise, TWO_WAYS, "13-8-3\n", "must be written \"13x8x3\"");
    assert_judged(exercise, TWO_WAYS, "13 8 3\n", "expected a move");
    assert_judged(exercise, TWO_WAYS, "13x8x1\n13x8x3\nnone\n", "line 3: expected a move");
    assert_solution(exercise, BLOCKED, "none\n");
    assert_judged(exercise, BLOCKED, "", "bottom cannot move");
    assert_judged(exercise, BLOCKED, "none\n7-5\n", "bottom cannot move");
}

static void a_bad_input_is_refused(void **state) {
    assert_input_refused(exercise, "5 top\n", "must be even");
    assert_input_refused(exercise, "4 red\n", "top");
    assert_input_refused(exercise, "4 top\n.#.#.\n", "expected a row of 4 squares, but got 5");
    assert_input_refused(exercise, "4 top\nt#.#\n", "light square");
    assert_input_refused(exercise, "4 top\n....\n", "dark square");
    assert_input_refused(exercise, "4 top\n.b.#\n", "would have been crowned");
    assert_input_refused(exercise, "4 top\n.t.#\n", "a row of the board");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_mistakes_lose),
        cmocka_unit_test(scores_are_steady),
        cmocka_unit_test(examples_are_short),
        cmocka_unit_test(any_order_is_right_but_each_move_comes_once_and_in_full),
        cmocka_unit_test(a_bad_input_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
