/* Sweeps the board again and again. Its reasoning sees the layout only through `reveal`. */
#include "tests/support/logic_player.h"

#include <stdlib.h>

#include "tests/support/testing.h"

enum { HIDDEN = -1, FLAG = -2, MOST_TO_ENUMERATE = 16 };

typedef struct {
    const char *layout;
    int rows, cols;
    int *seen; /* a number, HIDDEN or FLAG */
    int hidden, mines_left;
} game;

/* So many mines lie among these hidden cells. */
typedef struct {
    int cells[MOST_TO_ENUMERATE];
    int count, mines;
} clue;

/* The cell that far from another, or -1 if it is off the board. */
static int shifted(const game *play, int cell, int down, int right) {
    int row = cell / play->cols + down;
    int col = cell % play->cols + right;
    return row < 0 || row >= play->rows || col < 0 || col >= play->cols ? -1
                                                                        : row * play->cols + col;
}

static void reveal(game *play, int cell) {
    assert_int_not_equal(play->layout[cell], '*');
    play->seen[cell] = 0;
    play->hidden--;
    for (int i = 0; i < 9; i++) {
        int other = shifted(play, cell, i / 3 - 1, i % 3 - 1);
        play->seen[cell] += other >= 0 && play->layout[other] == '*';
    }
}

static void flag(game *play, int cell) {
    play->seen[cell] = FLAG;
    play->hidden--;
    play->mines_left--;
}

static clue clue_at(const game *play, int cell) {
    if (cell < 0 || play->seen[cell] < 0) {
        return (clue){0};
    }
    clue found = {.mines = play->seen[cell]};
    for (int i = 0; i < 9; i++) {
        int other = shifted(play, cell, i / 3 - 1, i % 3 - 1);
        if (other >= 0 && play->seen[other] == HIDDEN) {
            found.cells[found.count++] = other;
        }
        found.mines -= other >= 0 && play->seen[other] == FLAG;
    }
    return found;
}

static bool holds(const clue *set, int cell) {
    for (int i = 0; i < set->count; i++) {
        if (set->cells[i] == cell) {
            return true;
        }
    }
    return false;
}

static clue without(const clue *one, const clue *other) {
    clue rest = {0};
    for (int i = 0; i < one->count; i++) {
        if (!holds(other, one->cells[i])) {
            rest.cells[rest.count++] = one->cells[i];
        }
    }
    return rest;
}

/* With an empty clue on either side, this is the reasoning from one number. */
static void compare(game *play, clue more, clue fewer) {
    clue mines = without(&more, &fewer);
    clue clear = without(&fewer, &more);
    if (more.mines - fewer.mines != mines.count) {
        return;
    }
    for (int i = 0; i < mines.count; i++) {
        flag(play, mines.cells[i]);
    }
    for (int i = 0; i < clear.count; i++) {
        reveal(play, clear.cells[i]);
    }
}

static void sweep(game *play) {
    for (int cell = 0; cell < play->rows * play->cols; cell++) {
        compare(play, clue_at(play, cell), (clue){0});
        compare(play, (clue){0}, clue_at(play, cell));
        for (int i = 0; i < 25 && clue_at(play, cell).count; i++) {
            int other = shifted(play, cell, i / 5 - 2, i % 5 - 2);
            compare(play, clue_at(play, cell), clue_at(play, other));
        }
    }
}

static bool fits(const game *play, const clue *hidden, unsigned way) {
    for (int cell = 0; cell < play->rows * play->cols; cell++) {
        clue number = clue_at(play, cell);
        for (int i = 0; number.count && i < hidden->count; i++) {
            number.mines -= (way >> i & 1) && holds(&number, hidden->cells[i]);
        }
        if (number.mines) {
            return false;
        }
    }
    return true;
}

static void enumerate(game *play) {
    clue hidden = {0};
    for (int cell = 0; cell < play->rows * play->cols; cell++) {
        if (play->seen[cell] == HIDDEN) {
            hidden.cells[hidden.count++] = cell;
        }
    }
    unsigned ever_mined = 0;
    for (unsigned way = 0; way < 1U << hidden.count; way++) {
        if (__builtin_popcount(way) == play->mines_left && way & ~ever_mined &&
            fits(play, &hidden, way)) {
            ever_mined |= way;
        }
    }
    for (int i = 0; i < hidden.count; i++) {
        if (!(ever_mined >> i & 1)) {
            reveal(play, hidden.cells[i]);
        }
    }
}

static bool is_decided(const game *play) {
    return play->mines_left == 0 || play->mines_left == play->hidden;
}

bool logic_player_wins(const char *layout, int rows, int cols, int click) {
    game play = {layout, rows, cols, calloc((size_t)rows * (size_t)cols, sizeof(int)), rows * cols};
    if (!play.seen) {
        abort();
    }
    for (int cell = 0; cell < rows * cols; cell++) {
        play.seen[cell] = HIDDEN;
        play.mines_left += layout[cell] == '*';
    }
    reveal(&play, click);
    for (int before = 0; before != play.hidden && !is_decided(&play);) {
        before = play.hidden;
        sweep(&play);
        if (before == play.hidden && play.hidden <= MOST_TO_ENUMERATE) {
            enumerate(&play);
        }
    }
    for (int cell = 0; cell < rows * cols; cell++) {
        assert_true(play.seen[cell] != FLAG || layout[cell] == '*');
    }
    free(play.seen);
    return is_decided(&play);
}
