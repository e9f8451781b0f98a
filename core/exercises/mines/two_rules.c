/* Sweeps the board for what one number, or two, prove. Known mines are kept as flags. */
#include "core/exercises/mines/two_rules.h"

/* Two numbers with a neighbour in common lie within PAIR_REACH of each other. So all their
 * neighbours lie in a window of 7 by 7 around the first, and a set of them is 49 bits. */
enum { PAIR_REACH = 2, WINDOW_REACH = PAIR_REACH + 1, WINDOW_SIDE = 2 * WINDOW_REACH + 1 };

typedef struct {
    pz_mines *game;
    int rows, cols;
    char *view; /* a symbol a cell */
    pz_mines_changes changes;
    pz_text *clicks;
    pz_status status;
    int row, col; /* the middle of the window */
    bool has_moved;
} player;

/* What a number says: so many mines are among these unknown cells. */
typedef struct {
    uint64_t cells;
    int mines;
} clue;

/* By its offset from the middle of the window. Beyond the board all is blank. */
static char symbol_at(const player *self, int down, int across) {
    int row = self->row + down, col = self->col + across;
    bool is_inside = row >= 0 && row < self->rows && col >= 0 && col < self->cols;
    return (char)(is_inside ? self->view[row * self->cols + col] : PZ_MINES_BLANK);
}

/* It has no cells unless there is a number at that offset. */
static clue clue_at(const player *self, int down, int across) {
    clue found = {0, symbol_at(self, down, across) - '0'};
    if (found.mines < 1 || found.mines > 8) {
        return found;
    }
    for (int y = down - 1; y <= down + 1; y++) {
        for (int x = across - 1; x <= across + 1; x++) {
            char symbol = symbol_at(self, y, x);
            int bit = (y + WINDOW_REACH) * WINDOW_SIDE + x + WINDOW_REACH;
            found.cells |= (uint64_t)(symbol == PZ_MINES_HIDDEN) << bit;
            found.mines -= symbol == PZ_MINES_FLAG;
        }
    }
    return found;
}

static int count_cells(uint64_t cells) {
    int count = 0;
    for (; cells; cells &= cells - 1) {
        count++;
    }
    return count;
}

static void make_move(player *self, pz_mines_move move) {
    self->changes.count = 0;
    self->status = pz_mines_play(self->game, move, 0, &self->changes);
    self->has_moved = true;
    for (size_t i = 0; i < self->changes.count; i++) {
        pz_mines_change change = self->changes.items[i];
        self->view[change.row * self->cols + change.col] = change.symbol;
    }
    if (move.verb == PZ_MINES_CLICK) {
        pz_text_printf(self->clicks, "click %d %d\n", (int)move.row, (int)move.col);
    }
}

static bool can_go_on(const player *self) {
    return self->status == PZ_OK && !pz_mines_is_over(self->game);
}

static void move_on_each(player *self, pz_mines_verb verb, uint64_t cells) {
    for (int bit = 0; cells >> bit && can_go_on(self); bit++) {
        int down = bit / WINDOW_SIDE - WINDOW_REACH, across = bit % WINDOW_SIDE - WINDOW_REACH;
        if (cells >> bit & 1 && symbol_at(self, down, across) == PZ_MINES_HIDDEN) {
            make_move(self, (pz_mines_move){verb, self->row + down, self->col + across});
        }
    }
}

/* The second rule. With an empty clue on either side it is the first. */
static void compare(player *self, clue more, clue fewer) {
    if (more.mines - fewer.mines == count_cells(more.cells & ~fewer.cells)) {
        move_on_each(self, PZ_MINES_PUT_FLAG, more.cells & ~fewer.cells);
        move_on_each(self, PZ_MINES_CLICK, fewer.cells & ~more.cells);
    }
}

static void look_at_number(player *self, bool uses_pairs) {
    clue own = clue_at(self, 0, 0);
    if (!own.cells) {
        return;
    }
    compare(self, own, (clue){0});
    compare(self, (clue){0}, own);
    for (int down = -PAIR_REACH; uses_pairs && down <= PAIR_REACH; down++) {
        for (int across = -PAIR_REACH; across <= PAIR_REACH; across++) {
            clue other = clue_at(self, down, across);
            if (other.cells & own.cells) {
                compare(self, clue_at(self, 0, 0), other);
            }
        }
    }
}

/* Whether it made a move. */
static bool sweep(player *self, bool uses_pairs) {
    self->has_moved = false;
    for (self->row = 0; self->row < self->rows; self->row++) {
        for (self->col = 0; self->col < self->cols; self->col++) {
            look_at_number(self, uses_pairs);
        }
    }
    return self->has_moved;
}

pz_status pz_play_by_two_rules(pz_mines *game, bool uses_pairs, pz_text *clicks) {
    const pz_mines_rules *rules = &pz_mines_summarize(game)->rules;
    pz_allocator *memory = pz_mines_memory(game);
    player self = {.game = game,
                   .rows = (int)rules->rows,
                   .cols = (int)rules->cols,
                   .view = pz_allocate(memory, rules->rows, rules->cols),
                   .changes = {.memory = memory},
                   .clicks = clicks};
    if (!self.view) {
        return PZ_NO_MEMORY;
    }
    for (uint32_t row = 0; row < rules->rows; row++) {
        pz_mines_show_row(game, row, self.view + (size_t)row * rules->cols);
    }
    for (bool has_moved = true; has_moved && can_go_on(&self);) {
        has_moved = sweep(&self, false) || (uses_pairs && sweep(&self, true));
    }
    pz_mines_changes_free(&self.changes);
    pz_free(memory, self.view);
    return self.status;
}
