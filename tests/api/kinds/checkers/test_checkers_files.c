/* Checkers games in and out as PDN and FEN. */
#include <string.h>

#include "core/base/rng.h"
#include "core/checkers/files/files.h"
#include "tests/support/flaky_store.h"

#define OPENING "1. 11-15 22-18 2. 15x22 25x18 "
#define AFTER_OPENING "B:W18,21,23,24,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,12"
#define KINGS "[FEN 'B:WK32:BK1'] "
#define THERE_AND_BACK "1-5 32-28 5-1 28-32 "

/* In `file`, ' stands for ". */
static const answer *import(const char *query, const char *file) {
    return ask("POST", formatted("/checkers/import?%s", query), NULL, pz_span_of(quoted(file)));
}

static const char *session_of(const answer *reply) {
    assert_status(reply, 201);
    return header_of(reply, "Location");
}

static const char *exported(const char *session, const char *format) {
    const answer *reply = get(formatted("%s?format=%s", session, format));
    assert_status(reply, 200);
    return reply->body;
}

static void assert_ending(const answer *reply, int version, const char *winner,
                          const char *reason) {
    assert_status(reply, 201);
    assert_int_equal(number_at(reply, "version"), version);
    assert_member(reply, "winner", winner);
    assert_member(reply, "reason", reason);
}

static void an_import_is_a_self_game_whose_history_is_the_moves(void **state) {
    const answer *reply = import("", "[Black 'Ada'] [White 'Bo']\n" OPENING "*\n");
    const char *session = session_of(reply);
    assert_ending(reply, 4, "null", "null");
    assert_member(reply, "opponent", "'self'");
    assert_member(reply, "plies", "4");
    assert_member(reply, "games", "1");
    assert_member(reply, "players.top.name", "'Ada'");
    assert_member(reply, "players.bottom.name", "'Bo'");
    restart_api();
    assert_member(get(formatted("%s?version=3", session)), "last_move.move", "'15x22'");
    const answer *history = look(session, "history");
    assert_contains(history->body, quoted("'move':'25x18'"));
    assert_contains(history->body, quoted("'by':'bottom'"));
    assert_member(act(session, "undo", ""), "plies", "3");
    assert_member(act(session, "move", "{'move':'26x17'}"), "plies", "4");
}

static void every_way_to_write_a_game_gives_that_game(void **state) {
    static const char *const files[] = {
        OPENING,
        "11-15 22-18 15-22 25-18",
        "1.11-15 22-18\r\n\r\n2.15:22 2...25X18\r\n*\r\n\x1A",
        "\uFEFF[Event 'x']\r[Event 'The 'Big' match']\r[Result '*']\r" OPENING,
        "Club games 1946-1992 (from the book)\nSaved 2024-01-05\n\n" OPENING "*\nThe end\n",
        "1. 11-15! {a (comment\n[Event 'x'] 1-0} 22-18?! $14 2. 15x22* 25x18(!) *",
        "1. 11-15 (1. 9-13 {)} (1. 9-14 1-0) 22-18) 22-18 % 23-19\n2. 15x22a 25x18Forced.",
        "1. 11 - 15, 22\u201318;\u00A02\u2026 15\u00D722\t25 x 18.",
        "[ gametype '21,B,8,8,N1,0' ] [fen 'B:W21-32:B1-12.'] [Setup '1'] " OPENING "0-0",
        "[FEN '" AFTER_OPENING "']",
        "[FEN \u201C" AFTER_OPENING "\u201D] *",
        AFTER_OPENING,
        "Black to play\r\n\r\n  '" AFTER_OPENING ".'\r\n",
    };
    for (size_t i = 0; i < PZ_COUNT(files); i++) {
        const answer *reply = import("", files[i]);
        assert_status(reply, 201);
        assert_member(reply, "fen", "'" AFTER_OPENING "'");
        assert_member(reply, "status", "'playing'");
        assert_member(reply, "games", "1");
    }
}

static void names_are_read_in_any_encoding_and_made_to_fit(void **state) {
    assert_member(import("", "[Black 'Ren\xE9']"), "players.top.name", "'Ren\u00E9'");
    assert_member(import("charset=ISO-8859-2", "[White '\xA3o']"), "players.bottom.name",
                  "'\u0141o'");
    assert_member(
        ask("POST", "/checkers/import", NULL, BYTES("\xFF\xFE[\0B\0l\0a\0c\0k\0\"\0\xE9\0\"\0]\0")),
        "players.top.name", "'\u00E9'");
    assert_member(import("", "[Black '?']"), "players.top.name", "'Anonymous'");
    assert_member(import("", "[Black '\x1B[2J\tx']"), "players.top.name", "'[2J x'");
    assert_member(import("", formatted("[Black '%039d\u00E9\u00E9']", 0)), "players.top.name",
                  formatted("'%039d\u00E9'", 0));
}

static void a_result_ends_the_game_in_one_more_version(void **state) {
    static const struct {
        const char *result, *winner, *reason;
    } cases[] = {
        {"1-0", "'top'", "'resignation'"},    {"2-0", "'top'", "'resignation'"},
        {"0-1", "'bottom'", "'resignation'"}, {"0 - 2", "'bottom'", "'resignation'"},
        {"1/2-1/2", "null", "'agreement'"},   {"\u00BD-\u00BD", "null", "'agreement'"},
        {"1-1", "null", "'agreement'"},
    };
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        const char *forms[] = {formatted(OPENING "%s", cases[i].result),
                               formatted("[Result '%s'] " OPENING "*", cases[i].result),
                               formatted("[Result '*'] " OPENING "%s *", cases[i].result)};
        for (size_t form = 0; form < PZ_COUNT(forms); form++) {
            assert_ending(import("", forms[form]), 5, cases[i].winner, cases[i].reason);
        }
    }
    assert_ending(import("", "[FEN 'B:W6:B1'] 1-10 1-0"), 1, "'top'", "'no_moves'");
    assert_ending(import("", "[FEN 'W:W29:B22,25'] 1-0"), 0, "'top'", "'no_moves'");
}

static void automatic_draws_apply_only_after_the_last_move(void **state) {
    assert_ending(import("", KINGS THERE_AND_BACK THERE_AND_BACK "1/2-1/2"), 8, "null",
                  "'repetition'");
    const answer *reply = import("", KINGS THERE_AND_BACK THERE_AND_BACK "1-6");
    assert_ending(reply, 9, "null", "null");
    restart_api();
    assert_member(get(formatted("%s?version=8", session_of(reply))), "status", "'playing'");
    assert_member(get(session_of(reply)), "plies", "9");
}

static void game_picks_one_of_a_files_games(void **state) {
    const char *file = "1. 9-13 1-0 1. 9-14 *\n[Event 'no result']\n1. 10-14\n"
                       "[Event 'faulty']\n1. 1-32 oops 0-1\nNext round\n[Event 'x']\n1. 10-15";
    assert_member(import("", file), "last_move.move", "'9-13'");
    assert_member(import("game=2", file), "last_move.move", "'9-14'");
    assert_member(import("game=3", file), "last_move.move", "'10-14'");
    assert_problem(import("game=4", file), 422, "invalid", NULL, "game 4, move 1, on line 5: ");
    assert_member(import("game=5", file), "last_move.move", "'10-15'");
    assert_member(import("game=5", file), "games", "5");
    assert_problem(import("game=6", file), 422, "invalid", "game", "the file has 5 games");

    const answer *reply = import("game=2&size=10", "B:W32:B1\n\nW:W45:BK2\n");
    assert_member(reply, "games", "2");
    assert_string_equal(exported(session_of(reply), "fen"), "W:W45:BK2\n");
    assert_problem(import("game=2", "B:W32:B1"), 422, "invalid", "game", "has 1 game");
}

static void a_bad_file_is_refused_with_its_cause(void **state) {
    static const struct {
        const char *query, *file, *words;
    } cases[] = {
        {"", "1. 11-15 22-18\r\n2. 9-13", "game 1, move 2, on line 2: "},
        {"", "[FEN 'B:W6,7,14,15:B2'] 2x18", "2x11x18"},
        {"", "[FEN 'B:W6:B1'] 1x10 32-28", "32-28 comes after the end"},
        {"", "1. 11-15 or 9-14", "or is no move"},
        {"", "[Event 'x']\n1. c3-d4", "line 2: c3-d4 is no move"},
        {"", "Game: 11-15 22-18\n9-13", "line 1: Game: is no move"},
        {"", "1. 11-15\n{22-18", "the { on line 2 is never closed"},
        {"", "1. 11-15 (9-13 (9-14)", "the ( on line 1 is never closed"},
        {"", "1. 11-15 22-18)", ") is no move"},
        {"", "[Event 'x']\n[FEN B:W32:B1]", "line 2: [FEN B:W32:B1] is no tag"},
        {"", "[FEN 'B:W32:B1']\n[FEN 'B:W32:B2']", "a second FEN tag"},
        {"", "[Event 'x']\n[FEN 'B:W33:B1']\n\n*", "on line 2: "},
        {"", "[Result '1-0'] 11-15 0-1", "the Result tag says otherwise"},
        {"", "[Result 'won'] 11-15", "Result is \"won\""},
        {"", "[GameType '20'] 1. 32-28", "is international draughts"},
        {"", "[GameType '25,W,8,8,A0,0'] 1. c3-d4", "is Russian draughts"},
        {"", "[GameType '-1']", "is unknown"},
        {"", "[GameType '21,W,8,8,N1,0']", "must be 21 or"},
        {"", "[GameType '21,B,10,8,N1,0']", "must be 21 or"},
        {"", "[GameType '21,B,28,28,N1,0']", "size is 28"},
        {"size=6", "[GameType '21,B,8,8,N1,0']", "the GameType says 8"},
        {"", "B:W32:B1\n1. 1-5", "line 2: this is no FEN"},
        {"", "Title\nB:W45:B1", "line 2: "},
        {"from=pdn", "Only words", "holds no game"},
        {"from=fen", OPENING, "no line is a FEN"},
    };
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        assert_problem(import(cases[i].query, cases[i].file), 422, "invalid", NULL, cases[i].words);
    }
    assert_problem(import("size=7", OPENING), 422, "invalid", "size", "even");
    assert_problem(import("", "Only words"), 422, "invalid", "from", "fen, pdn");
    assert_problem(ask("POST", "/checkers/import",
                       "Content-Type: application/x-www-form-urlencoded\n",
                       BYTES("1. 11-15 % good22-18")),
                   422, "invalid", NULL, "--data-binary");
}

static void a_game_may_be_as_long_as_the_limit(void **state) {
    pz_text file = {0};
    pz_text_add(&file, KINGS);
    for (int i = 0; i < PZ_PDN_MAX_PLIES / 4; i++) {
        pz_text_add(&file, THERE_AND_BACK);
    }
    assert_member(import("", file.data), "plies", "10000");
    pz_text_add(&file, "1-5");
    assert_problem(import("", file.data), 422, "invalid", NULL, "at most 10000 plies");
    pz_text_free(&file);
}

static void an_export_is_standard_pdn(void **state) {
    const char *file = quoted("[Event '?']\n[Black 'A \\'B\\'] \\\\']\n[White 'Bo']\n"
                              "[Result '0-1']\n[GameType '21,B,6,6,N1,0']\n[FEN 'W:W13:BK2']\n\n"
                              "1... 13-10 2. 2-5 0-1\n");
    const answer *reply = import("", file);
    assert_string_equal(string_at(reply, "players.top.name"), "A \"B\"] \\");
    assert_string_equal(exported(session_of(reply), "pdn"), file);
}

static void a_game_between_two_shows_their_names_and_clocks(void **state) {
    const answer *made = post("/checkers", "{'opponent':'human','name':'<Ada>','clock_ms':60000}");
    const char *session = session_of(made);
    assert_contains(exported(session, "text"), "waiting for a second player");
    assert_contains(exported(session, "pdn"), quoted("[White '?']"));
    post("/checkers/join", formatted("{'code':'%s','name':'Bo'}", string_at(made, "code")));
    pass_time(15000);
    act(session, "move", "{'move':'11-15'}");
    assert_contains(exported(session, "text"), "0:45  top: <Ada>\n");
    assert_contains(exported(session, "text"), "1:00  bottom: Bo\n");
    assert_contains(exported(session, "svg"), ">top: &lt;Ada&gt;<");
    assert_contains(exported(session, "svg"), ">0:45<");
    pass_time(60000);
    assert_contains(exported(session, "text"), "top won on time");
    assert_contains(exported(session, "pdn"), quoted("'1-0']\n[Termination 'time forfeit']"));
}

static void an_export_imports_as_the_same_game(void **state) {
    static const char *const members[] = {"size", "fen", "plies", "winner", "reason", "last_move"};
    static const int sizes[] = {4, 4, 6, 6, 8, 8, 8, 8, 10, 26};
    pz_rng rng = pz_rng_from_number(17);
    for (size_t i = 0; i < PZ_COUNT(sizes); i++) {
        const char *session =
            create("/checkers", formatted("{'opponent':'self','size':%d}", sizes[i]));
        const answer *last = get(session);
        for (int ply = 0, count = 0;
             ply < 120 && (count = cJSON_GetArraySize(member(last, "legal_moves"))); ply++) {
            const char *pick =
                formatted("legal_moves.%d.move", (int)pz_rng_below(&rng, (uint32_t)count));
            last = act(session, "move", formatted("{'move':'%s'}", string_at(last, pick)));
        }
        act(session, i % 2 ? "resign" : "draw", "");
        last = get(session);
        const answer *copy = import("", exported(session, "pdn"));
        assert_string_equal(exported(session_of(copy), "pdn"), exported(session, "pdn"));
        for (size_t m = 0; m < PZ_COUNT(members); m++) {
            assert_true(cJSON_Compare(member(copy, members[m]), member(last, members[m]), true));
        }
        copy = import(formatted("size=%d", sizes[i]), exported(session, "fen"));
        assert_string_equal(rows_at(copy, "board"), rows_at(last, "board"));
    }
}

/* Each game is cut out at its Event tag, since finding it anew in the whole file is slow. */
static void tinsleys_games_import_but_for_the_illegal_one(void **state) {
    pz_span file = test_data("checkers/tinsley.pdn");
    const char *rest = formatted("%.*s", (int)file.size, file.data);
    size_t imported = 0;
    for (int game = 1; rest; game++) {
        const char *next = strstr(rest + 1, "[Event ");
        pz_span text = {rest, next ? (size_t)(next - rest) : strlen(rest)};
        const answer *reply = ask("POST", "/checkers/import?brief=true", NULL, text);
        assert_status(reply, game == 541 ? 422 : 201);
        if (reply->status == 201) {
            assert_member(reply, "status", "'over'");
            imported++;
        }
        rest = next;
    }
    assert_int_equal(imported, 723);
    assert_problem(ask("POST", "/checkers/import?game=541", NULL, file), 422, "invalid", NULL,
                   "game 541, move 62, on line 5588: ");
    assert_member(ask("POST", "/checkers/import?game=724", NULL, file), "games", "724");
    assert_ending(ask("POST", "/checkers/import", NULL, test_data("checkers/sample.pdn")), 49,
                  "null", "'agreement'");
}

static void a_failed_allocation_refuses_the_import(void **state) {
    int imported = 0;
    const pz_span files[] = {BYTES("[Black \"Ren\xE9\"]" OPENING "1-0"), BYTES(AFTER_OPENING)};
    for (size_t i = 0; i < PZ_COUNT(files); i++) {
        const char *usual = exported(session_of(import("", files[i].data)), "pdn");
        imported++;
        allocation_walk walk = {0};
        const answer *reply = NULL;
        while ((reply = post_despite_failures(&walk, "/checkers/import", files[i]))) {
            assert_string_equal(exported(session_of(reply), "pdn"), usual);
            imported++;
        }
    }
    assert_contains(get("/metrics")->body, formatted("{kind=\"checkers\"} %d\n", imported));
}

/* Stopping the server asserts that nothing leaked. */
static void a_failed_store_call_refuses_the_import(void **state) {
    for (size_t i = 0; i < (size_t)2 * STORE_FAILURE_COUNT; i++) {
        for (size_t call = 1; call <= 6; call++) {
            start_flaky_server(i % 2);
            flaky.how = &store_failures[i / 2];
            flaky.fail_at = flaky.calls + call;
            assert_problem(import("", OPENING "1-0"), 503, "unavailable", NULL, "");
            const char *session = session_of(import("", OPENING "1-0"));
            restart_api();
            assert_member(get(session), "version", "5");
            assert_member(get(session), "winner", "'top'");
            stop_server(NULL);
        }
    }
}

static void an_import_that_fails_half_way_leaves_nothing_in_the_store(void **state) {
    for (size_t i = 0; i < STORE_FAILURE_COUNT; i++) {
        for (size_t call = 2; call <= 6; call++) {
            start_flaky_server(call % 2);
            size_t used = host.budget.used;
            flaky.how = &store_failures[i];
            flaky.fail_at = flaky.calls + call;
            assert_problem(import("", OPENING "1-0"), 503, "unavailable", NULL, "");
            assert_contains(get("/metrics")->body, "puzzled_sessions{kind=\"checkers\"} 0\n");
            restart_api();
            assert_int_equal(host.budget.used, used);
            stop_server(NULL);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(an_import_is_a_self_game_whose_history_is_the_moves),
        server_test(every_way_to_write_a_game_gives_that_game),
        server_test(names_are_read_in_any_encoding_and_made_to_fit),
        server_test(a_result_ends_the_game_in_one_more_version),
        server_test(automatic_draws_apply_only_after_the_last_move),
        server_test(game_picks_one_of_a_files_games),
        server_test(a_bad_file_is_refused_with_its_cause),
        server_test(a_game_may_be_as_long_as_the_limit),
        server_test(an_export_is_standard_pdn),
        server_test(a_game_between_two_shows_their_names_and_clocks),
        server_test(an_export_imports_as_the_same_game),
        server_test(tinsleys_games_import_but_for_the_illegal_one),
        server_test(a_failed_allocation_refuses_the_import),
        cmocka_unit_test(a_failed_store_call_refuses_the_import),
        cmocka_unit_test(an_import_that_fails_half_way_leaves_nothing_in_the_store),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
