/* 3BV, openings and islands. A perfect player clicks once in each opening, and once on each number
 * that no opening reveals. */
#include <string.h>

#include "core/mines/state.h"

/* What a cell means to that player. */
typedef enum { LONE_NUMBER, BLANK, NO_CLICK } role;

typedef struct {
    uint16_t row, col;
} place;

typedef struct {
    pz_grid grid;
    uint8_t *roles; /* a cell's role becomes NO_CLICK once it is counted */
    place *queue;   /* with room for every cell */
} role_map;

typedef struct {
    uint32_t cells, open_cells;
} group;

static uint8_t *role_at(const role_map *map, uint32_t row, uint32_t col) {
    return &map->roles[pz_grid_index(map->grid, row, col)];
}

static void place_mine(role_map *map, uint32_t row, uint32_t col) {
    *role_at(map, row, col) = NO_CLICK;
    pz_area around = pz_area_around(map->grid.rows, map->grid.cols, row, col);
    for (uint32_t y = around.top; y <= around.bottom; y++) {
        for (uint32_t x = around.left; x <= around.right; x++) {
            uint8_t *cell = role_at(map, y, x);
            *cell = *cell == BLANK ? LONE_NUMBER : *cell;
        }
    }
}

/* Every cell starts as a blank, and mines make numbers of their neighbours. */
static void find_numbers(role_map *map) {
    memset(map->roles, BLANK, pz_grid_count(map->grid));
    for (uint32_t row = 0; row < map->grid.rows; row++) {
        for (uint32_t col = 0; col < map->grid.cols; col++) {
            if (pz_cell_has_mine(pz_grid_cell(map->grid, row, col))) {
                place_mine(map, row, col);
            }
        }
    }
}

/* Counts off the cells of one role that are connected to `start`. The numbers that they touch go
 * with them: those beside an opening need no click, and those beside an island are part of it. */
static group take_group(role_map *map, place start, role wanted) {
    group taken = {.cells = 1};
    map->queue[0] = start;
    *role_at(map, start.row, start.col) = NO_CLICK;
    for (uint32_t next = 0; next < taken.cells; next++) {
        place at = map->queue[next];
        taken.open_cells += pz_symbol_is_open(pz_grid_symbol(map->grid, at.row, at.col));
        pz_area around = pz_area_around(map->grid.rows, map->grid.cols, at.row, at.col);
        for (uint32_t y = around.top; y <= around.bottom; y++) {
            for (uint32_t x = around.left; x <= around.right; x++) {
                uint8_t *neighbour = role_at(map, y, x);
                if (*neighbour == wanted) {
                    map->queue[taken.cells++] = (place){(uint16_t)y, (uint16_t)x};
                }
                *neighbour = NO_CLICK;
            }
        }
    }
    return taken;
}

static void count_group(group taken, role kind, pz_mines_stats *stats) {
    if (kind == BLANK) {
        stats->openings++;
        stats->three_bv++;
        stats->three_bv_solved += taken.open_cells == taken.cells;
    } else {
        stats->islands++;
        stats->three_bv += taken.cells;
        stats->three_bv_solved += taken.open_cells;
    }
}

static void count_groups(role_map *map, role wanted, pz_mines_stats *stats) {
    for (uint32_t row = 0; row < map->grid.rows; row++) {
        for (uint32_t col = 0; col < map->grid.cols; col++) {
            if (*role_at(map, row, col) == wanted) {
                place start = {(uint16_t)row, (uint16_t)col};
                count_group(take_group(map, start, wanted), wanted, stats);
            }
        }
    }
}

pz_status pz_grid_measure(pz_grid grid, pz_allocator *scratch, pz_mines_stats *stats) {
    size_t cells = pz_grid_count(grid);
    role_map map = {grid};
    map.roles = pz_reallocate(scratch, NULL, cells, 1);
    map.queue = pz_reallocate(scratch, NULL, cells, sizeof *map.queue);
    bool fits = map.roles && map.queue;
    if (fits) {
        *stats = (pz_mines_stats){0};
        find_numbers(&map);
        count_groups(&map, BLANK, stats); /* first, so that only lone numbers remain */
        count_groups(&map, LONE_NUMBER, stats);
    }
    pz_free(scratch, map.roles);
    pz_free(scratch, map.queue);
    return fits ? PZ_OK : PZ_NO_MEMORY;
}
