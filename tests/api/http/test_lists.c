/* Lists in a query or a form, and ?omit=, which is one. */
#include "tests/support/stream_client.h"

static void a_click_can_answer_with_its_changes_alone(void **state) {
    const char *game = create("/mines", "{'layout':['*..','...']}");
    const answer *reply = act(game, "click?omit=board", "row=0&col=1");
    assert_null(member(reply, "board"));
    assert_member(reply, "changes.0.col", "1");
    reply = act(game, "click?omit=changes", "row=1&col=0");
    assert_null(member(reply, "changes"));
    assert_non_null(member(reply, "board"));
}

static void omitting_every_large_member_is_brief(void **state) {
    const char *game = create("/checkers", "");
    const char *brief = look(game, "?brief=true")->body;
    assert_string_equal(look(game, "?omit=board,legal_moves")->body, brief);
    assert_string_equal(look(game, "?omit=legal_moves&brief=false&omit=+BOARD,")->body, brief);
    assert_string_equal(look(game, "?omit=board&brief=true")->body, brief);
    assert_string_equal(look(game, "?omit=")->body, get(game)->body);
}

static void an_unknown_name_is_refused_with_those_that_exist(void **state) {
    const char *maze = create("/mazes", "");
    assert_problem(act(maze, "step?omit=cells,board", ""), 422, "invalid", "omit",
                   "\"board\", but takes only large members; this kind has cells, visited_cells, "
                   "path, frontier, operations");
    assert_member(get(maze), "version", "0");
    assert_problem(post("/quadtrees?omit=count", ""), 422, "invalid", "omit", "has none");
    assert_problem(post("/mines", "omit=board"), 422, "invalid", "omit", "after a ?");
}

static void a_contests_join_takes_the_names_of_its_game(void **state) {
    const answer *contest = post("/contests?omit=leaders", "game=mazes");
    assert_null(member(contest, "leaders"));
    const char *body = formatted("code=%s", string_at(contest, "code"));
    assert_problem(post("/contests/join?omit=leaders", body), 422, "invalid", "omit", "has cells");
    const answer *game = post("/contests/join?omit=cells", body);
    assert_member(game, "contest.entrant", "1");
    assert_null(member(game, "cells"));
    assert_null(member(post("/contests/join?brief=true", body), "cells"));
    assert_non_null(member(post("/contests/join?omit=path", body), "cells"));
}

static void each_stream_lacks_its_own_choice_of_members(void **state) {
    static const char *const names[] = {"cells,", "visited_cells,", "path,", "frontier,"};
    const char *maze = create("/mazes", "width=3&height=3");
    pending streams[1 << PZ_COUNT(names)];
    const char *queries[PZ_COUNT(streams)];
    for (size_t i = 0; i < PZ_COUNT(streams); i++) {
        queries[i] = "?omit=";
        for (size_t bit = 0; bit < PZ_COUNT(names); bit++) {
            queries[i] = formatted("%s%s", queries[i], i >> bit & 1 ? names[bit] : "");
        }
        begin_request(&streams[i], "GET", formatted("%s/events%s", maze, queries[i]), NULL,
                      pz_span_of(""));
        read_events(&streams[i]);
    }
    act(maze, "solve", "");
    for (size_t i = 0; i < PZ_COUNT(streams); i++) {
        const char *event = read_events(&streams[i]);
        const answer *read = look(maze, queries[i]);
        assert_contains(event, read->body);
        assert_int_equal(member(read, "cells") == NULL, i & 1);
        assert_int_equal(member(read, "search.visited_cells") == NULL, i >> 1 & 1);
        assert_int_equal(member(read, "search.path") == NULL, i >> 2 & 1);
        assert_int_equal(member(read, "search.frontier") == NULL, i >> 3 & 1);
        end_request(&streams[i]);
    }
}

static void a_list_may_be_sent_repeated(void **state) {
    const char *tree = create("/quadtrees", "bounds=0&bounds=0&bounds=9&bounds=9");
    act(tree, "insert", "{'points':[[1,1],[5,5]]}");
    const answer *expected = look(tree, "query?box=0,0,2,2");
    assert_member(expected, "total", "1");
    assert_string_equal(look(tree, "query?box=0&box=0&box=2&box=2")->body, expected->body);
    assert_string_equal(look(tree, "query?box=0%2C0&limit=9&b%6Fx=2,2")->body, expected->body);
    assert_problem(look(tree, "query?box=0,0,2,2&box=0"), 422, "invalid", "box", "5 items");
    assert_problem(look(tree, "query?box=0&box=&box=2&box=2"), 422, "invalid", "box", "box[1]");
    assert_problem(post("/mazes", "{'start':[0,0],'start':[1,1]}"), 422, "invalid", "start",
                   "twice");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(a_click_can_answer_with_its_changes_alone),
        server_test(omitting_every_large_member_is_brief),
        server_test(an_unknown_name_is_refused_with_those_that_exist),
        server_test(a_contests_join_takes_the_names_of_its_game),
        server_test(each_stream_lacks_its_own_choice_of_members),
        server_test(a_list_may_be_sent_repeated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
