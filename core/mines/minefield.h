/* Where the mines are. A minefield is one bit a cell, row by row and low bit first, which is
 * compact enough to store as it is. */
#ifndef PZ_MINES_MINEFIELD_H
#define PZ_MINES_MINEFIELD_H

#include "core/base/rng.h"
#include "core/base/text.h"
#include "core/mines/rules.h"

/* In bytes. */
size_t pz_minefield_size(const pz_mines_rules *rules);

static inline bool pz_minefield_has(pz_span minefield, size_t cell) {
    return (unsigned char)minefield.data[cell / 8] >> cell % 8 & 1;
}

static inline void pz_minefield_put(char *bits, size_t cell) {
    bits[cell / 8] = (char)(bits[cell / 8] | 1 << cell % 8);
}

/* Appends a minefield with no mines, and returns its bits. NULL if memory ran out. */
char *pz_minefield_add_empty(const pz_mines_rules *rules, pz_text *out);

/* Whether the mines fit with that cell and its neighbours left clear. */
bool pz_minefield_can_open(const pz_mines_rules *rules, uint32_t row, uint32_t col);

/* Appends a minefield drawn uniformly from all that keep the rules' promise to a first click on
 * that cell. The rules and the cell must be valid. Seeds are promised, so what a key gives must
 * never change. If memory runs out, `minefield->failed` says so. */
void pz_minefield_scatter(const pz_mines_rules *rules, const pz_key *key, uint32_t row,
                          uint32_t col, pz_text *minefield);

/* Appends a minefield that keeps the rules' promises to a first click on that cell. The rules and
 * the cell must be valid. It is drawn uniformly in O(cells), and a key gives the same one in every
 * release. With `no_guess` it is searched for instead, in about 30 bytes a cell from `scratch`, and
 * may change between releases. Fails with PZ_NOT_GENERATED or PZ_NO_MEMORY. */
pz_status pz_minefield_generate(pz_allocator *scratch, const pz_mines_rules *rules,
                                const pz_key *key, uint32_t row, uint32_t col, pz_text *minefield,
                                pz_error *error);

/* Appends the minefield that rows of `*` and `.` draw, and gives the rules that go with it. Fails
 * with PZ_INVALID or PZ_NO_MEMORY. */
pz_status pz_minefield_read(const pz_span *rows, size_t count, pz_mines_rules *rules,
                            pz_text *minefield, pz_error *error);

#endif
