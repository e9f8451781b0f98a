/* A contest as JSON and as text. Anyone with its watch id sees this, so it never has the puzzle. */
#include <inttypes.h>

#include "api/base/time.h"
#include "api/kinds/contests/contests.h"
#include "api/store.h"

static const char *const status_names[] = {
    [CONTEST_WAITING] = "waiting", [CONTEST_OPEN] = "open", [CONTEST_CLOSED] = "closed"};

static void describe_time(pz_text *out, const char *name, int64_t at) {
    if (at == NEVER) {
        json_null(out, name);
    } else {
        json_time(out, name, at);
    }
}

void contest_describe(const void *state, session_view shown, pz_text *out) {
    const contest_state *contest = state;
    const contest_setup *setup = &contest->setup;
    json_string(out, "game", setup->game->name);
    json_begin_object(out, "settings");
    setup->game->in_contests->describe_settings(setup->settings, out);
    json_end_object(out);
    json_string(out, "mode", contest_mode_name(setup->mode));
    json_span(out, "title", setup->title.size ? setup->title : (pz_span){0});
    json_string(out, "rank_by", contest_ranking_name(setup->rank_by));
    json_integer(out, "max_entrants", setup->max_entrants);
    json_string(out, "entry", contest_entry_name(setup->entry));
    json_string(out, "status", status_names[contest->status]);
    describe_time(out, "opens_at", contest->opens_at);
    describe_time(out, "closes_at", contest->closes_at);
    json_string(out, "round", contest->round == NO_ROUND ? NULL : date_of(contest->round));
    json_integer(out, "entrants", pz_standings_count(contest->standings));
    json_integer(out, "finished", pz_standings_finished(contest->standings));
    if (!is_omitted(shown.omitted, "leaders")) {
        contest_describe_leaders(contest, out);
    }
}

static void write_status(const contest_state *contest, pz_text *out) {
    static const char *const phrases[] = {[CONTEST_WAITING] = "opens at ",
                                          [CONTEST_OPEN] = "open until ",
                                          [CONTEST_CLOSED] = "closed at "};
    int64_t at = contest->status == CONTEST_WAITING ? contest->opens_at : contest->closes_at;
    if (at == NEVER) {
        pz_text_add(out, "waiting for the start");
    } else {
        pz_text_add(out, phrases[contest->status]);
        time_write(out, at);
    }
}

static bool write_text(const call *request, pz_text *out) {
    const contest_state *contest = request->state;
    const contest_setup *setup = &contest->setup;
    if (setup->title.size) {
        pz_text_add_printable(out, setup->title, setup->title.size);
        pz_text_add_char(out, '\n');
    }
    pz_text_printf(out, "%s, %s", setup->game->name, contest_mode_name(setup->mode));
    if (contest->round != NO_ROUND) {
        pz_text_printf(out, " of %s", date_of(contest->round));
    }
    pz_text_printf(out, ", ranked by %s: ", contest_ranking_name(setup->rank_by));
    write_status(contest, out);
    uint32_t count = pz_standings_count(contest->standings);
    pz_text_printf(out, "\n%" PRIu32 " entrant%s, %" PRIu32 " finished\n", count, pz_plural(count),
                   pz_standings_finished(contest->standings));
    contest_write_leaders(contest, out);
    return true;
}

const format contest_formats[] = {
    {"text", MEDIA_TEXT, write_text},
    {0},
};
