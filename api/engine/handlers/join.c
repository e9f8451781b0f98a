/* POST /KIND/join: finds a session by its code, and gives its free seat to the first who asks. */
#include "api/base/join_code.h"
#include "api/engine/handlers/change.h"
#include "api/engine/handlers/handlers.h"
#include "api/engine/handlers/render.h"
#include "api/engine/sessions/code_record.h"
#include "api/engine/sessions/load.h"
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

static step refuse_code, open_session, claim_seat, write_reply;

next handle_join(exchange *job) {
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
    return after_finding_code(job, join_code_key(kind_of(job)->name, &code), open_session,
                              refuse_code);
}

static next refuse_code(exchange *job) {
    refuse(&job->fault, PROBLEM_NOT_FOUND, "code",
           "nothing below /%s has that code; ask its creator for the %d letters and digits again",
           kind_of(job)->name, JOIN_CODE_SIZE);
    return done();
}

static next open_session(exchange *job) {
    job->ticket = (session_ticket){.who = VIEWER_WATCHER};
    return take_coded_session(job, &job->ticket.key) ? with_session(claim_seat) : done();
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
        return after_work(render_work(job, job->session->cache.now.state), write_reply);
    }
    if (present->has_guest) {
        refuse(&job->fault, PROBLEM_FULL, NULL, "someone has already joined with that code");
        return done();
    }
    job->change.seats = (seats){present->code_key, true, job->ticket.seat};
    job->reply.status = 201;
    return then(change_held_session);
}

static next write_reply(exchange *job) {
    render_session(job, &job->session->cache.now, NULL);
    return done();
}
