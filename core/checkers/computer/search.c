/* Principal variation search, which plays out captures at the leaves. */
#include "core/checkers/computer/search.h"

#include <string.h>

#include "core/checkers/bitboard.h"
#include "core/checkers/computer/board.h"
#include "core/checkers/computer/transpositions.h"

enum {
    WIN = PZ_CHECKERS_WIN_SCORE,
    INFINITE = 2 * WIN,
    MAX_DEPTH = PZ_SEARCH_MAX_PLY - 8, /* leaves room for captures */
    SORTED_MOVES = 64,                 /* any further moves are tried as they come */
    FULL_DEPTH_MOVES = 3,              /* later steps are first searched a ply less deep */
    PLIES_BEFORE_FADING = 20,          /* after so many quiet ones a lead starts to fade */
    /* The hashes of the game's latest positions come before those of the search. */
    ROOT = PZ_CHECKERS_MAX_QUIET_PLIES,
};

typedef struct {
    unsigned length;
    uint16_t moves[PZ_CHECKERS_MAX_LINE];
} line;

typedef struct {
    uint16_t index;
    int noise;
} root_move;

typedef struct {
    pz_allocator *memory;
    const pz_search_board_type *type;
    pz_search_board *board;
    pz_transpositions table;
    root_move *root_moves;
    unsigned root_count;

    size_t node_cost, spent, budget, visits;
    pz_status status;
    bool stopped;

    uint64_t hashes[ROOT + PZ_SEARCH_MAX_PLY + 1];
    unsigned quiet_plies[PZ_SEARCH_MAX_PLY + 1];
    line lines[PZ_SEARCH_MAX_PLY + 1];
    int32_t cutoffs[PZ_SEARCH_MOVE_KEYS]; /* how well each move has refuted others */

    line best_line;
    int best_score;
} search;

/* One call of the recursion. */
typedef struct {
    unsigned ply;
    int depth, alpha, beta;
} node;

/* How many nodes a position of that size counts as, for the time that it takes. */
static size_t node_cost_of(unsigned size) {
    return size == PZ_BITBOARD_SIZE ? 1 : 1 + pz_checkers_square_count(size) / 64;
}

static bool may_visit(search *s) {
    s->spent += s->node_cost;
    if (!pz_may_continue(s->memory, s->visits++)) {
        s->status = PZ_NO_MEMORY;
    }
    s->stopped = s->status != PZ_OK || s->spent > s->budget;
    return !s->stopped;
}

/* A position that the search itself repeats is as good as drawn: whoever chose that can do so
 * again. One from before the root must have come twice already. */
static bool is_repeated(const search *s, unsigned ply) {
    unsigned seen = 1;
    for (unsigned back = 4; back <= s->quiet_plies[ply] && back <= ROOT + ply; back += 2) {
        if (s->hashes[ROOT + ply - back] == s->hashes[ROOT + ply] &&
            (back <= ply || ++seen == PZ_CHECKERS_REPETITIONS)) {
            return true;
        }
    }
    return false;
}

/* As the draw for no progress nears, a lead counts for less, so the leader moves a man or trades.
 */
static int leaf_score(const search *s, unsigned ply) {
    int score = s->type->evaluate(s->board, ply);
    int late = (int)s->quiet_plies[ply] - PLIES_BEFORE_FADING;
    return late > 0 ? score - score * late / (2 * PZ_CHECKERS_MAX_QUIET_PLIES) : score;
}

static pz_transposition *entry_for(const search *s, unsigned ply) {
    return pz_transposition_slot(&s->table, s->hashes[ROOT + ply]);
}

/* Whether the table's `score` will do for this node. It never does on the principal variation,
 * where the window is wide, since that line's moves are wanted too. */
static bool spares_search(const pz_transposition *known, node at, int score) {
    return at.beta - at.alpha == 1 && known->depth >= at.depth &&
           (known->bound & (score >= at.beta ? PZ_AT_LEAST : PZ_AT_MOST));
}

static void remember(search *s, node at, int score, unsigned move) {
    int kind = (score > at.alpha ? PZ_AT_LEAST : 0) | (score < at.beta ? PZ_AT_MOST : 0);
    *entry_for(s, at.ply) =
        (pz_transposition){s->hashes[ROOT + at.ply], pz_score_shifted(score, (int)at.ply),
                           (uint16_t)move, (uint8_t)at.depth, (uint8_t)kind};
}

/* Sorts the indexes of `count` moves, the likeliest to be best first. */
static void sort_moves(const search *s, unsigned ply, unsigned count, unsigned first,
                       uint16_t *order) {
    int32_t merits[SORTED_MOVES];
    for (unsigned index = 0; index < count; index++) {
        int32_t merit =
            index == first ? INT32_MAX : s->cutoffs[s->type->move_key(s->board, ply, index)];
        unsigned at = index;
        for (; at > 0 && merits[at - 1] < merit; at--) {
            merits[at] = merits[at - 1];
            order[at] = order[at - 1];
        }
        merits[at] = merit;
        order[at] = (uint16_t)index;
    }
}

/* Credits the move that ended a node's search, and debits those tried before it. */
static void note_cutoff(search *s, node at, const uint16_t *order, unsigned tried) {
    for (unsigned i = 0; i <= tried && i < SORTED_MOVES && at.depth > 0; i++) {
        int32_t *merit = &s->cutoffs[s->type->move_key(s->board, at.ply, order[i])];
        *merit += i == tried ? at.depth * at.depth : -at.depth;
    }
}

static void play(search *s, unsigned ply, unsigned index) {
    bool is_quiet = s->type->play(s->board, ply, index);
    s->quiet_plies[ply + 1] = is_quiet ? s->quiet_plies[ply] + 1 : 0;
    s->hashes[ROOT + ply + 1] = s->type->hash(s->board, ply + 1);
}

static void extend_line(search *s, unsigned ply, unsigned index) {
    line *here = &s->lines[ply];
    const line *rest = here + 1;
    here->moves[0] = (uint16_t)index;
    memcpy(&here->moves[1], rest->moves, sizeof(here->moves) - sizeof(here->moves[0]));
    here->length = rest->length + (rest->length < PZ_CHECKERS_MAX_LINE);
}

/* NOLINTBEGIN(misc-no-recursion): no deeper than PZ_SEARCH_MAX_PLY */

static int score_node(search *s, node at);

/* The score of the move just played at `at`. Every move but the first is expected to be worse,
 * which a narrow window proves cheaply, and is searched in full only if it is not. */
static int score_move(search *s, node at, bool is_first, bool is_late) {
    node full = {at.ply + 1, at.depth - 1, -at.beta, -at.alpha};
    if (!is_first) {
        node narrow = {full.ply, full.depth - is_late, -at.alpha - 1, -at.alpha};
        int score = -score_node(s, narrow);
        if (score <= at.alpha || (score >= at.beta && !is_late)) {
            return score;
        }
    }
    return -score_node(s, full);
}

static int score_moves(search *s, node at, unsigned count, bool captures, unsigned first) {
    uint16_t order[SORTED_MOVES];
    sort_moves(s, at.ply, count < SORTED_MOVES ? count : SORTED_MOVES, first, order);
    node window = at;
    window.depth += count == 1 && captures && at.depth > 0; /* a forced capture is free */
    int best = -INFINITE;
    unsigned best_index = first;
    for (unsigned i = 0; i < count; i++) {
        unsigned index = i < SORTED_MOVES ? order[i] : i;
        play(s, at.ply, index);
        int score =
            score_move(s, window, i == 0, !captures && i >= FULL_DEPTH_MOVES && at.depth > 2);
        if (s->stopped) {
            return 0;
        }
        best = score > best ? score : best;
        if (score > window.alpha) {
            window.alpha = score;
            best_index = index;
            extend_line(s, at.ply, index);
        }
        if (score >= at.beta) {
            note_cutoff(s, at, order, i);
            break;
        }
    }
    if (at.depth > 0) {
        remember(s, at, best, best_index);
    }
    return best;
}

/* The score for the side to move, or a bound on it outside the window. At depth 0 and below only
 * captures are played. The score means nothing once the search has stopped. */
static int score_node(search *s, node at) {
    s->lines[at.ply].length = 0;
    if (!may_visit(s) || is_repeated(s, at.ply)) {
        return 0;
    }
    bool is_drawn = s->quiet_plies[at.ply] >= PZ_CHECKERS_MAX_QUIET_PLIES;
    unsigned first = SORTED_MOVES;
    const pz_transposition *known = entry_for(s, at.ply);
    if (at.depth > 0 && !is_drawn && known->hash == s->hashes[ROOT + at.ply]) {
        int score = pz_score_shifted(known->score, -(int)at.ply);
        if (spares_search(known, at, score)) {
            return score;
        }
        first = known->move;
    }

    unsigned count = 0;
    bool captures = false;
    pz_status status = s->type->find_moves(s->board, at.ply, at.depth > 0, &count, &captures);
    if (status == PZ_FULL) {
        /* The game refuses a move that leaves too many captures to list, so score it as a loss for
         * its mover. At depth 1 this costs no effort, so that the search always reaches a move that
         * can be played. */
        s->spent += at.ply == 1 && at.depth == 0 ? 0 : PZ_CHECKERS_MAX_MOVES;
        return WIN;
    }
    if (status != PZ_OK) {
        s->status = status;
        s->stopped = true;
        return 0;
    }
    s->spent += captures ? count / 2 : count / 32; /* long lists take time, and memory */
    if (count == 0) {
        return (int)at.ply - WIN;
    }
    if (is_drawn) {
        return 0;
    }
    if (at.ply == PZ_SEARCH_MAX_PLY || (at.depth <= 0 && !captures)) {
        return leaf_score(s, at.ply);
    }
    return score_moves(s, at, count, captures, first);
}

/* NOLINTEND(misc-no-recursion) */

/* Searches each move to `depth`. The best so far comes first, so even a part of this is of use. */
static void search_root(search *s, int depth) {
    int best = -INFINITE; /* with its noise */
    for (unsigned i = 0; i < s->root_count; i++) {
        root_move move = s->root_moves[i];
        play(s, 0, move.index);
        /* Noise must not hide which of two wins is the nearer. */
        int noise = best > PZ_DECIDED_SCORE || best < -PZ_DECIDED_SCORE ? 0 : move.noise;
        int score = score_move(s, (node){0, depth, best - noise, INFINITE}, i == 0, false);
        if (s->stopped) {
            return;
        }
        if (score + noise > best) {
            best = score >= PZ_DECIDED_SCORE || score <= -PZ_DECIDED_SCORE ? score
                                                                           : score + move.noise;
            extend_line(s, 0, move.index);
            s->best_line = s->lines[0];
            s->best_score = score;
            memmove(&s->root_moves[1], s->root_moves, i * sizeof(move));
            s->root_moves[0] = move;
        }
    }
}

static void deepen(search *s, const pz_checkers_search_options *options) {
    s->best_line = (line){1, {s->root_moves[0].index}};
    s->best_score = leaf_score(s, 0);
    for (int depth = 1; depth <= MAX_DEPTH && !s->stopped; depth++) {
        s->budget = depth == 1 ? options->first_ply_nodes : options->nodes;
        search_root(s, depth);
        if (s->best_score >= WIN - depth || s->best_score <= depth - WIN) {
            break; /* a deeper search finds no nearer end */
        }
    }
}

/* Sets the root, and hashes the positions before it that could come again. */
static void recall_game(search *s, const pz_checkers_game *game) {
    size_t plies = pz_checkers_plies(game), quiet = pz_checkers_quiet_plies(game);
    s->quiet_plies[0] = quiet < ROOT ? (unsigned)quiet : ROOT;
    pz_checkers_position position = pz_checkers_position_at(game, plies - s->quiet_plies[0]);
    for (unsigned back = s->quiet_plies[0];; back--) {
        s->type->set(s->board, 0, &position);
        s->hashes[ROOT - back] = s->type->hash(s->board, 0);
        if (back == 0) {
            return;
        }
        pz_checkers_move move = pz_checkers_move_at(game, plies - back);
        pz_checkers_make_move(&position, &move, NULL);
    }
}

static pz_status list_root_moves(search *s, const pz_checkers_search_options *options) {
    bool captures = false;
    pz_status status = s->type->find_moves(s->board, 0, true, &s->root_count, &captures);
    s->root_moves = pz_allocate(s->memory, s->root_count, sizeof(root_move));
    if (status != PZ_OK || !s->root_moves) {
        return PZ_NO_MEMORY;
    }
    for (unsigned i = 0; i < s->root_count; i++) {
        unsigned at = options->rng ? pz_rng_below(options->rng, i + 1) : i;
        unsigned noise = options->rng ? pz_rng_below(options->rng, options->noise + 1) : 0;
        s->root_moves[i] = s->root_moves[at];
        s->root_moves[at] = (root_move){(uint16_t)i, (int)noise};
    }
    return PZ_OK;
}

/* Turns the best line's indexes into moves, by playing it on the board and by the rules alike. */
static pz_status write_line(search *s, pz_checkers_position position, pz_checkers_hint *best) {
    pz_checkers_moves legal = {.memory = s->memory};
    pz_status status = PZ_OK;
    best->score = s->best_score;
    best->length = s->best_line.length;
    for (unsigned ply = 0; ply < best->length; ply++) {
        unsigned count = 0, index = s->best_line.moves[ply];
        bool captures = false;
        if (s->type->find_moves(s->board, ply, true, &count, &captures) != PZ_OK ||
            pz_checkers_find_moves(&position, &legal, NULL) != PZ_OK) {
            status = PZ_NO_MEMORY;
            break;
        }
        const pz_checkers_move *move = legal.items;
        while (!s->type->is_move(s->board, ply, index, move)) {
            move++;
        }
        best->line[ply] = *move;
        pz_checkers_make_move(&position, move, NULL);
        s->type->play(s->board, ply, index);
    }
    pz_checkers_moves_free(&legal);
    return status;
}

static pz_status run(search *s, const pz_checkers_game *game,
                     const pz_checkers_search_options *options, pz_checkers_hint *best) {
    recall_game(s, game);
    s->status = list_root_moves(s, options);
    if (s->status == PZ_OK) {
        deepen(s, options);
    }
    return s->status == PZ_OK ? write_line(s, *pz_checkers_current_position(game), best)
                              : s->status;
}

pz_status pz_checkers_search(pz_allocator *memory, const pz_checkers_game *game,
                             const pz_checkers_search_options *options, pz_checkers_hint *best) {
    search *s = pz_allocate(memory, 1, sizeof(*s));
    if (!s) {
        return PZ_NO_MEMORY;
    }
    unsigned size = pz_checkers_current_position(game)->size;
    s->memory = memory;
    s->type = size == PZ_BITBOARD_SIZE ? &pz_search_bitboard : &pz_search_any_size;
    s->node_cost = node_cost_of(size);
    s->table = pz_transpositions_for(memory, options->nodes);
    s->board = s->type->create(memory);
    pz_status status = s->table.entries && s->board ? run(s, game, options, best) : PZ_NO_MEMORY;
    s->type->destroy(memory, s->board);
    pz_free(memory, s->table.entries);
    pz_free(memory, s->root_moves);
    pz_free(memory, s);
    return status;
}
