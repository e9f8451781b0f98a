/* Taking an edit back: hide the cells that it changed, then restore the few that had a mark.
 * An inverse is a header, the changed cells as a list or a bitmap, and the changes of those few. */
#include "core/mines/edit.h"

#include <string.h>

#include "core/mines/minefield.h"
#include "core/mines/state.h"

typedef struct {
    pz_mines_counters before;
    size_t changed; /* how many cells */
} inverse_header;

typedef uint32_t cell_number; /* row by row */

/* The list only grows. */
static void *grow_changes(pz_allocator *self, void *block, size_t size) {
    pz_mines_edit *edit = (pz_mines_edit *)self;
    bool is_few = block == edit->few;
    void *grown = pz_reallocate(edit->memory, is_few ? NULL : block, size, 1);
    return grown && is_few ? memcpy(grown, edit->few, sizeof edit->few) : grown;
}

void pz_mines_begin_edit(pz_mines *game, pz_mines_edit *edit) {
    const pz_mines_summary *summary = &game->summary;
    edit->allocator.resize = grow_changes;
    edit->memory = game->memory;
    edit->changes = (pz_mines_changes){&edit->allocator, edit->few, 0, PZ_COUNT(edit->few)};
    edit->before = (pz_mines_counters){
        .elapsed_ms = summary->clock.elapsed_ms,
        .paused_ms = game->paused_ms,
        .changed_at = game->changed_at,
        .mines_left = summary->mines_left,
        .clicks = summary->clicks,
        .opened = game->opened,
        .status = (uint8_t)summary->status,
        .laid = game->laid,
        .started = summary->clock.started,
        .assisted = summary->assisted,
    };
}

static void lift_mines(pz_grid grid) {
    for (size_t cell = 0; cell < pz_grid_count(grid); cell++) {
        pz_cell_set_mine(grid.cells, cell, false);
    }
}

static void restore_counters(pz_mines *game, const pz_mines_counters *before) {
    if (game->laid && !before->laid) {
        lift_mines(pz_mines_grid(game));
    }
    pz_mines_summary *summary = &game->summary;
    summary->clock = (pz_mines_clock){before->elapsed_ms, before->started};
    summary->mines_left = before->mines_left;
    summary->clicks = before->clicks;
    summary->status = (pz_mines_status)before->status;
    summary->assisted = before->assisted;
    game->changed_at = before->changed_at;
    game->paused_ms = before->paused_ms;
    game->opened = before->opened;
    game->laid = before->laid;
    if (!pz_mines_is_over(game)) {
        summary->stats = (pz_mines_stats){0};
    }
}

static cell_number number_of(pz_grid grid, pz_mines_change change) {
    return change.row * grid.cols + change.col;
}

static void hide(pz_grid grid, size_t cell) {
    pz_cell_set_symbol(grid.cells, cell, PZ_MINES_HIDDEN);
}

static void take_back(pz_grid grid, pz_mines_change change) {
    pz_cell_set_symbol(grid.cells, number_of(grid, change), change.before);
}

static void roll_back(pz_mines *game, const pz_mines_edit *edit) {
    for (size_t left = edit->changes.count; left > 0; left--) {
        take_back(pz_mines_grid(game), edit->changes.items[left - 1]);
    }
    restore_counters(game, &edit->before);
}

static char symbol_shown(const pz_mines *game, cell_number number) {
    unsigned cell = pz_cell_at(game->storage, number);
    return (char)(pz_mines_shows_all(game) ? pz_cell_symbol_at_the_end(cell)
                                           : pz_cell_symbol(cell));
}

/* Leaves each cell's first change, and that only if the cell now looks otherwise than before it.
 * `seen` is an empty bitmap of the cells. */
static void merge_changes(const pz_mines *game, char *seen, pz_mines_changes *changes) {
    pz_span bits = {seen, pz_minefield_size(&game->summary.rules)};
    size_t kept = 0;
    for (size_t i = 0; i < changes->count; i++) {
        pz_mines_change change = changes->items[i];
        cell_number cell = number_of(pz_mines_grid(game), change);
        change.symbol = symbol_shown(game, cell);
        if (!pz_minefield_has(bits, cell) && change.symbol != change.before) {
            changes->items[kept++] = change;
        }
        pz_minefield_put(seen, cell);
    }
    changes->count = kept;
}

pz_status pz_mines_play_all(pz_mines *game, pz_mines_edit *edit, const pz_mines_move *moves,
                            size_t count, int64_t now, size_t *made) {
    char *seen = pz_allocate(game->memory, pz_minefield_size(&game->summary.rules), 1);
    pz_status status = seen ? PZ_OK : PZ_NO_MEMORY;
    for (*made = 0; status == PZ_OK && *made < count && !pz_mines_is_over(game); ++*made) {
        status = pz_mines_play(game, moves[*made], now, &edit->changes);
    }
    if (status == PZ_OK) {
        merge_changes(game, seen, &edit->changes);
    }
    pz_free(game->memory, seen);
    return status;
}

static bool is_bitmap_smaller(pz_grid grid, size_t changed) {
    return changed * sizeof(cell_number) > pz_grid_count(grid) / 8;
}

static void write_bitmap(const pz_mines *game, const pz_mines_changes *changes, pz_text *out) {
    char *bits = pz_minefield_add_empty(&game->summary.rules, out);
    for (size_t i = 0; bits && i < changes->count; i++) {
        pz_minefield_put(bits, number_of(pz_mines_grid(game), changes->items[i]));
    }
}

static void write_lost_marks(const pz_mines_changes *changes, pz_text *out) {
    for (size_t i = 0; i < changes->count; i++) {
        const pz_mines_change *change = &changes->items[i];
        if (change->before != PZ_MINES_HIDDEN) {
            pz_text_add_span(out, (pz_span){(const char *)change, sizeof *change});
        }
    }
}

static void write_inverse(const pz_mines *game, const pz_mines_edit *edit, pz_text *out) {
    const pz_mines_changes *changes = &edit->changes;
    bool as_bitmap = is_bitmap_smaller(pz_mines_grid(game), changes->count);
    size_t listed = as_bitmap ? 0 : changes->count;
    inverse_header header = {edit->before, changes->count};
    char *room = pz_text_extend(out, sizeof header + listed * sizeof(cell_number));
    if (!room) {
        return;
    }
    memcpy(room, &header, sizeof header);
    for (size_t i = 0; i < listed; i++) {
        cell_number cell = number_of(pz_mines_grid(game), changes->items[i]);
        memcpy(room + sizeof header + i * sizeof cell, &cell, sizeof cell);
    }
    if (as_bitmap) {
        write_bitmap(game, changes, out);
    }
    write_lost_marks(changes, out);
}

void pz_mines_end_edit(pz_mines *game, pz_mines_edit *edit, pz_status outcome, pz_text *inverse) {
    if (outcome != PZ_OK) {
        roll_back(game, edit);
    } else if (inverse) {
        write_inverse(game, edit, inverse);
    }
    if (edit->changes.items != edit->few) {
        pz_free(edit->memory, edit->changes.items);
    }
}

static inverse_header header_of(pz_span inverse) {
    inverse_header header;
    memcpy(&header, inverse.data, sizeof header);
    return header;
}

static void hide_bitmap(pz_grid grid, pz_span bits) {
    for (size_t cell = 0; cell < pz_grid_count(grid); cell++) {
        if (pz_minefield_has(bits, cell)) {
            hide(grid, cell);
        }
    }
}

static void hide_list(pz_grid grid, pz_span list, size_t count) {
    for (size_t i = 0; i < count; i++) {
        cell_number cell = 0;
        memcpy(&cell, list.data + i * sizeof cell, sizeof cell);
        hide(grid, cell);
    }
}

static void restore_marks(pz_grid grid, pz_span marks) {
    pz_mines_change mark;
    for (size_t at = 0; at < marks.size; at += sizeof mark) {
        memcpy(&mark, marks.data + at, sizeof mark);
        take_back(grid, mark);
    }
}

void pz_mines_revert(pz_mines *game, pz_span inverse) {
    inverse_header header = header_of(inverse);
    pz_grid grid = pz_mines_grid(game);
    pz_span changed = pz_span_after(inverse, sizeof header);
    if (is_bitmap_smaller(grid, header.changed)) {
        hide_bitmap(grid, changed);
        restore_marks(grid, pz_span_after(changed, pz_minefield_size(&game->summary.rules)));
    } else {
        hide_list(grid, changed, header.changed);
        restore_marks(grid, pz_span_after(changed, header.changed * sizeof(cell_number)));
    }
    restore_counters(game, &header.before);
}

size_t pz_mines_revert_cost(const pz_mines *game, pz_span inverse) {
    inverse_header header = header_of(inverse);
    bool scans =
        game->laid != header.before.laid || is_bitmap_smaller(pz_mines_grid(game), header.changed);
    return scans ? pz_grid_count(pz_mines_grid(game)) : header.changed;
}
