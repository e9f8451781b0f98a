/* Taking a change back. Every inverse has one form: the schedule and the number of entrants, then
 * each entrant that changed, as they were. It stays in memory, so it holds plain structs. */
#include <string.h>

#include "api/kinds/contests/contests.h"

typedef struct {
    int64_t opens_at, closes_at, round;
    contest_status status;
    uint32_t settled, added;
} kept_contest;

typedef struct {
    pz_result result;
    uint32_t entrant;
    bool is_removed;
} kept_entrant;

void contest_begin_inverse(const contest_state *contest, change *entry) {
    if (entry->inverse) {
        kept_contest kept = {contest->opens_at, contest->closes_at,
                             contest->round,    contest->status,
                             contest->settled,  pz_standings_added(contest->standings)};
        pz_text_add_span(entry->inverse, (pz_span){(const char *)&kept, sizeof kept});
    }
}

void contest_keep_entrant(const contest_state *contest, uint32_t entrant, change *entry) {
    if (entry->inverse) {
        pz_entrant present = pz_standings_entrant(contest->standings, entrant);
        kept_entrant kept = {present.result, entrant, present.is_removed};
        pz_text_add_span(entry->inverse, (pz_span){(const char *)&kept, sizeof kept});
    }
}

pz_status contest_revert(void *state, decoder *inverse) {
    contest_state *contest = state;
    kept_contest kept;
    memcpy(&kept, take_bytes(inverse, sizeof kept).data, sizeof kept);
    /* From the last to the first, since one change may touch an entrant twice. */
    for (size_t end = inverse->rest.size; end > 0; end -= sizeof(kept_entrant)) {
        kept_entrant each;
        memcpy(&each, inverse->rest.data + end - sizeof each, sizeof each);
        pz_standings_set_result(contest->standings, each.entrant, each.result);
        pz_standings_set_removed(contest->standings, each.entrant, each.is_removed);
    }
    if (pz_standings_added(contest->standings) > kept.added) {
        pz_standings_undo_add(contest->standings);
    }
    contest->opens_at = kept.opens_at;
    contest->closes_at = kept.closes_at;
    contest->round = kept.round;
    contest->status = kept.status;
    contest->settled = kept.settled;
    return PZ_OK;
}
