/* GET /contests/{id}/standings: its rows, its pages and its formats. */
#include "tests/support/client.h"

static const char *contest, *code;

static const answer *click(const char *game, int row, int col) {
    const answer *reply = act(game, "click", formatted("{'row':%d,'col':%d}", row, col));
    assert_status(reply, 200);
    return reply;
}

/* After the start at the top left, the bottom right wins and the others lose. */
static void open_contest(void) {
    const char *game = create("/mines", "{'layout':['.*','*.']}");
    click(game, 0, 0);
    const char *id = string_at(click(game, 1, 1), "id");
    contest = create("/contests", formatted("{'from':'%s'}", id));
    code = string_at(get(contest), "code");
}

static const char *join(const char *name) {
    const char *body = formatted("{\"code\":\"%s\",\"name\":\"%s\"}", code, name);
    const answer *reply = ask("POST", "/contests/join", NULL, pz_span_of(body));
    assert_status(reply, 201);
    return header_of(reply, "Location");
}

static const answer *play(const char *name, int64_t milliseconds, bool wins) {
    const char *game = join(name);
    click(game, 0, 0);
    pass_time(milliseconds);
    return click(game, 1, wins);
}

static void open_with_entrants(int count) {
    open_contest();
    while (count--) {
        join("Ada");
    }
}

static const char *entrants_on(const char *query) {
    const char *numbers = "";
    const cJSON *row = NULL;
    const answer *page = look(contest, formatted("standings?%s", query));
    assert_status(page, 200);
    cJSON_ArrayForEach(row, member(page, "standings")) {
        numbers = formatted("%s%d", numbers, cJSON_GetObjectItem(row, "entrant")->valueint);
    }
    return numbers;
}

static void every_format_has_the_same_rows(void **state) {
    open_contest();
    play("Lost", 100, false);
    join("Idle");
    play("Slow", 2500, true);
    play("Zoë", 1250, true);
    const answer *page = look(contest, "standings");
    assert_member(page, "total", "4");
    assert_member(page, "standings.0",
                  "{'rank':1,'entrant':4,'name':'Zoë','status':'won','progress':1,"
                  "'elapsed_ms':1250,'moves':2,'replay':null}");
    assert_member(page, "standings.2",
                  "{'rank':null,'entrant':1,'name':'Lost','status':'lost','progress':0.5,"
                  "'elapsed_ms':100,'moves':2,'replay':null}");
    assert_true(cJSON_Compare(member(page, "standings"), member(get(contest), "leaders"), true));
    assert_string_equal(look(contest, "standings?format=text")->body,
                        "4 entrants\n"
                        "  rank  entrant  status   progress    seconds   moves  name\n"
                        "     1        4  won          100%      1.250       2  Zoë\n"
                        "     2        3  won          100%      2.500       2  Slow\n"
                        "     -        1  lost          50%      0.100       2  Lost\n"
                        "     -        2  playing        0%          -       0  Idle\n");
    assert_string_equal(look(contest, "standings?format=csv")->body,
                        "rank,entrant,name,status,progress,elapsed_ms,moves,replay\n"
                        "1,4,\"Zoë\",won,1,1250,2,\n"
                        "2,3,\"Slow\",won,1,2500,2,\n"
                        ",1,\"Lost\",lost,0.5,100,2,\n"
                        ",2,\"Idle\",playing,0,0,0,\n");
}

static void replays_are_shown_only_after_the_close(void **state) {
    open_contest();
    const char *watch_id = string_at(play("Ada", 10, true), "watch_id");
    assert_lacks(look(contest, "standings?format=csv")->body, watch_id);
    assert_status(act(contest, "close", "{}"), 200);
    assert_contains(look(contest, "standings?format=csv")->body, watch_id);
    assert_string_equal(string_at(look(contest, "standings"), "standings.0.replay"), watch_id);
}

static void a_name_stays_text_in_a_spreadsheet(void **state) {
    open_contest();
    join("=SUM(1,\\\"2\\\")");
    assert_contains(look(contest, "standings?format=csv")->body, ",1,\"'=SUM(1,\"\"2\"\")\",");
}

static void pages_follow_each_other(void **state) {
    open_with_entrants(5);
    assert_string_equal(entrants_on("limit=2"), "12");
    assert_member(look(contest, "standings?limit=2"), "next", "2");
    assert_string_equal(entrants_on("limit=3&after=2"), "345");
    assert_member(look(contest, "standings?limit=3&after=2"), "next", "null");
    assert_string_equal(entrants_on("after=9007199254740991"), "");
    assert_contains(look(contest, "standings?limit=2&format=text")->body, "add after=2\n");
}

static void around_centres_a_page_and_keeps_it_full_at_the_ends(void **state) {
    open_with_entrants(9);
    assert_string_equal(entrants_on("around=5&limit=1"), "5");
    assert_string_equal(entrants_on("around=5&limit=3"), "456");
    assert_string_equal(entrants_on("around=5&limit=4"), "4567");
    assert_string_equal(entrants_on("around=1&limit=5"), "12345");
    assert_string_equal(entrants_on("around=9&limit=5"), "56789");
    assert_string_equal(entrants_on("around=9"), "123456789");
}

static void around_needs_an_entrant_with_a_place(void **state) {
    open_with_entrants(2);
    assert_status(act(contest, "remove", "{'entrant':1}"), 200);
    assert_problem(look(contest, "standings?around=1"), 422, "invalid", "around", "was removed");
    assert_problem(look(contest, "standings?around=3"), 422, "invalid", "around", "no entrant");
    assert_problem(look(contest, "standings?around=2&after=0"), 422, "invalid", "around",
                   "only one");
}

static void a_file_is_whole_where_a_page_and_the_leaders_end(void **state) {
    open_with_entrants(1001);
    assert_int_equal(cJSON_GetArraySize(member(get(contest), "leaders")), 10);
    assert_member(look(contest, "standings"), "next", "1000");
    assert_contains(look(contest, "standings?format=csv")->body, "\n,1001,");
    assert_lacks(look(contest, "standings?format=csv&limit=2")->body, "\n,3,");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(every_format_has_the_same_rows),
        server_test(replays_are_shown_only_after_the_close),
        server_test(a_name_stays_text_in_a_spreadsheet),
        server_test(pages_follow_each_other),
        server_test(around_centres_a_page_and_keeps_it_full_at_the_ends),
        server_test(around_needs_an_entrant_with_a_place),
        server_test(a_file_is_whole_where_a_page_and_the_leaders_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
