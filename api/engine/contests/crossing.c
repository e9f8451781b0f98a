/* Takes a request to a second session and back. A visit swaps the request's ticket, so that
 * whatever it publishes names the visited session. */
#include "api/engine/contests/crossing.h"

#include <inttypes.h>
#include <stdio.h>

#include "api/engine/sessions/release.h"

crossing *crossing_of(exchange *job) {
    if (job->crossing) {
        return job->crossing;
    }
    job->crossing = pz_allocate(job->memory, 1, sizeof *job->crossing);
    if (job->crossing) {
        job->crossing->payload.memory = job->memory;
    } else {
        refuse_for_memory(&job->fault);
    }
    return job->crossing;
}

void free_crossing(exchange *job) {
    if (job->crossing) {
        pz_text_free(&job->crossing->payload);
        pz_free(job->memory, job->crossing->unsettled);
        pz_free(job->memory, job->crossing);
        job->crossing = NULL;
    }
}

/* Stored rounds are found by this hash. */
void aim_at_round(exchange *job, int64_t round) {
    job->round = round;
    if (round != NO_ROUND) {
        char name[sizeof "round -9223372036854775808"];
        snprintf(name, sizeof name, "round %" PRId64, round);
        keyed_hash((pz_span){(const char *)job->ticket.key.bytes, KEY_SIZE}, pz_span_of(name),
                   job->round_key.bytes);
    }
}

void begin_visit(exchange *job, session_key key, const kind *wanted, int64_t round) {
    crossing *own = job->crossing;
    release_session(job);
    if (!own->is_visiting) {
        own->is_visiting = true;
        own->own_ticket = job->ticket;
        own->own_kind = job->kind;
        own->own_round = job->round;
    }
    job->ticket = (session_ticket){key, VIEWER_WATCHER};
    job->kind = wanted;
    aim_at_round(job, round);
}

void end_visit(exchange *job) {
    crossing *own = job->crossing;
    if (own && own->is_visiting) {
        release_session(job);
        own->is_visiting = false;
        job->ticket = own->own_ticket;
        job->kind = own->own_kind;
        aim_at_round(job, own->own_round);
    }
}
