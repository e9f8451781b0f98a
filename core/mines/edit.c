/* Taking an edit back: hide the cells that it changed, then restore the few that had a mark.
 * An inverse is a header, the changed cells as a list or a bitmap, and the lost marks. */
#include "core/mines/edit.h"

#include <string.h>

#include "core/mines/minefield.h"
#include "core/mines/state.h"

typedef struct {
    pz_mines_counters before;
    uint32_t changed, lost_marks; /* how many */
} inverse_header;

typedef uint32_t cell_number; /* row by row */

void pz_mines_begin_edit(pz_mines *game, pz_mines_edit *edit) {
    const pz_mines_summary *summary = &game->summary;
    edit->changes = edit->lost_marks = (pz_mines_changes){.memory = game->memory};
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
    game->grid.lost_marks = &edit->lost_marks;
}

static size_t cell_count(const pz_grid *grid) {
    return (size_t)grid->rows * grid->cols;
}

static void lift_mines(pz_grid *grid) {
    for (size_t cell = 0; cell < cell_count(grid); cell++) {
        grid->cells[cell] &= PZ_GRID_SYMBOL;
    }
}

static void restore_counters(pz_mines *game, const pz_mines_counters *before) {
    if (game->laid && !before->laid) {
        lift_mines(&game->grid);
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

static cell_number number_of(const pz_grid *grid, pz_mines_change change) {
    return change.row * grid->cols + change.col;
}

static void hide(pz_grid *grid, size_t cell) {
    pz_cell_set_symbol(&grid->cells[cell], PZ_MINES_HIDDEN);
}

/* `marks` need not be aligned. */
static void restore_marks(pz_grid *grid, const char *marks, size_t count) {
    for (size_t i = 0; i < count; i++) {
        pz_mines_change mark;
        memcpy(&mark, marks + i * sizeof mark, sizeof mark);
        pz_cell_set_symbol(pz_grid_cell(grid, mark.row, mark.col), mark.symbol);
    }
}

static void roll_back(pz_mines *game, const pz_mines_edit *edit) {
    for (size_t i = 0; i < edit->changes.count; i++) {
        hide(&game->grid, number_of(&game->grid, edit->changes.items[i]));
    }
    restore_marks(&game->grid, (const char *)edit->lost_marks.items, edit->lost_marks.count);
    restore_counters(game, &edit->before);
}

/* Leaves one change for each cell that differs from `before`, and notes the marks that were lost.
 */
static void merge_changes(const pz_grid *grid, uint8_t *before, pz_mines_edit *edit) {
    size_t kept = 0;
    for (size_t i = 0; i < edit->changes.count; i++) {
        pz_mines_change change = edit->changes.items[i];
        cell_number cell = number_of(grid, change);
        if (before[cell] == grid->cells[cell]) {
            continue;
        }
        change.symbol = pz_cell_symbol(before[cell]);
        if (change.symbol != PZ_MINES_HIDDEN) {
            edit->lost_marks.items[edit->lost_marks.count++] = change;
        }
        before[cell] = grid->cells[cell];
        change.symbol = pz_cell_symbol(before[cell]);
        edit->changes.items[kept++] = change;
    }
    edit->changes.count = kept;
}

pz_status pz_mines_play_all(pz_mines *game, pz_mines_edit *edit, const pz_mines_move *moves,
                            size_t count, int64_t now, size_t *made) {
    pz_grid *grid = &game->grid;
    uint8_t *before = pz_reallocate(game->memory, NULL, cell_count(grid), 1);
    if (!before) {
        return PZ_NO_MEMORY;
    }
    memcpy(before, grid->cells, cell_count(grid));
    pz_status status = PZ_OK;
    for (*made = 0; status == PZ_OK && *made < count && !pz_mines_is_over(game); ++*made) {
        status = pz_mines_play(game, moves[*made], now, &edit->changes);
    }
    /* The list holds marks that these moves made too, so it has room for those that it should. */
    edit->lost_marks.count = 0;
    if (status == PZ_OK) {
        merge_changes(grid, before, edit);
    } else {
        memcpy(grid->cells, before, cell_count(grid));
        edit->changes.count = 0;
    }
    pz_free(game->memory, before);
    return status;
}

static bool is_bitmap_smaller(const pz_grid *grid, size_t changed) {
    return changed * sizeof(cell_number) > cell_count(grid) / 8;
}

static void write_bitmap(const pz_mines *game, const pz_mines_changes *changes, pz_text *out) {
    char *bits = pz_minefield_add_empty(&game->summary.rules, out);
    for (size_t i = 0; bits && i < changes->count; i++) {
        pz_minefield_put(bits, number_of(&game->grid, changes->items[i]));
    }
}

static void write_inverse(const pz_mines *game, const pz_mines_edit *edit, pz_text *out) {
    const pz_mines_changes *changes = &edit->changes;
    const pz_mines_changes *marks = &edit->lost_marks;
    bool as_bitmap = is_bitmap_smaller(&game->grid, changes->count);
    size_t listed = as_bitmap ? 0 : changes->count;
    inverse_header header = {edit->before, (uint32_t)changes->count, (uint32_t)marks->count};
    char *room = pz_text_extend(out, sizeof header + listed * sizeof(cell_number));
    if (!room) {
        return;
    }
    memcpy(room, &header, sizeof header);
    for (size_t i = 0; i < listed; i++) {
        cell_number cell = number_of(&game->grid, changes->items[i]);
        memcpy(room + sizeof header + i * sizeof cell, &cell, sizeof cell);
    }
    if (as_bitmap) {
        write_bitmap(game, changes, out);
    }
    if (marks->count) {
        size_t size = marks->count * sizeof *marks->items;
        pz_text_add_span(out, (pz_span){(const char *)marks->items, size});
    }
}

void pz_mines_end_edit(pz_mines *game, pz_mines_edit *edit, pz_status outcome, pz_text *inverse) {
    game->grid.lost_marks = NULL;
    if (outcome != PZ_OK) {
        roll_back(game, edit);
    } else if (inverse) {
        write_inverse(game, edit, inverse);
    }
    pz_free(game->memory, edit->changes.items);
    if (edit->lost_marks.items) { /* seldom, and a click should not pay for the call */
        pz_free(game->memory, edit->lost_marks.items);
    }
}

static inverse_header header_of(pz_span inverse) {
    inverse_header header;
    memcpy(&header, inverse.data, sizeof header);
    return header;
}

static void hide_bitmap(pz_grid *grid, pz_span bits) {
    for (size_t cell = 0; cell < cell_count(grid); cell++) {
        if (pz_minefield_has(bits, cell)) {
            hide(grid, cell);
        }
    }
}

static void hide_list(pz_grid *grid, pz_span list, size_t count) {
    for (size_t i = 0; i < count; i++) {
        cell_number cell = 0;
        memcpy(&cell, list.data + i * sizeof cell, sizeof cell);
        hide(grid, cell);
    }
}

void pz_mines_revert(pz_mines *game, pz_span inverse) {
    inverse_header header = header_of(inverse);
    pz_span changed = pz_span_after(inverse, sizeof header);
    if (is_bitmap_smaller(&game->grid, header.changed)) {
        hide_bitmap(&game->grid, changed);
    } else {
        hide_list(&game->grid, changed, header.changed);
    }
    size_t marks_start = inverse.size - header.lost_marks * sizeof(pz_mines_change);
    restore_marks(&game->grid, inverse.data + marks_start, header.lost_marks);
    restore_counters(game, &header.before);
}

size_t pz_mines_revert_cost(const pz_mines *game, pz_span inverse) {
    inverse_header header = header_of(inverse);
    bool scans = game->laid != header.before.laid || is_bitmap_smaller(&game->grid, header.changed);
    return scans ? cell_count(&game->grid) : header.changed;
}
