/* Mazes through the API. */
#include <string.h>

#include "tests/support/client.h"

static bool is_free(const char *grid, size_t at) {
    return at < strlen(grid) && grid[at] == '.';
}

/* A maze from a drawing of free and solid cells, with `/` between rows, and further `members`. */
static const char *maze_of(const char *grid, const char *members) {
    size_t pitch = strcspn(grid, "/") + 1;
    pz_text rows = {0};
    for (size_t at = 0; grid[at]; at++) {
        int sides = is_free(grid, at - pitch) + 2 * is_free(grid, at + pitch) +
                    4 * is_free(grid, at + 1) + 8 * is_free(grid, at - 1);
        pz_text_add(&rows, grid[at] == '/' ? "','" : formatted("%x", grid[at] == '.' ? sides : 0));
    }
    const char *body = formatted("{'cells':['%s']%s%s}", rows.data, *members ? "," : "", members);
    pz_text_free(&rows);
    return create("/mazes", body);
}

static double solved_length(const char *maze) {
    return number_at(act(maze, "solve", "{}"), "search.length");
}

static void a_maze_is_35_by_25_from_corner_to_corner_by_default(void **state) {
    const answer *reply = post("/mazes", "{}");
    assert_member(reply, "width", "35");
    assert_member(reply, "height", "25");
    assert_member(reply, "start", "[0,0]");
    assert_member(reply, "goals", "[[34,24]]");
    assert_member(reply, "generator", "'backtracker'");
    assert_member(reply, "status", "'playing'");
    assert_member(reply, "search", "null");
    const answer *again = post("/mazes", formatted("{'seed':'%s'}", string_at(reply, "seed")));
    assert_string_equal(rows_at(again, "cells"), rows_at(reply, "cells"));
}

static void a_seed_gives_the_same_maze_in_every_release(void **state) {
    const answer *reply = post("/mazes", "{'width':8,'height':4,'seed':'lecture'}");
    assert_string_equal(rows_at(reply, "cells"), "6824ea68/3696937a/334da313/5dcc95c9");
}

static void loops_of_1_leaves_no_dead_end(void **state) {
    const answer *reply = post("/mazes", "{'width':2,'height':2,'generator':'Prim','loops':1}");
    assert_member(reply, "generator", "'prim'");
    assert_string_equal(rows_at(reply, "cells"), "6a/59");
}

static void given_cells_come_back_with_no_generator(void **state) {
    const answer *reply = post("/mazes", "{'cells':['6C8','5c8'],'goals':[[2,0],[2,1],[2,0]]}");
    assert_string_equal(rows_at(reply, "cells"), "6c8/5c8");
    assert_member(reply, "goals", "[[2,0],[2,1]]");
    assert_member(reply, "generator", "null");
    assert_member(reply, "seed", "null");
}

static void a_bad_maze_is_refused_with_its_cause(void **state) {
    static const char *const cases[][3] = {
        {"{'width':0}", "width", "2000"},
        {"{'height':2001}", "height", "2000"},
        {"{'generator':'magic'}", "generator", "backtracker"},
        {"{'loops':1.5}", "loops", "1"},
        {"{'loops':-0.1}", "loops", "0"},
        {"{'cells':['48'],'loops':0.5}", "loops", "leave out"},
        {"{'cells':[]}", "cells", "cells"},
        {"{'cells':['']}", "cells", "row 0 has 0 cells"},
        {"{'cells':['48','0']}", "cells", "row 1 is 1 wide; make it 2, like row 0"},
        {"{'cells':['4g']}", "cells", "[1, 0] is not a hex digit"},
        {"{'cells':['40']}", "cells", "[1, 0] is closed to the west"},
        {"{'cells':['0','1']}", "cells", "[0, 0] is closed to the south"},
        {"{'cells':['4c']}", "cells", "east, which leads out"},
        {"{'cells':['1']}", "cells", "north, which leads out"},
        {"{'cells':['48'],'width':2}", "width", "leave out"},
        {"{'cells':['48'],'seed':'a'}", "seed", "leave out"},
        {"{'start':[35,0]}", "start", "x from 0 to 34"},
        {"{'start':[0,-1]}", "start", "[0, -1]"},
        {"{'start':[1]}", "start", "start"},
        {"{'goals':[]}", "goals", "goals"},
        {"{'width':5,'height':2,'goals':[[4,0],[0,4]]}", "goals", "[0, 4]"},
    };
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        assert_problem(post("/mazes", cases[i][0]), 422, "invalid", cases[i][1], cases[i][2]);
    }
}

static void bfs_finds_the_shortest_path(void **state) {
    assert_int_equal(
        solved_length(maze_of(".#.../..##./...../.#.#./#....", "'start':[2,0],'goals':[[3,4]]")),
        7);
    assert_int_equal(solved_length(maze_of("...#./##...", "'goals':[[4,0]]")), 6);
    assert_int_equal(solved_length(maze_of(".../.../...", "'goals':[[1,1]]")), 2);
}

static void astar_finds_the_shortest_path(void **state) {
    const char *maze = maze_of(".#.../..##./...../.#.#./#....", "'start':[2,0],'goals':[[3,4]]");
    assert_member(act(maze, "solve", "{'algorithm':'astar'}"), "search.length", "7");
}

static void greedy_lists_its_frontier_nearest_first(void **state) {
    const char *maze = maze_of(".../.../...", "'start':[1,1],'goals':[[0,2]]");
    assert_member(act(maze, "step", "{'algorithm':'greedy','count':6}"), "search.frontier",
                  "[[1,2],[0,1],[1,0],[2,1]]");
}

static void the_wall_follower_gives_up_on_a_goal_away_from_its_wall(void **state) {
    const char *maze = maze_of(".../.../...", "'goals':[[1,1]]");
    assert_member(
        act(maze, "solve", "{'algorithm':'wall-follower'}"), "search",
        "{'algorithm':'wall-follower','status':'gave_up','steps':15,'visited':8,"
        "'length':null,'visited_cells':['111','101','111'],'path':[],'frontier':[[0,0]]}");
}

static void a_finished_search_stays_as_it_is(void **state) {
    const char *maze = maze_of("...", "");
    assert_int_equal(solved_length(maze), 2);
    assert_int_equal(solved_length(maze), 2);
    const answer *reply = act(maze, "step", "{'algorithm':'bfs'}");
    assert_member(reply, "operations", "[]");
    assert_member(reply, "version", "1");
}

static void a_start_on_the_goal_is_solved_with_length_0(void **state) {
    const char *maze = maze_of("...", "'start':[2,0]");
    assert_int_equal(solved_length(maze), 0);
    const answer *reply = act(maze, "solve", "{'algorithm':'dfs'}");
    assert_member(reply, "search.length", "0");
    assert_member(reply, "search.path", "[[2,0]]");
    assert_member(reply, "status", "'won'");
}

static void an_unsolvable_maze_is_an_answer_and_no_error(void **state) {
    const answer *reply = act(maze_of(".#.", ""), "solve", "{}");
    assert_status(reply, 200);
    assert_member(reply, "search",
                  "{'algorithm':'bfs','status':'unsolvable','steps':2,'visited':1,'length':null,"
                  "'visited_cells':['100'],'path':[],'frontier':[]}");
}

static void a_step_lists_its_operations_with_the_path_and_frontier(void **state) {
    const char *maze = maze_of(".../.#.", "");
    const answer *reply = act(maze, "step", "{'count':4}");
    assert_member(reply, "operations",
                  "[{'op':'enqueue','cell':[0,0]},{'op':'dequeue','cell':[0,0]},"
                  "{'op':'enqueue','cell':[0,1]},{'op':'enqueue','cell':[1,0]}]");
    assert_member(reply, "search.path", "[[0,0],[1,0]]");
    assert_member(reply, "search.frontier", "[[0,1],[1,0]]");
    assert_string_equal(rows_at(reply, "search.visited_cells"), "110/100");
}

static void another_algorithm_starts_anew_and_none_goes_on(void **state) {
    const char *maze = maze_of(".../.#.", "");
    act(maze, "solve", "{}");
    assert_member(act(maze, "step", "{'algorithm':'DFS','count':2}"), "search.steps", "2");
    assert_member(act(maze, "step", "{}"), "operations", "[{'op':'pop','cell':[0,1]}]");
    const answer *reply = act(maze, "step", "{'count':100}");
    assert_member(reply, "search.steps", "6");
    assert_member(reply, "operations.2", "{'op':'push','cell':[2,1]}");
    assert_null(member(reply, "operations.3"));
    assert_problem(act(maze, "step", "{'algorithm':'best'}"), 422, "invalid", "algorithm", "bfs");
    assert_problem(act(maze, "step", "{'count':100001}"), 422, "invalid", "count", "100000");
}

static void brief_leaves_out_all_that_grows_with_the_maze(void **state) {
    const answer *reply = act(maze_of("...", ""), "step?brief=true", "{'count':6}");
    assert_null(member(reply, "cells"));
    assert_null(member(reply, "operations"));
    assert_member(reply, "search",
                  "{'algorithm':'bfs','status':'solved','steps':6,'visited':3,'length':2}");
}

static void the_player_stops_at_a_goal(void **state) {
    const char *maze = maze_of(".../.#.", "");
    assert_member(act(maze, "move", "{'directions':'sn'}"), "moves", "2");
    const answer *reply = act(maze, "move", "{'directions':'EESSW'}");
    assert_member(reply, "player", "[2,1]");
    assert_member(reply, "moves", "5");
    assert_member(reply, "status", "'won'");
    assert_problem(act(maze, "move", "{'directions':'N'}"), 409, "game_over", NULL, "reset");
}

static void a_refused_walk_moves_nothing(void **state) {
    const char *maze = maze_of(".../.#.", "");
    assert_problem(act(maze, "move", "{'directions':'ES'}"), 422, "blocked", "directions",
                   "move 2 goes south from [1, 0]");
    assert_problem(act(maze, "move", "{'directions':'EESX'}"), 422, "invalid", "directions",
                   "character 4");
    const answer *reply = act(maze, "move", "{'directions':''}");
    assert_member(reply, "player", "[0,0]");
    assert_member(reply, "version", "0");
}

static void reset_clears_the_search_and_returns_the_player(void **state) {
    const char *maze = maze_of("...", "'start':[1,0]");
    assert_member(act(maze, "reset", "{}"), "version", "0");
    act(maze, "solve", "{}");
    act(maze, "move", "{'directions':'W'}");
    const answer *reply = act(maze, "reset", "{}");
    assert_member(reply, "search", "null");
    assert_member(reply, "player", "[1,0]");
    assert_member(reply, "moves", "0");
}

static void exits_are_the_open_sides_of_a_cell(void **state) {
    const char *maze = maze_of(".../.#.", "");
    assert_member(look(maze, "exits?x=0&y=0"), "mask", "6");
    assert_member(look(maze, "exits?x=0&y=0"), "directions", "'SE'");
    assert_member(look(maze, "exits?x=1&y=1"), "directions", "''");
    assert_problem(look(maze, "exits?x=-1&y=0"), 422, "invalid", "x", "0 to 2");
    assert_problem(look(maze, "exits?x=0&y=2"), 422, "invalid", "y", "0 to 1");
}

static void assert_same_game(const answer *one, const answer *other) {
    static const char *const names[] = {"cells", "seed", "player", "moves", "search"};
    for (size_t i = 0; i < PZ_COUNT(names); i++) {
        assert_true(cJSON_Compare(member(one, names[i]), member(other, names[i]), true));
    }
}

static void old_versions_and_undo_give_the_game_as_it_was(void **state) {
    static const char *const moves[][2] = {
        {"step", "{'count':5}"},         {"solve", "{}"},
        {"step", "{'algorithm':'dfs'}"}, {"move", "{'directions':'E'}"},
        {"step", "{'algorithm':'bfs'}"}, {"reset", "{}"},
        {"step", "{'count':999}"},
    };
    const char *maze = maze_of("..../.#../....", "");
    const answer *versions[PZ_COUNT(moves) + 1] = {get(maze)};
    for (size_t i = 0; i < PZ_COUNT(moves); i++) {
        versions[i + 1] = act(maze, moves[i][0], moves[i][1]);
    }
    for (size_t left = PZ_COUNT(moves); left > 0; left--) {
        assert_same_game(get(formatted("%s?version=%zu", maze, left)), versions[left]);
        assert_same_game(act(maze, "undo", "{}"), versions[left - 1]);
    }
}

static void text_shows_the_walls_the_search_and_the_operations(void **state) {
    const answer *reply = act(maze_of("..../.#../....", ""), "step?format=text", "{'count':8}");
    assert_contains(reply->body, "       0   1   2   3\n"
                                 "     +---+---+---+---+\n"
                                 "   0 | @   *   *     |\n"
                                 "     +   +---+   +   +\n"
                                 "   1 | . |   |       |\n"
                                 "     +   +---+   +   +\n"
                                 "   2 | o           G |\n"
                                 "     +---+---+---+---+\n");
    assert_contains(reply->body, "bfs running: 8 steps, 5 visited, 2 in the frontier\n");
    assert_contains(reply->body, "dequeue [1, 0]\nenqueue [2, 0]\n");
}

static void a_picture_names_what_it_shows(void **state) {
    const char *maze = maze_of("...", "");
    assert_lacks(get(formatted("%s?format=svg", maze))->body, "frontier");
    const answer *reply = act(maze, "solve?format=svg", "{}");
    assert_contains(reply->body, ">frontier<");
    assert_contains(reply->body, ">bfs solved: 6 steps, 3 visited, length 2<");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(a_maze_is_35_by_25_from_corner_to_corner_by_default),
        server_test(a_seed_gives_the_same_maze_in_every_release),
        server_test(loops_of_1_leaves_no_dead_end),
        server_test(given_cells_come_back_with_no_generator),
        server_test(a_bad_maze_is_refused_with_its_cause),
        server_test(bfs_finds_the_shortest_path),
        server_test(astar_finds_the_shortest_path),
        server_test(greedy_lists_its_frontier_nearest_first),
        server_test(the_wall_follower_gives_up_on_a_goal_away_from_its_wall),
        server_test(a_finished_search_stays_as_it_is),
        server_test(a_start_on_the_goal_is_solved_with_length_0),
        server_test(an_unsolvable_maze_is_an_answer_and_no_error),
        server_test(a_step_lists_its_operations_with_the_path_and_frontier),
        server_test(another_algorithm_starts_anew_and_none_goes_on),
        server_test(brief_leaves_out_all_that_grows_with_the_maze),
        server_test(the_player_stops_at_a_goal),
        server_test(a_refused_walk_moves_nothing),
        server_test(reset_clears_the_search_and_returns_the_player),
        server_test(exits_are_the_open_sides_of_a_cell),
        server_test(old_versions_and_undo_give_the_game_as_it_was),
        server_test(text_shows_the_walls_the_search_and_the_operations),
        server_test(a_picture_names_what_it_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
