/* A board's cells in four bits each, which is most of a game's memory. They are numbered row by
 * row, the low half of a byte first. Private to core/mines/, since it sees the mines. */
#ifndef PZ_MINES_CELLS_H
#define PZ_MINES_CELLS_H

#include "core/mines/rules.h"

/* What a cell may be. Below these, it is open and has that many mines around it. */
enum {
    PZ_CELL_HIDDEN = 9,
    PZ_CELL_FLAG,
    PZ_CELL_QUESTION,
    PZ_CELL_HIT, /* from here on, it has a mine */
    PZ_CELL_HIDDEN_MINE,
    PZ_CELL_FLAGGED_MINE,
    PZ_CELL_QUESTIONED_MINE,
};

static inline size_t pz_cells_size(size_t count) {
    return (count + 1) / 2;
}

static inline unsigned pz_cell_at(const uint8_t *cells, size_t index) {
    return (unsigned)cells[index / 2] >> index % 2 * 4 & 0xF;
}

static inline void pz_cell_set(uint8_t *cells, size_t index, unsigned cell) {
    cells[index / 2] ^= (uint8_t)((pz_cell_at(cells, index) ^ cell) << index % 2 * 4);
}

static inline bool pz_cell_has_mine(unsigned cell) {
    return cell >= PZ_CELL_HIT;
}

/* How it looks during the game. */
static inline char pz_cell_symbol(unsigned cell) {
    return "B12345678EF?XEF?"[cell];
}

/* How it looks once the game is over and all is shown. */
static inline char pz_cell_symbol_at_the_end(unsigned cell) {
    return "B12345678EW?XMFM"[cell];
}

/* The cell that has that look, in the game or at its end. */
static inline unsigned pz_cell_of(char symbol, bool has_mine) {
    switch (symbol) {
    case PZ_MINES_HIDDEN:
    case PZ_MINES_MINE:
        return has_mine ? PZ_CELL_HIDDEN_MINE : PZ_CELL_HIDDEN;
    case PZ_MINES_FLAG:
    case PZ_MINES_WRONG_FLAG:
        return has_mine ? PZ_CELL_FLAGGED_MINE : PZ_CELL_FLAG;
    case PZ_MINES_QUESTION:
        return has_mine ? PZ_CELL_QUESTIONED_MINE : PZ_CELL_QUESTION;
    case PZ_MINES_HIT:
        return PZ_CELL_HIT;
    case PZ_MINES_BLANK:
        return 0;
    default:
        return (unsigned)(symbol - '0');
    }
}

/* It keeps its mine, if it has one. */
static inline void pz_cell_set_symbol(uint8_t *cells, size_t index, char symbol) {
    pz_cell_set(cells, index, pz_cell_of(symbol, pz_cell_has_mine(pz_cell_at(cells, index))));
}

/* It must not be open, and keeps its mark. */
static inline void pz_cell_set_mine(uint8_t *cells, size_t index, bool has_mine) {
    pz_cell_set(cells, index, pz_cell_of(pz_cell_symbol(pz_cell_at(cells, index)), has_mine));
}

/* Makes them all hidden, with no mine. */
void pz_cells_clear(uint8_t *cells, size_t count);

/* Writes `pz_cell_symbol` of the first `rows` times `cols` cells from `first` on, the rows `stride`
 * apart. */
void pz_cells_show(const uint8_t *cells, size_t first, size_t rows, size_t cols, char *symbols,
                   size_t stride);

#endif
