/* What the formats share: converting a layout to a game, and back. */
#include "core/mines/files/files.h"

#include "core/mines/minefield.h"

pz_status pz_mines_pack_layout(const pz_mines_layout *layout, pz_mines_rules *rules,
                               pz_text *minefield, pz_error *error) {
    pz_span rows[PZ_MINES_MAX_SIDE];
    for (size_t row = 0; row < layout->rows; row++) {
        rows[row] = (pz_span){layout->cells.data + row * layout->cols, layout->cols};
    }
    return pz_minefield_read(rows, layout->rows, rules, minefield, error);
}

void pz_mines_layout_row(const pz_mines *game, uint32_t row, char *cells) {
    uint32_t cols = pz_mines_summarize(game)->rules.cols;
    pz_mines_show_row(game, row, cells);
    for (uint32_t col = 0; col < cols; col++) {
        /* The game is over, so a flag on a clear cell has another symbol. */
        char symbol = cells[col];
        bool is_mine = symbol == PZ_MINES_MINE || symbol == PZ_MINES_HIT || symbol == PZ_MINES_FLAG;
        cells[col] = is_mine ? '*' : '.';
    }
}

void pz_mines_write_layout(const pz_mines *game, pz_text *out) {
    const pz_mines_rules *rules = &pz_mines_summarize(game)->rules;
    char cells[PZ_MINES_MAX_SIDE];
    for (uint32_t row = 0; row < rules->rows; row++) {
        pz_mines_layout_row(game, row, cells);
        pz_text_add_span(out, (pz_span){cells, rules->cols});
        pz_text_add_char(out, '\n');
    }
}
