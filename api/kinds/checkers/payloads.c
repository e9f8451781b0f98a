/* The stored entries of checkers. Their layout is promised for good.
 *
 *   creation  size, FEN, opponent, the creator's side, level, key (against the computer), clock,
 *             increment, two names, games in the file, seats (against a human), [path]
 *   join      side, seats, name
 *   move      side, whether it waives draws, path, [path]
 *   draw      side, whether it is agreed
 *   resign    side
 *   timeout   side
 *
 * A side is 0 for the top. A path is a count and that many squares; one in brackets is the
 * computer's move, if it made one. */
#include <string.h>

#include "api/kinds/checkers/checkers.h"
#include "core/checkers/fen.h"

void checkers_put_side(pz_text *payload, pz_checkers_side side) {
    put_unsigned(payload, side);
}

pz_checkers_side checkers_take_side(decoder *in) {
    return (pz_checkers_side)take_unsigned(in, PZ_CHECKERS_BOTTOM);
}

static pz_span take_name(decoder *in, bool is_free_seat) {
    pz_span name = take_span(in);
    problem unused;
    in->failed |= is_free_seat ? name.size > 0
                               : !pz_span_is_text(name) || !player_name_is_valid(name, &unused);
    return name;
}

pz_span checkers_take_name(decoder *in) {
    return take_name(in, false);
}

static void put_position(pz_text *payload, const pz_checkers_position *position) {
    pz_text fen = {.memory = payload->memory};
    pz_checkers_write_fen(position, &fen);
    put_unsigned(payload, position->size);
    put_span(payload, pz_text_span(&fen));
    payload->failed |= fen.failed;
    pz_text_free(&fen);
}

static void take_position(decoder *in, pz_checkers_position *position) {
    unsigned size = (unsigned)take_unsigned(in, PZ_CHECKERS_MAX_SIZE);
    in->failed |= pz_checkers_read_fen(size, take_span(in), position, NULL) != PZ_OK;
}

static void put_settings(pz_text *payload, const checkers_settings *settings) {
    put_unsigned(payload, settings->opponent);
    checkers_put_side(payload, settings->creator_side);
    put_unsigned(payload, settings->level);
    if (settings->opponent == OPPONENT_COMPUTER) {
        pz_text_add_span(payload,
                         (pz_span){(const char *)settings->key.bytes, sizeof settings->key.bytes});
    }
    put_unsigned(payload, (uint64_t)settings->clock_ms);
    put_unsigned(payload, (uint64_t)settings->increment_ms);
}

static void take_settings(decoder *in, checkers_settings *settings) {
    settings->opponent = (checkers_opponent)take_unsigned(in, OPPONENT_SELF);
    settings->creator_side = checkers_take_side(in);
    settings->level = (unsigned)take_unsigned(in, PZ_CHECKERS_MAX_LEVEL);
    if (settings->opponent == OPPONENT_COMPUTER) {
        pz_span key = take_bytes(in, sizeof settings->key.bytes);
        memcpy(settings->key.bytes, key.data, key.size);
        in->failed |= settings->level == 0;
    }
    uint64_t most = settings->opponent == OPPONENT_HUMAN ? MAX_CLOCK_MS : 0;
    settings->clock_ms = (int64_t)take_unsigned(in, most);
    settings->increment_ms = (int64_t)take_unsigned(in, settings->clock_ms ? most : 0);
}

void checkers_put_creation(pz_text *payload, const checkers_creation *creation) {
    put_position(payload, &creation->start);
    put_settings(payload, &creation->settings);
    put_span(payload, creation->names[PZ_CHECKERS_TOP]);
    put_span(payload, creation->names[PZ_CHECKERS_BOTTOM]);
    put_unsigned(payload, creation->games_in_file);
    if (creation->settings.opponent == OPPONENT_HUMAN) {
        put_seats(payload, &creation->seats);
    }
}

bool checkers_take_creation(decoder *in, checkers_creation *creation) {
    *creation = (checkers_creation){0};
    take_position(in, &creation->start);
    take_settings(in, &creation->settings);
    bool has_seats = creation->settings.opponent == OPPONENT_HUMAN;
    for (unsigned side = 0; side < CHECKERS_SIDES; side++) {
        creation->names[side] = take_name(in, has_seats && side != creation->settings.creator_side);
    }
    creation->games_in_file = (size_t)take_unsigned(in, UINT32_MAX);
    if (has_seats) {
        creation->seats = take_seats(in);
    }
    return !in->failed && !creation->seats.has_guest;
}

void checkers_put_path(pz_text *payload, const pz_checkers_move *move) {
    put_unsigned(payload, move->length);
    for (size_t i = 0; i < move->length; i++) {
        put_unsigned(payload, move->path[i]);
    }
}

const pz_checkers_move *checkers_take_path(decoder *in, const pz_checkers_moves *legal) {
    pz_checkers_square path[PZ_CHECKERS_MAX_CAPTURES + 1] = {0};
    size_t length = (size_t)take_unsigned(in, PZ_COUNT(path));
    for (size_t i = 0; i < length; i++) {
        path[i] = (pz_checkers_square)take_unsigned(in, PZ_CHECKERS_MAX_SQUARES);
    }
    for (size_t i = 0; !in->failed && i < legal->count; i++) {
        const pz_checkers_move *move = &legal->items[i];
        if (move->length == length && memcmp(move->path, path, length * sizeof *path) == 0) {
            return move;
        }
    }
    in->failed = true;
    return NULL;
}

void checkers_put_move(pz_text *payload, pz_checkers_side side, const pz_checkers_move *move,
                       bool waives_draws) {
    checkers_put_side(payload, side);
    put_unsigned(payload, waives_draws);
    checkers_put_path(payload, move);
}

void checkers_put_draw(pz_text *payload, pz_checkers_side side, bool is_agreed) {
    checkers_put_side(payload, side);
    put_unsigned(payload, is_agreed);
}

void checkers_put_join(pz_text *payload, pz_checkers_side side, const seats *given, pz_span name) {
    checkers_put_side(payload, side);
    put_seats(payload, given);
    put_span(payload, name);
}
