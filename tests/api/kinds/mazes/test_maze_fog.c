/* Mazes in fog through the API. */
#include "tests/support/client.h"

/* +---+---+---+
 * | S         |
 * +---+---+   +
 * | G         |
 * +---+---+---+ */
static const char *hairpin(void) {
    return create("/mazes", "{'cells':['4ca','4c9'],'goals':[[0,1]],'fog':true}");
}

static const answer *walk(const char *maze, const char *directions) {
    return act(maze, "move", formatted("{'directions':'%s'}", directions));
}

static void only_the_cells_where_the_player_has_stood_show(void **state) {
    const char *maze = hairpin();
    assert_member(get(maze), "fog", "true");
    assert_member(get(maze), "cells", "['4?\?','?\?\?']");
    assert_member(walk(maze, "EEWW"), "cells", "['4ca','?\?\?']");
    assert_member(look(maze, "exits?x=2&y=0"), "directions", "'SW'");
    assert_problem(look(maze, "exits?x=2&y=1"), 409, "hidden", NULL, "has not stood");
    assert_member(get(formatted("%s?version=0", maze)), "cells", "['4?\?','?\?\?']");
}

static void a_wall_keeps_the_steps_before_it_and_counts_a_bump(void **state) {
    const char *maze = hairpin();
    const answer *reply = walk(maze, "ESE");
    assert_member(reply, "player", "[1,0]");
    assert_member(reply, "moves", "1");
    assert_member(reply, "bumps", "1");
    assert_member(reply, "bumped", "true");
    assert_member(reply, "exits", "'EW'");
    reply = walk(maze, "N");
    assert_member(reply, "version", "2");
    assert_member(reply, "bumps", "2");
    assert_member(walk(maze, "e"), "bumped", "false");
    reply = walk(maze, "");
    assert_member(reply, "version", "3");
    assert_member(reply, "exits", "'SW'");
    assert_problem(walk(maze, "Nx"), 422, "invalid", "directions", "character 2");
    reply = walk(maze, "SWWW");
    assert_member(reply, "status", "'won'");
    assert_member(reply, "bumped", "false");
}

static void text_draws_only_the_walls_beside_seen_cells(void **state) {
    assert_contains(act(hairpin(), "move?format=text", "{'directions':'N'}")->body,
                    "       0   1   2\n"
                    "     +---+---+---+\n"
                    "   0 | @   ?   ? |\n"
                    "     +---+   +   +\n"
                    "   1 | G   ?   ? |\n"
                    "     +---+---+---+\n"
                    "@ player  S start  G goal  ? unseen\n"
                    "3x2 maze, playing: player at [0, 0] after 0 moves and 1 bump\n"
                    "bumped into a wall; open sides: E\n");
}

static void what_would_show_the_maze_is_hidden_until_it_is_won(void **state) {
    static const char *const actions[] = {"undo", "step", "solve", "reset"};
    static const char *const files[] = {"map", "num", "maz"};
    const char *maze = hairpin();
    walk(maze, "E");
    for (size_t i = 0; i < PZ_COUNT(actions); i++) {
        assert_problem(act(maze, actions[i], "{}"), 409, "hidden", NULL, "until it is won");
    }
    for (size_t i = 0; i < PZ_COUNT(files); i++) {
        assert_problem(get(formatted("%s?format=%s", maze, files[i])), 409, "hidden", "format",
                       "fog");
        assert_status(post(formatted("/mazes?format=%s", files[i]), "{'fog':true}"), 409);
    }
    assert_status(act(maze, "move?format=map", "{'directions':'ESWW'}"), 409);
    assert_member(walk(maze, "ESWW"), "version", "2");
    for (size_t i = 0; i < PZ_COUNT(actions); i++) {
        assert_member(act(maze, actions[i], "{}"), "cells", "['4ca','4c9']");
    }
    assert_status(get(formatted("%s?format=map", maze)), 200);
}

static void a_win_shows_the_seed_and_the_cells_that_were_never_seen(void **state) {
    const char *maze = create("/mazes", "{'width':3,'height':1,'goals':[[1,0]],'seed':'sesame',"
                                        "'fog':true}");
    assert_member(get(maze), "seed", "null");
    assert_lacks(look(maze, "history")->body, "sesame");
    const answer *won = walk(maze, "E");
    assert_member(won, "seed", "'sesame'");
    assert_member(won, "cells", "['4c8']");
    assert_member(post("/mazes", "{'width':2,'height':1,'goals':[[0,0]],'fog':true}"), "cells",
                  "['48']");
}

static void the_clock_runs_from_the_first_move_to_the_latest(void **state) {
    const char *maze = create("/mazes", "{'cells':['4cc8']}");
    pass_time(500);
    const answer *reply = walk(maze, "E");
    assert_member(reply, "elapsed_ms", "0");
    assert_member(reply, "fog", "false");
    assert_member(reply, "bumps", "0");
    pass_time(30);
    assert_member(walk(maze, "EE"), "elapsed_ms", "30");
    pass_time(500);
    assert_member(act(maze, "solve", "{}"), "elapsed_ms", "30");
    assert_member(act(maze, "reset", "{}"), "elapsed_ms", "0");
    assert_member(walk(maze, "E"), "elapsed_ms", "0");

    maze = hairpin();
    walk(maze, "N");
    pass_time(7);
    assert_member(walk(maze, "E"), "elapsed_ms", "7");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(only_the_cells_where_the_player_has_stood_show),
        server_test(a_wall_keeps_the_steps_before_it_and_counts_a_bump),
        server_test(text_draws_only_the_walls_beside_seen_cells),
        server_test(what_would_show_the_maze_is_hidden_until_it_is_won),
        server_test(a_win_shows_the_seed_and_the_cells_that_were_never_seen),
        server_test(the_clock_runs_from_the_first_move_to_the_latest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
