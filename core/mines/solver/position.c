/* Keeps each square's counts up to date, and lists the numbers that a change may have unlocked. */
#include "core/mines/solver/position.h"

#include <string.h>

enum { IN_SINGLES = 1, IN_COUPLES = 2, LIST_COUNT = 4 };

/* The neighbours on each side, as bits of a square's `unknown`:  0 1 2
 *                                                                3 . 4
 *                                                                5 6 7 */
enum { ABOVE = 0x07, LEFT = 0x29, RIGHT = 0x94, BELOW = 0xE0 };

/* Neighbour `i` of a cell has that cell as its neighbour 7 - i. */
static uint8_t bit_towards_centre(size_t i) {
    return (uint8_t)(0x80 >> i);
}

static void push(pz_cell_list *list, uint32_t cell) {
    list->cells[list->count++] = cell;
}

static void fill_unknown(pz_position *known) {
    for (uint32_t row = 0; row < known->rows; row++) {
        int outside = (row == 0 ? ABOVE : 0) | (row + 1 == known->rows ? BELOW : 0);
        pz_square *line = &known->squares[pz_position_cell(known, row, 0)];
        for (uint32_t col = 0; col < known->cols; col++) {
            line[col] = (pz_square){PZ_IS_UNKNOWN, .unknown = (uint8_t)~outside};
        }
        line[0].unknown &= (uint8_t)~LEFT;
        line[known->cols - 1].unknown &= (uint8_t)~RIGHT;
    }
}

pz_status pz_position_init(pz_position *known, pz_allocator *memory, const pz_mines_view *view) {
    const pz_mines_rules *rules = &view->rules;
    const uint32_t stride = rules->cols + 2 * PZ_BORDER;
    const size_t cells = pz_mines_cell_count(rules);
    *known = (pz_position){
        .memory = memory,
        .rows = rules->rows,
        .cols = rules->cols,
        .stride = stride,
        .size = (size_t)stride * (rules->rows + 2 * PZ_BORDER),
        .around = {-stride - 1, -stride, 1 - stride, UINT32_MAX, 1, stride - 1, stride, stride + 1},
        .unknown_count = (uint32_t)cells,
        .mines_left = rules->mines,
    };
    known->squares = pz_allocate(memory, known->size, sizeof *known->squares);
    uint32_t *lists = pz_reallocate(memory, NULL, LIST_COUNT * cells, sizeof *lists);
    known->numbers.cells = lists; /* which owns the block */
    if (!known->squares || !lists) {
        return PZ_NO_MEMORY;
    }
    known->safe.cells = lists + cells;
    known->singles.cells = lists + 2 * cells;
    known->pairs.cells = lists + 3 * cells;
    fill_unknown(known);
    const char *symbol = view->symbols;
    for (uint32_t row = 0; row < rules->rows; row++) {
        for (uint32_t col = 0; col < rules->cols; col++, symbol++) {
            if (pz_view_number(*symbol) >= 0) {
                pz_position_open(known, pz_position_cell(known, row, col), pz_view_number(*symbol));
            }
        }
    }
    return PZ_OK;
}

void pz_position_reset(pz_position *known, uint32_t mines) {
    memset(known->squares, 0, known->size * sizeof *known->squares);
    fill_unknown(known);
    known->unknown_count = known->rows * known->cols;
    known->mines_left = mines;
    known->numbers.count = known->safe.count = known->singles.count = known->pairs.count = 0;
}

void pz_position_free(pz_position *known) {
    pz_free(known->memory, known->squares);
    pz_free(known->memory, known->numbers.cells);
}

size_t pz_position_unknown_around(const pz_position *known, uint32_t cell,
                                  uint32_t out[PZ_NEIGHBOURS]) {
    size_t count = 0;
    for (size_t i = 0, bits = known->squares[cell].unknown; bits; i++, bits >>= 1) {
        out[count] = cell + known->around[i];
        count += bits & 1;
    }
    return count;
}

bool pz_position_is_loose(const pz_position *known, uint32_t cell) {
    for (size_t i = 0; i < PZ_NEIGHBOURS; i++) {
        if (pz_position_is(known, cell + known->around[i], PZ_IS_OPEN)) {
            return false;
        }
    }
    return true;
}

/* Takes the cell out of the unknown for a `sign` of 1, and puts it back for -1. */
static void tell_neighbours(pz_position *known, uint32_t cell, int sign) {
    int mines = pz_position_is(known, cell, PZ_IS_MINE) ? sign : 0;
    for (size_t i = 0; i < PZ_NEIGHBOURS; i++) {
        pz_square *other = &known->squares[cell + known->around[i]];
        other->unknown ^= bit_towards_centre(i);
        other->needed = (int8_t)(other->needed - mines);
    }
    known->unknown_count -= (uint32_t)sign;
    known->mines_left -= mines;
}

static void look_again(pz_position *known, uint32_t cell) {
    pz_square *square = &known->squares[cell];
    if (square->state == PZ_IS_OPEN && !(square->lists & IN_SINGLES) &&
        (square->unknown || square->needed)) {
        square->lists |= IN_SINGLES;
        push(&known->singles, cell);
    }
}

static void leave_unknown(pz_position *known, uint32_t cell, pz_knowledge state) {
    known->squares[cell].state = (uint8_t)state;
    tell_neighbours(known, cell, 1);
    for (size_t i = 0; i < PZ_NEIGHBOURS; i++) {
        look_again(known, cell + known->around[i]);
    }
}

void pz_position_settle(pz_position *known, uint32_t cell, pz_knowledge state) {
    leave_unknown(known, cell, state);
    if (state == PZ_IS_SAFE) {
        push(&known->safe, cell);
    }
}

void pz_position_open(pz_position *known, uint32_t cell, int number) {
    pz_square *square = &known->squares[cell];
    if (square->state == PZ_IS_UNKNOWN) {
        leave_unknown(known, cell, PZ_IS_SAFE);
    }
    square->state = PZ_IS_OPEN;
    square->needed = (int8_t)(square->needed + number);
    push(&known->numbers, cell);
    look_again(known, cell);
}

void pz_position_renumber(pz_position *known, uint32_t cell, int change) {
    for (size_t i = 0; i < PZ_NEIGHBOURS; i++) {
        uint32_t other = cell + known->around[i];
        if (pz_position_is(known, other, PZ_IS_OPEN)) {
            known->squares[other].needed = (int8_t)(known->squares[other].needed + change);
            look_again(known, other);
        }
    }
}

static bool has_safe(pz_position *known) {
    pz_cell_list *safe = &known->safe;
    while (safe->count && !pz_position_is(known, safe->cells[safe->count - 1], PZ_IS_SAFE)) {
        safe->count--;
    }
    return safe->count > 0;
}

bool pz_position_take_safe(pz_position *known, uint32_t *cell) {
    if (!has_safe(known)) {
        return false;
    }
    *cell = known->safe.cells[--known->safe.count];
    return true;
}

static void settle_around(pz_position *known, uint32_t cell, unsigned bits, pz_knowledge state) {
    for (size_t i = 0; bits; i++, bits >>= 1) {
        if (bits & 1) {
            pz_position_settle(known, cell + known->around[i], state);
        }
    }
}

static bool deduce_alone(pz_position *known, uint32_t cell) {
    pz_square *square = &known->squares[cell];
    int room = pz_bit_count(square->unknown);
    if (square->needed < 0 || square->needed > room) {
        return false;
    }
    if (square->needed == 0 || square->needed == room) {
        settle_around(known, cell, square->unknown, square->needed ? PZ_IS_MINE : PZ_IS_SAFE);
    } else if (!(square->lists & IN_COUPLES)) {
        square->lists |= IN_COUPLES;
        push(&known->pairs, cell);
    }
    return true;
}

/* Two neighbourhoods are compared as pictures of eight bits a row, in which a shift moves one
 * against the other. A neighbourhood fills three rows of three, less the middle. */
enum { PICTURE_WIDTH = 8, PICTURE_CENTRE = 2 * PICTURE_WIDTH + 2 };

static uint64_t picture_of(unsigned bits, int shift) {
    return (uint64_t)((bits & 7) | (bits & 8) << 5 | (bits & 16) << 6 | (bits >> 5) << 16) << shift;
}

static unsigned bits_of(uint64_t picture, int shift) {
    picture >>= shift;
    return (unsigned)((picture & 7) | (picture >> 5 & 8) | (picture >> 6 & 16) |
                      (picture >> 16 & 7) << 5);
}

/* If one number needs as many mines more than another as it has cells of its own, those cells are
 * all mines, and the other's own are all safe. */
static bool deduce_pair(pz_position *known, uint32_t cell, int down, int right) {
    uint32_t partner = cell + (uint32_t)down * known->stride + (uint32_t)right;
    const pz_square *one = &known->squares[cell];
    const pz_square *other = &known->squares[partner];
    if (other->state != PZ_IS_OPEN || !other->unknown) {
        return false;
    }
    int shift = PICTURE_CENTRE + down * PICTURE_WIDTH + right;
    uint64_t ours = picture_of(one->unknown, PICTURE_CENTRE);
    uint64_t theirs = picture_of(other->unknown, shift);
    int surplus = one->needed - other->needed;
    bool ours_are_mines = surplus == pz_bit_count(ours & ~theirs);
    if (ours == theirs || !(ours_are_mines || -surplus == pz_bit_count(theirs & ~ours))) {
        return false;
    }
    settle_around(known, cell, bits_of(ours & ~theirs, PICTURE_CENTRE),
                  ours_are_mines ? PZ_IS_MINE : PZ_IS_SAFE);
    settle_around(known, partner, bits_of(theirs & ~ours, shift),
                  ours_are_mines ? PZ_IS_SAFE : PZ_IS_MINE);
    return true;
}

static void deduce_couples(pz_position *known, uint32_t cell) {
    for (int down = -2; down <= 2 && known->squares[cell].unknown; down++) {
        for (int right = -2; right <= 2; right++) {
            if (deduce_pair(known, cell, down, right)) {
                look_again(known, cell); /* it has other partners yet to meet */
                return;
            }
        }
    }
}

static uint32_t pop(pz_position *known, pz_cell_list *list, uint8_t bit) {
    uint32_t cell = list->cells[--list->count];
    known->squares[cell].lists &= (uint8_t)~bit;
    return cell;
}

bool pz_position_deduce(pz_position *known, uint32_t *culprit) {
    while (!has_safe(known) && (known->singles.count || known->pairs.count)) {
        if (known->singles.count == 0) {
            deduce_couples(known, pop(known, &known->pairs, IN_COUPLES));
            continue;
        }
        *culprit = pop(known, &known->singles, IN_SINGLES);
        if (!deduce_alone(known, *culprit)) {
            return false;
        }
    }
    return true;
}

void pz_position_tidy(pz_position *known) {
    size_t kept = 0;
    for (size_t i = 0; i < known->numbers.count; i++) {
        uint32_t cell = known->numbers.cells[i];
        known->numbers.cells[kept] = cell;
        kept += known->squares[cell].unknown || known->squares[cell].needed;
    }
    known->numbers.count = kept;
}

void pz_position_suppose(pz_position *known, uint32_t cell, pz_knowledge state, int needed) {
    pz_square *square = &known->squares[cell];
    square->state = (uint8_t)state;
    tell_neighbours(known, cell, 1);
    if (state == PZ_IS_OPEN) {
        square->needed = (int8_t)needed;
        push(&known->numbers, cell);
    }
}

void pz_position_retract(pz_position *known, uint32_t cell) {
    pz_square *square = &known->squares[cell];
    if (square->state == PZ_IS_OPEN) {
        known->numbers.count--;
        square->needed = 0;
        for (size_t i = 0; i < PZ_NEIGHBOURS; i++) {
            bool is_mine = pz_position_is(known, cell + known->around[i], PZ_IS_MINE);
            square->needed = (int8_t)(square->needed - is_mine);
        }
    }
    tell_neighbours(known, cell, -1);
    square->state = PZ_IS_UNKNOWN;
}
