/* What a contest hears of its entrants' games. Reports may come late, twice and out of order.
 *
 * The payload is the last entrant that the batch settles, and then each result that counts. */
#include "api/kinds/contests/contests.h"

enum { FULL_PROGRESS = 10 };

/* Progress has no date, so after the close it counts only from the last look at each game. */
static bool is_news_of_progress(const contest_state *contest, const pz_result *known,
                                const game_result *reported, bool settles) {
    if (settles) {
        return reported->progress > known->progress || reported->moves > known->moves;
    }
    return contest->setup.mode == MODE_RACE && contest->status == CONTEST_OPEN &&
           reported->progress > known->progress;
}

static bool counts(const contest_state *contest, const game_report *report, bool settles) {
    if (report->entrant == 0 || report->entrant > pz_standings_added(contest->standings)) {
        return false; /* a shared store has lost the claim */
    }
    pz_entrant known = pz_standings_entrant(contest->standings, report->entrant);
    if (known.is_removed || known.result.status != PZ_RESULT_PLAYING) {
        return false;
    }
    if (report->result.status == RESULT_PLAYING) {
        return is_news_of_progress(contest, &known.result, &report->result,
                                   settles && report->entrant > contest->settled);
    }
    return report->result.ended_at <= contest->closes_at;
}

static void put_report(pz_text *out, const game_report *report) {
    put_unsigned(out, report->entrant);
    put_unsigned(out, report->result.status);
    put_unsigned(out, report->result.progress);
    put_unsigned(out, report->result.moves);
    put_unsigned(out, (uint64_t)report->result.elapsed_ms);
    put_unsigned(out, (uint64_t)report->result.ended_at);
}

static pz_result take_result(decoder *in) {
    static const pz_result_status statuses[] = {[RESULT_PLAYING] = PZ_RESULT_PLAYING,
                                                [RESULT_WON] = PZ_RESULT_WON,
                                                [RESULT_LOST] = PZ_RESULT_LOST};
    pz_result result = {.status = statuses[take_unsigned(in, RESULT_LOST)]};
    result.progress = (unsigned)take_unsigned(in, FULL_PROGRESS);
    result.moves = take_unsigned(in, INT64_MAX);
    result.elapsed_ms = (int64_t)take_unsigned(in, INT64_MAX);
    result.ended_at = (int64_t)take_unsigned(in, INT64_MAX);
    return result;
}

decision contest_decide_report(const call *request, proposal *out) {
    const contest_state *contest = request->state;
    const report_batch *batch = request->args;
    bool settles = contest->status == CONTEST_CLOSED && batch->settles_up_to > contest->settled;
    bool is_news = settles;
    put_unsigned(out->payload, settles ? batch->settles_up_to : 0);
    for (size_t i = 0; i < batch->count; i++) {
        if (counts(contest, &batch->reports[i], settles)) {
            put_report(out->payload, &batch->reports[i]);
            is_news = true;
        }
    }
    return is_news ? CHANGED : UNCHANGED;
}

pz_status contest_apply_report(void *state, change *entry) {
    contest_state *contest = state;
    decoder *in = &entry->payload;
    contest_begin_inverse(contest, entry);
    uint32_t settles_up_to = (uint32_t)take_unsigned(in, MAX_ENTRANTS);
    if (settles_up_to > contest->settled) {
        contest->settled = settles_up_to;
    }
    while (in->rest.size && !in->failed) {
        uint32_t entrant = contest_take_entrant(contest, in);
        pz_result result = take_result(in);
        if (!in->failed) {
            contest_keep_entrant(contest, entrant, entry);
            pz_standings_set_result(contest->standings, entrant, result);
        }
    }
    contest_note_finishers(contest, entry->at);
    return in->failed ? PZ_INVALID : PZ_OK;
}
