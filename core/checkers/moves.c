/* Finds legal moves square by square, following each capture depth first. */
#include "core/checkers/moves.h"

#include <string.h>

/* In the order of the squares that they lead to. */
static const struct { int rows, cols; } directions[] = {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}};

typedef struct {
    pz_checkers_position board; /* without the moving piece, and those that it has taken */
    pz_checkers_piece piece;
    pz_checkers_move move; /* as far as it has come */
    pz_checkers_moves *found;
    pz_status status;
} move_search;

typedef void (*move_finder)(move_search *search, int row, int col);

void pz_checkers_moves_free(pz_checkers_moves *moves) {
    pz_free(moves->memory, moves->items);
    *moves = (pz_checkers_moves){.memory = moves->memory};
}

static void keep_move(move_search *search) {
    pz_checkers_moves *found = search->found;
    if (found->count == PZ_CHECKERS_MAX_MOVES) {
        search->status = PZ_FULL;
        return;
    }
    pz_checkers_move *items =
        pz_grow(found->memory, found->items, &found->capacity, found->count + 1, sizeof *items);
    if (!items) {
        search->status = PZ_NO_MEMORY;
        return;
    }
    found->items = items;
    /* A whole move spans five cache lines, and most use only the first few bytes. */
    size_t used =
        offsetof(pz_checkers_move, path) + search->move.length * sizeof(pz_checkers_square);
    memcpy(&items[found->count++], &search->move, used);
}

/* The empty square `distance` away in a direction that the piece may take, or else 0. */
static pz_checkers_square landing(const move_search *search, int row, int col, size_t direction,
                                  int distance) {
    int rows = directions[direction].rows, cols = directions[direction].cols;
    if (!pz_checkers_may_move(search->piece, rows)) {
        return 0;
    }
    pz_checkers_square square =
        pz_checkers_square_at(search->board.size, row + distance * rows, col + distance * cols);
    return square && search->board.pieces[square] == PZ_CHECKERS_EMPTY ? square : 0;
}

static void find_steps(move_search *search, int row, int col) {
    for (size_t i = 0; i < PZ_COUNT(directions) && search->status == PZ_OK; i++) {
        search->move.length = 2;
        search->move.path[1] = landing(search, row, col, i, 1);
        if (search->move.path[1]) {
            keep_move(search);
        }
    }
}

/* Follows every capture from that square. A man is crowned only after its move, so on the far row
 * it has no jump left. */
/* NOLINTNEXTLINE(misc-no-recursion): no deeper than PZ_CHECKERS_MAX_CAPTURES */
static void find_captures(move_search *search, int row, int col) {
    pz_checkers_position *board = &search->board;
    pz_checkers_move *move = &search->move;
    bool goes_on = false;
    for (size_t i = 0; i < PZ_COUNT(directions) && search->status == PZ_OK; i++) {
        pz_checkers_square to = landing(search, row, col, i, 2);
        if (!to) {
            continue;
        }
        int rows = directions[i].rows, cols = directions[i].cols;
        pz_checkers_square over = pz_checkers_square_at(board->size, row + rows, col + cols);
        uint8_t taken = board->pieces[over];
        if (pz_checkers_belongs_to(taken, pz_checkers_opponent(board->turn))) {
            goes_on = true;
            board->pieces[over] = PZ_CHECKERS_EMPTY;
            move->path[move->length++] = to;
            move->captures++;
            find_captures(search, row + 2 * rows, col + 2 * cols);
            move->captures--;
            move->path[--move->length] = 0;
            board->pieces[over] = taken;
        }
    }
    if (!goes_on && move->captures > 0) {
        keep_move(search);
    }
}

static void find_for_each_piece(move_search *search, move_finder find) {
    pz_checkers_position *board = &search->board;
    unsigned last = pz_checkers_square_count(board->size);
    for (unsigned square = 1; square <= last; square++) {
        search->piece = board->pieces[square];
        if (pz_checkers_belongs_to(search->piece, board->turn)) {
            search->move.length = 1;
            search->move.path[0] = (pz_checkers_square)square;
            board->pieces[square] = PZ_CHECKERS_EMPTY;
            find(search, (int)pz_checkers_row(board->size, search->move.path[0]),
                 (int)pz_checkers_col(board->size, search->move.path[0]));
            board->pieces[square] = (uint8_t)search->piece;
        }
    }
}

pz_status pz_checkers_find_moves(const pz_checkers_position *position, pz_checkers_moves *moves,
                                 pz_error *error) {
    move_search search = {.board = *position, .found = moves};
    moves->count = 0;
    find_for_each_piece(&search, find_captures);
    if (moves->count == 0) {
        find_for_each_piece(&search, find_steps);
    }
    if (search.status != PZ_OK) {
        moves->count = 0;
    }
    if (search.status == PZ_FULL) {
        return pz_fail(error, PZ_FULL, "%s would have more than %d ways to capture, the limit",
                       pz_checkers_side_name(position->turn), PZ_CHECKERS_MAX_MOVES);
    }
    return search.status;
}

pz_checkers_square pz_checkers_captured_square(unsigned size, const pz_checkers_move *move,
                                               unsigned index) {
    pz_checkers_square from = move->path[index], to = move->path[index + 1];
    unsigned row = (pz_checkers_row(size, from) + pz_checkers_row(size, to)) / 2;
    unsigned col = (pz_checkers_col(size, from) + pz_checkers_col(size, to)) / 2;
    return pz_checkers_square_at(size, (int)row, (int)col);
}

bool pz_checkers_same_move(const pz_checkers_move *a, const pz_checkers_move *b) {
    return a->length == b->length && memcmp(a->path, b->path, a->length * sizeof *a->path) == 0;
}

size_t pz_checkers_index_of(const pz_checkers_moves *moves, const pz_checkers_move *move) {
    size_t index = 0;
    while (index < moves->count && !pz_checkers_same_move(&moves->items[index], move)) {
        index++;
    }
    return index;
}

void pz_checkers_make_move(pz_checkers_position *position, const pz_checkers_move *move,
                           pz_checkers_undo *undo) {
    pz_checkers_undo unwanted;
    if (!undo) {
        undo = &unwanted;
    }
    for (unsigned i = 0; i < move->captures; i++) {
        pz_checkers_square square = pz_checkers_captured_square(position->size, move, i);
        undo->captured[i] = position->pieces[square];
        position->pieces[square] = PZ_CHECKERS_EMPTY;
    }
    pz_checkers_square from = move->path[0], to = move->path[move->length - 1];
    undo->moved = position->pieces[from];
    position->pieces[from] = PZ_CHECKERS_EMPTY;
    position->pieces[to] = pz_checkers_crowns(position->size, position->turn, to)
                               ? (uint8_t)pz_checkers_king_of(position->turn)
                               : undo->moved;
    position->turn = pz_checkers_opponent(position->turn);
}

void pz_checkers_unmake_move(pz_checkers_position *position, const pz_checkers_move *move,
                             const pz_checkers_undo *undo) {
    position->turn = pz_checkers_opponent(position->turn);
    position->pieces[move->path[move->length - 1]] = PZ_CHECKERS_EMPTY;
    position->pieces[move->path[0]] = undo->moved;
    for (unsigned i = 0; i < move->captures; i++) {
        position->pieces[pz_checkers_captured_square(position->size, move, i)] = undo->captured[i];
    }
}
