/* Checkers between two people: their seats, their clocks, and their stored entries. */
#include <string.h>

#include "api/engine/sessions/cache.h"
#include "api/kinds/checkers/kind.h"
#include "tests/support/direct.h"

typedef struct {
    const char *creator, *guest, *watcher, *code;
} table;

static table waiting(const char *more) {
    table game = {create("/checkers", formatted("opponent=human&name=Ada&%s", more))};
    game.code = string_at(get(game.creator), "code");
    game.watcher = formatted("/checkers/%s", string_at(get(game.creator), "watch_id"));
    return game;
}

static table joined(table game) {
    const answer *reply = post("/checkers/join", formatted("code=%s&name=Grace", game.code));
    assert_status(reply, 201);
    game.guest = header_of(reply, "Location");
    assert_string_equal(game.guest, formatted("/checkers/%s", string_at(reply, "id")));
    return game;
}

static const answer *delete_as(const char *seat) {
    return ask("DELETE", seat, NULL, pz_span_of(""));
}

static void assert_clocks(const answer *reply, int top, int bottom) {
    assert_int_equal(number_at(reply, "players.top.clock_ms"), top);
    assert_int_equal(number_at(reply, "players.bottom.clock_ms"), bottom);
}

static void a_game_waits_for_its_second_player(void **state) {
    table game = waiting("side=top");
    assert_member(get(game.creator), "status", "'waiting'");
    assert_member(get(game.watcher), "code", "null");
    assert_member(get(game.watcher), "players.bottom.name", "null");
    assert_problem(act(game.creator, "move", "move=11-15"), 409, "not_started", NULL, "code");
    assert_problem(act(game.creator, "resign", ""), 409, "not_started", NULL, "code");
    assert_problem(act(game.creator, "draw", ""), 409, "not_started", NULL, "code");
    const answer *begun = get(joined(game).creator);
    assert_member(begun, "status", "'playing'");
    assert_member(begun, "code", "null");
    assert_member(begun, "level", "null");
    assert_member(
        begun, "players",
        "{'top':{'name':'Ada','clock_ms':null},'bottom':{'name':'Grace','clock_ms':null}}");
}

static void each_seat_sees_and_moves_its_own_side(void **state) {
    table game = joined(waiting("side=bottom"));
    assert_member(get(game.creator), "side", "'bottom'");
    assert_member(get(game.guest), "side", "'top'");
    assert_member(get(game.watcher), "side", "null");
    assert_problem(act(game.creator, "move", "move=11-15"), 409, "not_your_turn", NULL,
                   "top is to");
    assert_problem(act(game.guest, "move", "move=22-18"), 422, "illegal_move", "move", "bottom's");
    assert_null(member(act(game.guest, "move", "move=11-15"), "played.1"));
    assert_problem(act(game.guest, "move", "move=22-18"), 409, "not_your_turn", NULL,
                   "you play top");
    assert_member(act(game.guest, "resign", ""), "winner", "'bottom'");
    const answer *history = look(game.watcher, "history");
    const char *authors[] = {"null", "'top'", "'top'", "'top'"};
    for (size_t i = 0; i < PZ_COUNT(authors); i++) {
        assert_member(history, formatted("entries.%zu.by", i), authors[i]);
    }
    assert_member(history, "entries.2.arguments", "{'move':'11-15'}");
}

static void no_form_of_the_game_shows_an_id_or_a_code_to_another(void **state) {
    table game = joined(waiting("side=top"));
    const char *views[] = {game.watcher, game.creator, game.guest};
    const char *forms[] = {"json", "text", "svg", "pdn", "fen"};
    for (size_t who = 0; who < PZ_COUNT(views); who++) {
        const char *seen = look(views[who], "history")->body;
        for (size_t i = 0; i < 2 * PZ_COUNT(forms); i++) {
            const answer *reply =
                look(views[who], formatted("?version=%zu&format=%s", i % 2, forms[i / 2]));
            assert_status(reply, 200);
            seen = formatted("%s%s", seen, reply->body);
        }
        assert_int_equal(!!strstr(seen, game.code), who == VIEWER_CREATOR);
        assert_int_equal(!!strstr(seen, strrchr(game.creator, '/') + 1), who == VIEWER_CREATOR);
        assert_int_equal(!!strstr(seen, strrchr(game.guest, '/') + 1), who == VIEWER_GUEST);
    }
}

static void there_are_no_assists(void **state) {
    table game = joined(waiting("side=top"));
    assert_status(act(game.creator, "move", "move=11-15"), 200);
    assert_problem(act(game.creator, "undo", ""), 409, "assists_off", NULL, "human");
    assert_problem(act(game.guest, "hint", ""), 409, "assists_off", NULL, "human");
}

static void a_draw_is_offered_declined_by_a_move_and_accepted(void **state) {
    table game = joined(waiting("side=top"));
    assert_member(act(game.guest, "draw", ""), "draw_offer", "'bottom'");
    assert_member(act(game.guest, "draw", ""), "version", "2");
    assert_member(act(game.creator, "move", "move=11-15"), "draw_offer", "null");
    assert_member(act(game.creator, "draw", ""), "status", "'playing'");
    restart_api();
    const answer *agreed = act(game.guest, "draw", "");
    assert_member(agreed, "reason", "'agreement'");
    assert_member(agreed, "winner", "null");
    assert_member(agreed, "draw_offer", "null");
}

static void only_the_creator_deletes_and_not_during_play(void **state) {
    assert_status(delete_as(waiting("side=top").creator), 204);
    table game = joined(waiting("side=top"));
    assert_problem(delete_as(game.creator), 409, "game_in_progress", NULL, "resign");
    assert_status(act(game.creator, "resign", ""), 200);
    assert_problem(delete_as(game.guest), 403, "forbidden", NULL, "creator");
    assert_status(delete_as(game.creator), 204);
    assert_status(get(game.guest), 404);
}

static void clocks_run_from_the_join_and_are_shown_as_of_the_last_change(void **state) {
    table game = waiting("clock_ms=10000&increment_ms=500");
    pass_time(60000);
    game = joined(game);
    pass_time(3000);
    assert_clocks(get(game.watcher), 10000, 10000);
    assert_clocks(act(game.creator, "move", "move=11-15"), 7500, 10000);
    pass_time(1000);
    assert_clocks(act(game.creator, "draw", ""), 7500, 9000);
    restart_api();
    pass_time(8999);
    assert_clocks(act(game.guest, "move", "move=22-18"), 7500, 501);
    pass_time(100);
    assert_clocks(act(game.guest, "resign", ""), 7400, 501);
    pass_time(60000);
    assert_member(get(game.watcher), "reason", "'resignation'");
}

static void a_silent_player_loses_at_the_deadline(void **state) {
    table game = joined(waiting("clock_ms=10000"));
    assert_status(act(game.creator, "move", "move=11-15"), 200);
    pass_time(25000);
    restart_api();
    assert_problem(act(game.guest, "move", "move=22-18"), 409, "game_over", NULL, "(time)");
    const answer *over = get(game.creator);
    assert_member(over, "winner", "'top'");
    assert_member(over, "reason", "'time'");
    assert_member(over, "updated_at", "'2023-11-14T22:13:30.000Z'");
    assert_clocks(over, 10000, 0);
    const answer *history = look(game.guest, "history");
    assert_member(history, "entries.3.action", "'timeout'");
    assert_member(history, "entries.3.by", "null");
    assert_null(member(history, "entries.4"));
}

/* Stored entries */

enum { ENTRIES = 5 };

/* A creation, a join, a move, an offer and a timeout. */
static void record_game(log_entry entries[ENTRIES]) {
    table game = joined(waiting("clock_ms=10000&increment_ms=5&size=4"));
    pass_time(700);
    act(game.creator, "move", "move=1-3");
    act(game.guest, "draw", "");
    pass_time(10000);
    assert_member(get(game.guest), "reason", "'time'");
    for (uint64_t version = 0; version < ENTRIES; version++) {
        assert_int_equal(entry_decode(stored_record(game.creator, version), &entries[version]),
                         LOG_OK);
    }
}

static const char *shown(const void *match) {
    pz_text out = {0};
    checkers_kind.describe(match, (session_view){VIEWER_CREATOR}, &out);
    const char *kept =
        formatted("%s at %lld", out.data, (long long)checkers_kind.next_deadline(match).at);
    pz_text_free(&out);
    return kept;
}

/* Applies each entry, takes it back and applies it again, until one fails. */
static pz_status replay(const log_entry entries[ENTRIES]) {
    void *match = NULL;
    pz_status status =
        checkers_kind.start(NULL, &(change){{entries[0].payload}, entries[0].at}, &match);
    for (const log_entry *entry = entries + 1; status == PZ_OK && entry < entries + ENTRIES;
         entry++) {
        const action *performed = action_of(&checkers_kind, entry);
        const char *before = shown(match);
        pz_text inverse = {0};
        status =
            performed->apply(match, &(change){{entry->payload}, entry->at, .inverse = &inverse});
        if (status == PZ_OK) {
            assert_int_equal(checkers_kind.revert(match, &(decoder){pz_text_span(&inverse)}),
                             PZ_OK);
            assert_string_equal(shown(match), before);
            assert_int_equal(performed->apply(match, &(change){{entry->payload}, entry->at}),
                             PZ_OK);
        }
        pz_text_free(&inverse);
    }
    if (match) {
        checkers_kind.destroy(match);
    }
    return status;
}

static void an_entry_that_is_cut_short_or_too_long_is_refused(void **state) {
    log_entry entries[ENTRIES];
    record_game(entries);
    for (size_t i = 0; i < ENTRIES; i++) {
        pz_span whole = entries[i].payload;
        char bytes[256] = {0};
        memcpy(bytes, whole.data, whole.size);
        for (size_t size = 0; size <= whole.size + 1; size++) {
            entries[i].payload = (pz_span){bytes, size};
            assert_int_equal(replay(entries), size == whole.size ? PZ_OK : PZ_INVALID);
        }
        entries[i].payload = whole;
    }
}

static void an_entry_out_of_its_place_is_refused(void **state) {
    log_entry recorded[ENTRIES];
    record_game(recorded);
    /* A move before the join, a second join, the same move again, and an offer after the end. */
    const size_t orders[][ENTRIES] = {
        {0, 2, 1, 3, 4}, {0, 1, 1, 2, 4}, {0, 1, 2, 2, 4}, {0, 1, 2, 4, 3}};
    for (size_t i = 0; i < PZ_COUNT(orders); i++) {
        log_entry entries[ENTRIES];
        for (size_t place = 0; place < ENTRIES; place++) {
            entries[place] = recorded[orders[i][place]];
        }
        assert_int_equal(replay(entries), PZ_INVALID);
    }
}

static void a_damaged_entry_is_refused_or_gives_a_sound_game(void **state) {
    log_entry entries[ENTRIES];
    record_game(entries);
    for (size_t i = 0; i < ENTRIES; i++) {
        pz_span whole = entries[i].payload;
        for (size_t damage = 0; damage < whole.size * 8; damage++) {
            unsigned char bytes[256];
            memcpy(bytes, whole.data, whole.size);
            bytes[damage / 8] ^= (unsigned char)(1U << damage % 8);
            entries[i].payload = (pz_span){(const char *)bytes, whole.size};
            pz_status status = replay(entries);
            assert_true(status == PZ_OK || status == PZ_INVALID);
        }
        entries[i].payload = whole;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(a_game_waits_for_its_second_player),
        server_test(each_seat_sees_and_moves_its_own_side),
        server_test(no_form_of_the_game_shows_an_id_or_a_code_to_another),
        server_test(there_are_no_assists),
        server_test(a_draw_is_offered_declined_by_a_move_and_accepted),
        server_test(only_the_creator_deletes_and_not_during_play),
        server_test(clocks_run_from_the_join_and_are_shown_as_of_the_last_change),
        server_test(a_silent_player_loses_at_the_deadline),
        server_test(an_entry_that_is_cut_short_or_too_long_is_refused),
        server_test(an_entry_out_of_its_place_is_refused),
        server_test(a_damaged_entry_is_refused_or_gives_a_sound_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
