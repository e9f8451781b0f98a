/* POST /KIND/join: finds a session by its code, and gives its free seat to the first who asks.
 * A contest has places instead. */
#include <stdio.h>

#include "api/base/join_code.h"
#include "api/engine/handlers/change.h"
#include "api/engine/handlers/enter_contest.h"
#include "api/engine/handlers/handlers.h"
#include "api/engine/handlers/render.h"
#include "api/engine/open.h"
#include "api/engine/sessions/code_record.h"
#include "api/engine/store_errors.h"
#include "api/http/player_name.h"

/* Whoever guesses a `player` gets its seat. */
enum { MIN_PLAYER_SIZE = 16, MAX_PLAYER_SIZE = 256 };

const field join_fields[] = {
    {"code", FIELD_TEXT, offsetof(join_args, code), .required = true},
    PLAYER_NAME_FIELD(join_args),
    {"player", FIELD_TEXT, offsetof(join_args, player), .max = MAX_PLAYER_SIZE},
    {0},
};

static const join_args *args_of(const exchange *job) {
    return (const join_args *)job->args.values;
}

static step refuse_code, open_coded_session, claim_seat;

/* The limit on unknown codes. It is checked again after the code's look-up, since other guesses may
 * have been counted meanwhile. So guessing in parallel gains nothing. */
static bool may_join(exchange *job, bool sent_unknown_code) {
    client *peer = job->client;
    unsigned seconds = peer->wait_to_join ? peer->wait_to_join(peer, sent_unknown_code) : 0;
    if (seconds == 0) {
        return true;
    }
    snprintf(job->retry_after, sizeof job->retry_after, "%u", seconds);
    return refuse(&job->fault, PROBLEM_RATE_LIMITED, NULL,
                  "this address sent %d unknown codes in a minute; it may join again in %u s",
                  MAX_UNKNOWN_CODES, seconds);
}

next handle_join(exchange *job) {
    if (!may_join(job, false)) {
        return done();
    }
    const join_args *args = args_of(job);
    if (args->player.given && args->player.text.size < MIN_PLAYER_SIZE) {
        refuse(&job->fault, PROBLEM_INVALID, "player",
               "player has %zu bytes, but must have %d to %d, since it is a secret; a UUID will do",
               args->player.text.size, MIN_PLAYER_SIZE, MAX_PLAYER_SIZE);
        return done();
    }
    if (!player_name_is_valid(args->name.text, &job->fault)) {
        return done();
    }
    join_code code;
    if (!join_code_read(args->code.text, &code)) {
        return then(refuse_code);
    }
    return after_finding_code(job, join_code_key(kind_of(job)->name, &code), open_coded_session,
                              refuse_code);
}

static next refuse_code(exchange *job) {
    if (may_join(job, true)) {
        refuse_missing_session(job);
    }
    return done();
}

static next open_coded_session(exchange *job) {
    job->ticket = (session_ticket){.who = VIEWER_WATCHER};
    bool may_go_on = may_join(job, false) && take_coded_session(job, &job->ticket.key);
    return may_go_on ? with_session(kind_of(job)->hosts_contests ? enter_contest : claim_seat)
                     : done();
}

static next claim_seat(exchange *job) {
    const value *player = &args_of(job)->player;
    const seats *present = seats_in(&job->session->cache);
    if (!present) {
        return then(refuse_code);
    }
    job->ticket = ticket_for_seat(&job->ticket.key, player->given ? &player->text : NULL);
    add_location(job);
    if (present->has_guest && is_same_seat(&present->guest, &job->ticket.seat)) {
        return then(answer_with_session);
    }
    if (present->has_guest) {
        refuse(&job->fault, PROBLEM_FULL, NULL, "someone has already joined with that code");
        return done();
    }
    job->change.seats = (seats){present->code_key, true, job->ticket.seat};
    job->reply.status = 201;
    return then(change_held_session);
}
