/* A position is the set of layouts that are still possible, and its worth is how many of them the
 * best play wins. Opening a cell splits the set by the number that it shows.
 *
 * Each search is told what it has to beat, and returns only an upper bound once it cannot. It
 * recurses, but each level fixes one of at most 64 cells. */
#include "core/mines/solver/guessing/endgame.h"

#include <string.h>

#include "core/base/rng.h"
#include "core/mines/solver/guessing/layouts.h"

enum {
    CELLS = PZ_ENDGAME_CELLS,
    MINE = PZ_NEIGHBOURS + 1, /* what a cell shows, beside the numbers */
    NUMBERS_MASK = (1 << MINE) - 1,
    LANES = 16,     /* cells are looked at so many at a time, which compilers vectorize */
    NODE_STEPS = 8, /* the cost of a search beside that of its layouts */
    MEMO_PER_LAYOUT = 32,
};

typedef struct {
    uint16_t shows[CELLS]; /* 1 << what each cell shows */
    uint64_t tag;          /* random, so that the sum of a set's tags names the set */
} layout;

typedef struct {
    uint16_t *members;
    int count;
} layout_set;

typedef struct {
    uint64_t tags;
    int wins;
    bool is_exact; /* or else an upper bound */
} memo;

typedef struct {
    const layout *layouts;
    size_t width; /* the cells, rounded up to LANES */
    memo *memos;  /* a new one takes the place of an old */
    size_t memo_count;
    uint16_t *free_space; /* room for the sets of deeper searches */
    int64_t steps_left;
    size_t best_cell; /* of the search that ended last */
} endgame;

/* What each cell can show, and in how many layouts it is a mine. */
typedef struct {
    uint16_t shows[CELLS], mines[CELLS];
} summary;

static void summarize(const endgame *game, layout_set set, summary *out) {
    for (size_t first = 0; first < game->width; first += LANES) {
        uint16_t shows[LANES] = {0};
        uint16_t mines[LANES] = {0};
        for (int i = 0; i < set.count; i++) {
            const uint16_t *row = game->layouts[set.members[i]].shows + first;
            for (size_t lane = 0; lane < LANES; lane++) {
                shows[lane] |= row[lane];
                mines[lane] = (uint16_t)(mines[lane] + (row[lane] >> MINE));
            }
        }
        memcpy(out->shows + first, shows, sizeof shows);
        memcpy(out->mines + first, mines, sizeof mines);
    }
}

static size_t shown_by(const endgame *game, uint16_t member, size_t cell) {
    /* The powers of two up to 512 all differ modulo 11. */
    static const uint8_t exponents[] = {0, 0, 1, 8, 2, 4, 9, 7, 3, 6, 5};
    return exponents[game->layouts[member].shows[cell] % PZ_COUNT(exponents)];
}

/* Sorts the set into `game->free_space` by what the cell shows. */
static void split(const endgame *game, layout_set set, size_t cell, layout_set parts[MINE + 1]) {
    int counts[MINE + 1] = {0};
    for (int i = 0; i < set.count; i++) {
        counts[shown_by(game, set.members[i], cell)]++;
    }
    uint16_t *start = game->free_space;
    for (size_t shown = 0; shown <= MINE; shown++) {
        parts[shown] = (layout_set){start};
        start += counts[shown];
    }
    for (int i = 0; i < set.count; i++) {
        layout_set *part = &parts[shown_by(game, set.members[i], cell)];
        part->members[part->count++] = set.members[i];
    }
}

static int search(endgame *game, layout_set set, int to_beat);

/* Like `search`, for play that begins with this cell. */
// NOLINTNEXTLINE(misc-no-recursion)
static int open_cell(endgame *game, layout_set set, size_t cell, int to_beat) {
    layout_set parts[MINE + 1];
    split(game, set, cell, parts);
    game->free_space += set.count;
    game->steps_left -= set.count / 2;
    int most = set.count - parts[MINE].count; /* if all that are not yet searched are won */
    while (most > to_beat) {
        /* The largest part goes first, as it is the likeliest to show that the move is too poor. */
        layout_set *largest = parts;
        for (layout_set *part = parts; part < parts + MINE; part++) {
            largest = part->count > largest->count ? part : largest;
        }
        if (largest->count <= 1) {
            break;
        }
        most -= largest->count;
        most += search(game, *largest, to_beat - most);
        largest->count = 0;
    }
    game->free_space -= set.count;
    return most;
}

/* Lists the cells that can show more than one number, safest first. One that cannot is a risk for
 * nothing, as long as there is one that can. */
static size_t list_moves(const endgame *game, const summary *cells, uint8_t moves[CELLS]) {
    size_t count = 0;
    for (size_t cell = 0; cell < game->width; cell++) {
        unsigned numbers = cells->shows[cell] & NUMBERS_MASK;
        if (numbers & (numbers - 1)) {
            size_t place = count++;
            for (; place > 0 && cells->mines[moves[place - 1]] > cells->mines[cell]; place--) {
                moves[place] = moves[place - 1];
            }
            moves[place] = (uint8_t)cell;
        }
    }
    return count;
}

// NOLINTNEXTLINE(misc-no-recursion)
static int try_moves(endgame *game, layout_set set, int to_beat) {
    summary cells;
    uint8_t moves[CELLS];
    summarize(game, set, &cells);
    size_t count = list_moves(game, &cells, moves);
    if (count > 0 && cells.mines[moves[0]] == 0) {
        /* Opening a safe cell risks nothing, so no other move needs trying. */
        return open_cell(game, set, moves[0], to_beat);
    }
    int best = 1; /* with nothing to learn, only luck is left */
    size_t best_cell = count ? moves[0] : CELLS;
    for (size_t i = 0; i < count && game->steps_left > 0; i++) {
        int bar = best > to_beat ? best : to_beat;
        int safe = set.count - cells.mines[moves[i]];
        int wins = safe > bar ? open_cell(game, set, moves[i], bar) : safe;
        if (wins > best) {
            best = wins;
            best_cell = moves[i];
        }
    }
    game->best_cell = best_cell;
    return best;
}

/* Returns how many layouts the best play wins, if that is more than `to_beat`. Otherwise it returns
 * an upper bound on that number, which is at most `to_beat`. */
// NOLINTNEXTLINE(misc-no-recursion)
static int search(endgame *game, layout_set set, int to_beat) {
    uint64_t tags = 0;
    for (int i = 0; i < set.count; i++) {
        tags += game->layouts[set.members[i]].tag;
    }
    memo *slot = &game->memos[tags % game->memo_count];
    if (slot->tags == tags && (slot->is_exact || slot->wins <= to_beat)) {
        return slot->wins;
    }
    game->steps_left -= set.count + NODE_STEPS;
    int wins = try_moves(game, set, to_beat);
    *slot = (memo){tags, wins, wins > to_beat};
    return wins;
}

static void describe_layouts(const pz_position *known, const pz_layouts *listed, layout *layouts) {
    uint64_t around[CELLS] = {0};
    for (size_t i = 0; i < listed->cell_count; i++) {
        for (size_t j = 0; j < listed->cell_count; j++) {
            for (size_t side = 0; side < PZ_NEIGHBOURS; side++) {
                around[i] |= (uint64_t)(listed->cells[i] + known->around[side] == listed->cells[j])
                             << j;
            }
        }
    }
    pz_rng rng = pz_rng_from_number(0);
    for (size_t each = 0; each < listed->mines.count; each++) {
        uint64_t mines = listed->mines.items[each];
        layouts[each].tag = pz_rng_next(&rng);
        for (size_t i = 0; i < listed->cell_count; i++) {
            layouts[each].shows[i] =
                (uint16_t)(1 << (mines >> i & 1 ? MINE : pz_bit_count(mines & around[i])));
        }
    }
}

static pz_status solve(pz_analysis *analysis, const pz_layouts *listed, size_t most_steps,
                       pz_guess *guess) {
    pz_allocator *memory = analysis->known.memory;
    const size_t count = listed->mines.count;
    layout *layouts = pz_allocate(memory, count, sizeof *layouts);
    /* The whole set, and a copy for each level of the search. */
    uint16_t *sets = pz_reallocate(memory, NULL, count * (CELLS + 2), sizeof *sets);
    const size_t memo_count = count * MEMO_PER_LAYOUT + 1;
    memo *memos = pz_allocate(memory, memo_count, sizeof *memos);
    pz_status status = PZ_NO_MEMORY;
    if (layouts && sets && memos) {
        describe_layouts(&analysis->known, listed, layouts);
        for (size_t i = 0; i < count; i++) {
            sets[i] = (uint16_t)i;
        }
        size_t width = (listed->cell_count + LANES - 1) / LANES * LANES;
        endgame game = {layouts, width, memos, memo_count, sets + count, (int64_t)most_steps};
        int wins = search(&game, (layout_set){sets, (int)count}, 0);
        analysis->steps += (uint64_t)((int64_t)most_steps - game.steps_left);
        uint32_t cell = game.best_cell < CELLS ? listed->cells[game.best_cell] : guess->cell;
        status = game.steps_left > 0 ? PZ_OK : PZ_FULL;
        if (status == PZ_OK) {
            *guess = (pz_guess){cell, PZ_GUESS_ENDGAME, (double)wins / (double)count};
        }
    }
    pz_free(memory, layouts);
    pz_free(memory, sets);
    pz_free(memory, memos);
    return status;
}

pz_status pz_endgame_solve(pz_analysis *analysis, size_t most_layouts, size_t most_steps,
                           pz_guess *guess) {
    pz_layouts listed = {0};
    pz_status status = pz_layouts_list(analysis, most_layouts, &listed);
    if (status == PZ_OK) {
        status = solve(analysis, &listed, most_steps, guess);
    }
    pz_free(analysis->known.memory, listed.mines.items);
    return status;
}
