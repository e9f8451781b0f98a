/* The exercise `mines-game`. */
#include "tests/core/exercises/feedback.h"
#include "tests/core/exercises/try_solution.h"

static const pz_exercise *const exercise = &pz_mines_game_exercise;

enum {
    FOUR_DIRECTIONS = 1,
    RIPPLE_OPENS_FLAGS,
    QUESTION_PROTECTS,
    CLICK_OPENS_FLAGS,
    PLAYS_ON,
    NO_WRONG_FLAGS,
    MARKS_OPEN_CELLS,
    MISTAKES,
};

enum { MAX_CELLS = 500 * 500 };

typedef struct {
    int rows, cols, mistake, safe_left;
    bool lost;
    bool mines[MAX_CELLS];
    char shown[MAX_CELLS];
} game;

/* Steps run from 0 to 8, and the even ones are diagonal or stay. Gives -1 off the board. */
static int neighbour(const game *play, int cell, int step) {
    int row = cell / play->cols + step / 3 - 1;
    int col = cell % play->cols + step % 3 - 1;
    bool inside = row >= 0 && row < play->rows && col >= 0 && col < play->cols;
    return inside ? row * play->cols + col : -1;
}

/* Whether the ripple goes on from the cell. */
static bool open_cell(game *play, int cell, bool despite_flag) {
    char symbol = play->shown[cell];
    if (!(symbol == 'E' || (symbol == '?' && play->mistake != QUESTION_PROTECTS) ||
          (symbol == 'F' && despite_flag))) {
        return false;
    }
    int mines = 0;
    for (int step = 0; step < 9; step++) {
        int near = neighbour(play, cell, step);
        mines += near >= 0 && play->mines[near];
    }
    play->shown[cell] = "B12345678X"[play->mines[cell] ? 9 : mines];
    play->lost |= play->mines[cell];
    play->safe_left -= !play->mines[cell];
    return mines == 0;
}

static void click(game *play, int first) {
    static int stack[MAX_CELLS];
    stack[0] = first;
    for (size_t count = open_cell(play, first, play->mistake == CLICK_OPENS_FLAGS); count > 0;) {
        int cell = stack[--count];
        for (int step = 0; step < 9; step++) {
            int near = neighbour(play, cell, step);
            if (near >= 0 && (step % 2 || play->mistake != FOUR_DIRECTIONS) &&
                open_cell(play, near, play->mistake == RIPPLE_OPENS_FLAGS)) {
                stack[count++] = near;
            }
        }
    }
}

static bool is_over(const game *play) {
    return play->lost || play->safe_left == 0;
}

static void make_move(game *play, const char *verb, int cell) {
    if (strncmp(verb, "click", 5) == 0) {
        click(play, cell);
    } else if (strchr("EF?", play->shown[cell]) || play->mistake == MARKS_OPEN_CELLS) {
        const char *initials = "fqc";
        play->shown[cell] = "F?E"[strchr(initials, *verb) - initials];
    }
}

static void print(const game *play, pz_text *output) {
    for (int cell = 0; cell < play->rows * play->cols; cell++) {
        char symbol = play->shown[cell];
        if (is_over(play) && play->mines[cell] && strchr("E?", symbol)) {
            symbol = 'M';
        } else if (is_over(play) && !play->mines[cell] && symbol == 'F') {
            symbol = play->mistake == NO_WRONG_FLAGS ? 'F' : 'W';
        }
        pz_text_add_char(output, symbol);
        pz_text_repeat(output, '\n', (cell + 1) % play->cols == 0);
    }
    const char *outcome = play->lost ? "lost" : "won";
    pz_text_add(output, is_over(play) ? outcome : "playing");
}

static void solve(char *input, int mistake, pz_text *output) {
    static game play;
    play.rows = take_int(&input);
    play.cols = take_int(&input);
    play.mistake = mistake;
    play.safe_left = 0;
    play.lost = false;
    for (int cell = 0; cell < play.rows * play.cols; cell++) {
        input += *input == '\n';
        play.mines[cell] = *input++ == '*';
        play.safe_left += !play.mines[cell];
        play.shown[cell] = 'E';
    }
    int moves = take_int(&input);
    for (; moves > 0 && (!is_over(&play) || mistake == PLAYS_ON); moves--) {
        const char *verb = take_word(&input);
        int row = take_int(&input);
        make_move(&play, verb, row * play.cols + take_int(&input));
    }
    print(&play, output);
}

static void only_mistakes_lose_points(void **state) {
    assert_only_mistakes_lose(exercise, solve, MISTAKES);
}

static void a_mistake_costs_about_the_same_on_every_seed(void **state) {
    assert_scores_are_steady(exercise, solve, MISTAKES);
}

static void the_samples_follow_the_statement(void **state) {
    assert_judged(exercise, exercise->samples[0], "BBBFEE?\nplaying\n", "is right");
    assert_judged(exercise, exercise->samples[1], "FWEE\nE2EE\nXEEM\nlost\n", "is right");
    assert_judged(exercise, exercise->samples[2], "M1B\n11B\nBBB\nwon\n", "is right");
}

static void flags_win_nothing(void **state) {
    assert_judged(exercise, "1 3\n*..\n1\nflag 0 0\n", "FEE\nwon\n",
                  "line 2: expected \"playing\", but got \"won\"");
}

static void a_bad_input_is_refused_by_its_line(void **state) {
    assert_input_refused(exercise, "1 2\n**\n0\n", "line 2: every cell is a mine");
    assert_input_refused(exercise, "1 2\n*E\n0\n", "line 2: expected one of \"*.\" in column 1");
    assert_input_refused(exercise, "1 2\n*.\n50001\n", "line 3: expected a number of moves");
    assert_input_refused(exercise, "1 2\n*.\n1\nchord 0 0\n", "line 4: expected flag, question");
    assert_input_refused(exercise, "1 2\n*.\n2\nflag 0 0\n", "line 5: expected a move");
    assert_input_refused(exercise, "1 2\n*.\n0\nflag 0 0\n", "line 4: expected nothing more");
}

static void moves_after_the_end_must_still_be_valid(void **state) {
    assert_input_refused(exercise, "1 2\n*.\n2\nclick 0 0\nflag 1 0\n", "line 5: expected a row");
}

static void each_mistake_gets_a_short_example(void **state) {
    assert_examples_are_short(exercise, solve, MISTAKES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_mistakes_lose_points),
        cmocka_unit_test(the_samples_follow_the_statement),
        cmocka_unit_test(flags_win_nothing),
        cmocka_unit_test(a_bad_input_is_refused_by_its_line),
        cmocka_unit_test(moves_after_the_end_must_still_be_valid),
        cmocka_unit_test(each_mistake_gets_a_short_example),
        cmocka_unit_test(a_mistake_costs_about_the_same_on_every_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
