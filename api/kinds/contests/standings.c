/* GET /contests/{id}/standings in each of its formats, and a contest's leaders. */
#include <inttypes.h>
#include <string.h>

#include "api/kinds/contests/contests.h"
#include "core/formats/csv.h"
#include "core/standings/standings.h"

_Static_assert(sizeof(session_key) == PZ_ENTRANT_KEY_SIZE, "an entrant's key is that of its game");

enum { ROW_WORK = 50 }; /* to find a row and write it */

/* Rows */

typedef struct {
    uint32_t rank; /* 0 unless won */
    uint32_t entrant;
    pz_span name;
    pz_result result;
    char replay[WATCH_ID_SIZE + 1]; /* empty until the close */
} standing;

static const char *const status_names[] = {
    [PZ_RESULT_PLAYING] = "playing",
    [PZ_RESULT_WON] = "won",
    [PZ_RESULT_LOST] = "lost",
};

static standing standing_at(const contest_state *contest, uint32_t place) {
    uint32_t entrant = pz_standings_at(contest->standings, place);
    pz_entrant found = pz_standings_entrant(contest->standings, entrant);
    standing row = {.rank = found.result.status == PZ_RESULT_WON ? place : 0,
                    .entrant = entrant,
                    .name = found.name,
                    .result = found.result};
    if (contest->status == CONTEST_CLOSED) {
        session_key game;
        memcpy(game.bytes, found.key, sizeof game.bytes);
        spell_watch_id(&game, row.replay);
    }
    return row;
}

/* Looked up, since printing a double would take most of a row's time. */
static const char *progress_of(const standing *row) {
    static const char *const tenths[] = {"0",   "0.1", "0.2", "0.3", "0.4",
                                         "0.5", "0.6", "0.7", "0.8", "0.9"};
    return row->result.progress < PZ_COUNT(tenths) ? tenths[row->result.progress] : "1";
}

static void write_json_row(const standing *row, pz_text *out) {
    json_begin_object(out, NULL);
    if (row->rank) {
        json_integer(out, "rank", row->rank);
    } else {
        json_null(out, "rank");
    }
    json_integer(out, "entrant", row->entrant);
    json_span(out, "name", row->name);
    json_string(out, "status", status_names[row->result.status]);
    json_raw(out, "progress", pz_span_of(progress_of(row)));
    json_integer(out, "elapsed_ms", row->result.elapsed_ms);
    json_integer(out, "moves", (int64_t)row->result.moves);
    json_string(out, "replay", row->replay[0] ? row->replay : NULL);
    json_end_object(out);
}

/* The name comes last, where its width cannot shift a column. */
static const char text_header[] = "  rank  entrant  status   progress    seconds   moves  name\n";

static void write_text_row(const standing *row, pz_text *out) {
    if (row->rank) {
        pz_text_printf(out, "%6" PRIu32, row->rank);
    } else {
        pz_text_printf(out, "%6s", "-");
    }
    pz_text_printf(out, "  %7" PRIu32 "  %-7s  %7u%%", row->entrant,
                   status_names[row->result.status], 10 * row->result.progress);
    if (row->result.status == PZ_RESULT_PLAYING) {
        pz_text_printf(out, "  %9s", "-");
    } else {
        pz_text_printf(out, "  %9.3f", (double)row->result.elapsed_ms / 1000);
    }
    pz_text_printf(out, "  %6" PRIu64 "  ", row->result.moves);
    pz_text_add_printable(out, row->name, row->name.size);
    pz_text_add_char(out, '\n');
}

static const char csv_header[] = "rank,entrant,name,status,progress,elapsed_ms,moves,replay\n";

static void write_csv_row(const standing *row, pz_text *out) {
    if (row->rank) {
        pz_text_add_integer(out, row->rank);
    }
    pz_text_printf(out, ",%" PRIu32 ",", row->entrant);
    pz_csv_write_text(row->name, out);
    pz_text_printf(out, ",%s,%s,%" PRId64 ",%" PRIu64 ",%s\n", status_names[row->result.status],
                   progress_of(row), row->result.elapsed_ms, row->result.moves, row->replay);
}

/* Pages */

/* The places above `after`, up to and including `last`. */
typedef struct {
    uint32_t after, last;
} page;

static int64_t least(int64_t one, int64_t other) {
    return one < other ? one : other;
}

static page page_after(const contest_state *contest, int64_t after, int64_t limit) {
    uint32_t total = pz_standings_count(contest->standings);
    return (page){(uint32_t)least(after, total), (uint32_t)least(after + limit, total)};
}

/* Near either end the page stays full, and the place is off its centre. */
static page page_around(const contest_state *contest, uint32_t place, int64_t limit) {
    int64_t last = least(place + limit / 2, pz_standings_count(contest->standings));
    return page_after(contest, last > limit ? last - limit : 0, limit);
}

static bool write_csv(const call *request, pz_text *out);

/* A file has no `next`, so unless asked for less it holds every row. */
static int64_t limit_of(const call *request) {
    const standings_args *args = request->args;
    bool is_whole =
        request->format->write == write_csv && !args->limit.given && !args->around.given;
    return is_whole ? MAX_ENTRANTS : args->limit.integer;
}

static bool find_page(const call *request, page *out) {
    const contest_state *contest = request->state;
    const standings_args *args = request->args;
    *out = page_after(contest, args->after.integer, limit_of(request));
    if (!args->around.given) {
        return true;
    }
    if (args->after.given) {
        return refuse(request->fault, PROBLEM_INVALID, "around",
                      "around and after both say where the page lies; send only one");
    }
    uint32_t entrant = (uint32_t)args->around.integer;
    uint32_t place = pz_standings_place_of(contest->standings, entrant);
    if (!place) {
        bool was_removed = entrant <= pz_standings_added(contest->standings);
        return refuse(request->fault, PROBLEM_INVALID, "around",
                      "around is %" PRIu32 ", but %s; leave it out to read from the top", entrant,
                      was_removed ? "that entrant was removed" : "no entrant has that number");
    }
    *out = page_around(contest, place, limit_of(request));
    return true;
}

static void write_rows(const contest_state *contest, page shown,
                       void (*write_row)(const standing *row, pz_text *out), pz_text *out) {
    for (uint32_t place = shown.after + 1; place <= shown.last && !out->failed; place++) {
        standing row = standing_at(contest, place);
        write_row(&row, out);
    }
}

static void write_list(const contest_state *contest, const char *name, page shown, pz_text *out) {
    json_begin_array(out, name);
    write_rows(contest, shown, write_json_row, out);
    json_end_array(out);
}

static void write_table(const contest_state *contest, page shown, pz_text *out) {
    if (shown.after < shown.last) {
        pz_text_add(out, text_header);
        write_rows(contest, shown, write_text_row, out);
    }
}

void contest_describe_leaders(const contest_state *contest, pz_text *out) {
    write_list(contest, "leaders", page_after(contest, 0, LEADER_COUNT), out);
}

void contest_write_leaders(const contest_state *contest, pz_text *out) {
    write_table(contest, page_after(contest, 0, LEADER_COUNT), out);
}

/* The route */

static bool write_json(const call *request, pz_text *out) {
    const contest_state *contest = request->state;
    uint32_t total = pz_standings_count(contest->standings);
    page shown;
    if (!find_page(request, &shown)) {
        return false;
    }
    json_integer(out, "total", total);
    write_list(contest, "standings", shown, out);
    if (shown.last < total) {
        json_integer(out, "next", shown.last);
    } else {
        json_null(out, "next");
    }
    return true;
}

static bool write_text(const call *request, pz_text *out) {
    const contest_state *contest = request->state;
    uint32_t total = pz_standings_count(contest->standings);
    page shown;
    if (!find_page(request, &shown)) {
        return false;
    }
    pz_text_printf(out, "%" PRIu32 " entrant%s\n", total, pz_plural(total));
    write_table(contest, shown, out);
    if (shown.last < total) {
        pz_text_printf(out, "more follow: add after=%" PRIu32 "\n", shown.last);
    }
    return true;
}

static bool write_csv(const call *request, pz_text *out) {
    page shown;
    if (!find_page(request, &shown)) {
        return false;
    }
    pz_text_add(out, csv_header);
    write_rows(request->state, shown, write_csv_row, out);
    return true;
}

static size_t standings_work(const call *request) {
    page most = page_after(request->state, 0, limit_of(request));
    return (size_t)most.last * ROW_WORK;
}

static const field fields[] = {
    PAGE_FIELDS(standings_args),
    {"around", FIELD_INT, offsetof(standings_args, around), .min = 1, .max = UINT32_MAX},
    {"round", FIELD_TEXT, offsetof(standings_args, round), .max = 32},
    {0},
};

static const format formats[] = {
    {"json", MEDIA_JSON, write_json},
    {"text", MEDIA_TEXT, write_text},
    {"csv", MEDIA_CSV, write_csv},
    {0},
};

const query contest_queries[] = {
    {"standings", fields, formats, standings_work},
    {0},
};
