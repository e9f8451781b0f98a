/* A join first claims a place in the contest, and then creates the game. The game's id follows from
 * `player`, so a repeat finds the same place, and makes the game if a crash came between. */
#include "api/engine/handlers/enter_contest.h"

#include <string.h>

#include "api/engine/contests/crossing.h"
#include "api/engine/handlers/render.h"
#include "api/engine/open.h"
#include "api/engine/sessions/eviction.h"
#include "api/engine/sessions/load.h"
#include "api/engine/sessions/own_change.h"
#include "api/engine/sessions/release.h"

static step check_claimed, look_for_game, create_game, open_game, answer_with_game;

static bool find_place(exchange *job, contest_place *place) {
    call request = call_for(job, job->session->cache.now.state);
    return kind_of(job)->hosts_contests->find_place(&request, place);
}

next enter_contest(exchange *job) {
    const value *player = &((const join_args *)job->args.values)->player;
    crossing *own = crossing_of(job);
    if (!own) {
        return done();
    }
    own->entrant = ticket_for_entrant(log_key_of(job), player->given ? &player->text : NULL);
    job->change.seats = (seats){.has_guest = true};
    memcpy(job->change.seats.guest.bytes, own->entrant.key.bytes, KEY_SIZE);
    contest_place place = {0};
    if (!find_place(job, &place) ||
        !arguments_read_omissions(place.game, &job->args, &job->fault)) {
        return done();
    }
    if (place.entrant) {
        return then(look_for_game);
    }
    return has_room_for_a_session(job->service, &job->fault)
               ? after_own_action(job, job->match.route->action, job->args.values, check_claimed)
               : done();
}

static next check_claimed(exchange *job) {
    if (lost_the_race(job)) {
        return with_session(enter_contest);
    }
    forbid_cancelling(job);
    job->reply.status = 201;
    return then(look_for_game);
}

/* The game's format of the same name as the contest's that was asked for. */
static const format *format_for(const kind *game, const format *asked) {
    for (const format *each = game->formats; each->name; each++) {
        if (strcmp(each->name, asked->name) == 0) {
            return each;
        }
    }
    return &session_json_format;
}

static next look_for_game(exchange *job) {
    crossing *own = job->crossing;
    contest_place place = {0};
    if (!find_place(job, &place)) {
        return done();
    }
    contest_schedule schedule =
        kind_of(job)->hosts_contests->schedule(job->session->cache.now.state);
    pz_text_clear(&own->payload);
    put_entrance(&own->payload, &(entrance){job->ticket.key, place.entrant, schedule});
    pz_text_add_span(&own->payload, place.puzzle);

    release_session(job);
    job->ticket = own->entrant;
    job->kind = place.game;
    job->format = format_for(place.game, job->format);
    aim_at_round(job, NO_ROUND);
    return job->reply.status == 201 ? then(create_game)
                                    : or_if_missing(with_state(open_game), create_game);
}

static next create_game(exchange *job) {
    job->reply.status = 201;
    return after_own_session(job, ENTRANT_SUFFIX, &job->crossing->payload, open_game);
}

static next open_game(exchange *job) {
    release_session(job);
    return with_session(answer_with_game);
}

static next answer_with_game(exchange *job) {
    add_location(job);
    return then(answer_with_session);
}
