/* Maze files, in and out. */
#include <string.h>

#include "core/base/rng.h"
#include "core/formats/lines.h"
#include "tests/support/direct.h"

#define WALL "+---+---+\n"
/* Two by two, with one inner wall: in the top row. */
#define MAP WALL "|   |   |\n+   +   +\n|       |\n" WALL
#define NUM "0 0 0 0 1 1\n0 1 1 1 0 1\n1 0 0 1 1 0\n1 1 1 1 0 1\n"
#define OCTILE "type octile\nheight 2\nwidth 3\nmap\n"

static const answer *import(const char *query, pz_span file) {
    return ask("POST", formatted("/mazes/import?%s", query), NULL, file);
}

static const answer *import_text(const char *query, const char *file) {
    return import(query, pz_span_of(file));
}

static const char *path_of(const answer *created) {
    assert_status(created, 201);
    return header_of(created, "Location");
}

static const char *cells_of(const answer *created) {
    assert_status(created, 201);
    return rows_at(created, "cells");
}

static const answer *solved(const answer *created, const char *algorithm) {
    return act(path_of(created), "solve", formatted("algorithm=%s", algorithm));
}

static void every_way_to_write_a_maze_gives_that_maze(void **state) {
    const pz_span files[] = {
        BYTES(MAP),
        BYTES("Caf\xE9 final\n-----\n\n" MAP "\nover in 2017\nby a mouse"),
        BYTES("\xEF\xBB\xBFo---o---o\r\n|   |   |  \r\n\r\no   o   o\r\n|       |\r\no---o---o"),
        BYTES("o-o-o\n| | |\no o o\n|   |\no-o-o\n\n"),
        BYTES("+--+--+\n\t|  |  |\n\t+  +  +\n\t|     |\n\t+--+--+"),
        BYTES("  +   +---+\n      |\n  +   +   +\n  |\n  +---+   +\n"),
        BYTES(NUM),
        BYTES("2017 final\n2 2\nX Y N E S W\n" NUM "the end"),
        BYTES("1;1;1;1;0;1\r0,1,1,1,0,1\r;;;;;\r# bottom\r 1\t0\t0\t1\t1\t0\r0  0 0 0 1 1"),
    };
    for (size_t i = 0; i < PZ_COUNT(files); i++) {
        const answer *reply = import("", files[i]);
        assert_string_equal(cells_of(reply), "22/59");
        assert_member(reply, "start", "[0,1]");
        assert_member(reply, "goals", "[[0,0],[1,0],[0,1],[1,1]]");
    }
}

static void a_wall_on_one_side_closes_a_passage(void **state) {
    const char *const files[] = {"0 0 0 0 0 0\n0 1 0 1 0 0\n1 0 0 0 0 0\n1 1 0 0 0 0\n",
                                 "0 0 0 0 0 0\n0 1 0 0 0 0\n1 0 0 0 0 0\n1 1 0 0 0 1\n"};
    for (size_t i = 0; i < PZ_COUNT(files); i++) {
        assert_problem(import_text("", files[i]), 422, "invalid", NULL, "or ?from=num");
        assert_string_equal(cells_of(import_text("from=num", files[i])), "22/59");
    }
}

static void spaces_in_a_grid_are_cells_unless_they_are_a_margin(void **state) {
    const char *const cases[][2] = {
        {".#.\n...\n", "202/5c9"},
        {"My maze\n\n  .#.  \r\n\r\n\t...\nthe end", "202/5c9"},
        {" # \n   \n", "202/5c9"},
        {"S#\n  G", "202/5c9"},
        {" #.\n.. \n", "202/5c9"},
        {"S #\n\n# G\n", "6a0/5fa/059"},
        {"####\n#a b\n####\n", "0000/04c8/0000"},
        {"  ####  \n\n  #\n  ####\n  \n", "0000/04c8/0000"},
    };
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        assert_string_equal(cells_of(import_text("", cases[i][0])), cases[i][1]);
    }
}

static void the_query_beats_the_markers_and_they_beat_the_defaults(void **state) {
    const char *const cases[][4] = {
        {"", WALL "| G   S |\n" WALL, "[1,0]", "[[0,0]]"},
        {"", WALL "|    SG |\n" WALL, "[1,0]", "[[1,0]]"},
        {"start=0,0&goals=1,0,0,0", WALL "| G   S |\n" WALL, "[0,0]", "[[1,0],[0,0]]"},
        {"", "#..\n..#\n", "[1,0]", "[[1,1]]"},
        {"", "B.G\n.A.\n", "[1,1]", "[[0,0],[2,0]]"},
        {"goals=1,0", NUM, "[0,1]", "[[1,0]]"},
    };
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        const answer *reply = import_text(cases[i][0], cases[i][1]);
        assert_member(reply, "start", cases[i][2]);
        assert_member(reply, "goals", cases[i][3]);
    }
    assert_problem(import_text("start=0,0", "#.."), 422, "invalid", "start", "start is solid");
    assert_problem(import_text("goals=1,0,0,0", "#.."), 422, "invalid", "goals", "goal is solid");
    assert_problem(import_text("goals=0,4", "...#.\n##..."), 422, "invalid", "goals", "[0, 4]");
}

static void grids_give_their_known_answers(void **state) {
    const char *const five = ".#...\n..##.\n.....\n.#.#.\n#....\n";
    const char *const cases[][5] = {
        {"...", "", "bfs", "'solved'", "2"},
        {five, "start=2,0&goals=3,4", "bfs", "'solved'", "7"},
        {five, "start=2,0&goals=3,4", "astar", "'solved'", "7"},
        {"...#.\n##...", "goals=4,0", "bfs", "'solved'", "6"},
        {"...", "start=2,0", "bfs", "'solved'", "0"},
        {"...\n...\n...", "goals=1,1", "bfs", "'solved'", "2"},
        {"...\n...\n...", "goals=1,1", "wall-follower", "'gave_up'", "null"},
        {".#.", "", "bfs", "'unsolvable'", "null"},
    };
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        const answer *created = import_text(cases[i][1], cases[i][0]);
        for (int turn = 0; turn < 2; turn++) {
            const answer *reply = solved(created, cases[i][2]);
            assert_member(reply, "search.status", cases[i][3]);
            assert_member(reply, "search.length", cases[i][4]);
        }
    }
}

/* The size, the start, the goals and the shortest path's length. */
static void assert_maze(const answer *created, const char *const *expected) {
    assert_status(created, 201);
    const char *const members[] = {"width", "height", "start", "goals"};
    for (size_t i = 0; i < PZ_COUNT(members); i++) {
        assert_member(created, members[i], expected[i]);
    }
    assert_member(solved(created, "bfs"), "search.length", expected[PZ_COUNT(members)]);
}

static void any_frame_with_any_separator_gives_the_same_maze(void **state) {
    const char *const walls[] = {"#", "%", "@", "*", "X", "█", "+", "O", "-"};
    const char *const separators[] = {"", " ", "  ", ",", ", ", ";", "\t"};
    const char *const titles[] = {"", "5 5\n", "Maze #1, by Ann\n=====\n"};
    for (size_t i = 0; i < PZ_COUNT(walls) * PZ_COUNT(separators); i++) {
        const char *file = titles[i % PZ_COUNT(titles)];
        const char *drawn =
            i % 2 ? "#####/#S..#/###.#/#E..#/#####/" : "#####/#S  #/### #/#F  #/#####/";
        for (const char *at = drawn; *at; at++) {
            const char *cell = *at == '#' ? walls[i / PZ_COUNT(separators)] : formatted("%c", *at);
            bool ends_row = at[1] == '/';
            file = formatted("%s%s%s", file, cell,
                             ends_row ? "\n" : separators[i % PZ_COUNT(separators)]);
            at += ends_row;
        }
        assert_maze(import_text("", file), (const char *[]){"5", "5", "[1,1]", "[[1,3]]", "6"});
    }
}

static void other_peoples_mazes_are_read_as_they_meant_them(void **state) {
    const char *const cases[][7] = {
        {"", "S . .\n# # #\n. . G\n", "3", "3", "[0,0]", "[[2,2]]", "null"},
        {"free=%20", "S . .\n# # #\n. . G\n", "5", "3", "[0,0]", "[[4,2]]", "6"},
        {"", "+---+---+---+\n| S     | E |\n+---+   +   +\n|           |\n+---+---+---+\n", "3",
         "2", "[0,0]", "[[2,0]]", "4"},
        {"wall=%23", "+-+-+\n|S|G|\n+-+-+\n", "2", "1", "[0,0]", "[[1,0]]", "null"},
        {"", "+-+-+-+\n|S G E|\n+-+-+-+\n", "3", "1", "[0,0]", "[[1,0]]", "1"},
        {"start_mark=x&goal_mark=S", "+-+-+-+\n|S G x|\n+-+-+-+\n", "3", "1", "[2,0]", "[[0,0]]",
         "2"},
        {"", "+-+ +\n| | |\n+ + +\n|   |\n+ +-+\n", "2", "2", "[1,0]", "[[0,1]]", "2"},
        {"", "+-+-+\n| |\n+ + +\n    |\n+-+-+\n", "2", "2", "[1,0]", "[[0,1]]", "2"},
        {"", "%%%%%\n%P  %\n%%% %\n%.  %\n%%%%%\n", "5", "5", "[1,1]", "[[1,3]]", "6"},
        {"", "%%%%%%\n%.oPG%\n%%%%.%\n%%%%%%\n", "6", "4", "[3,1]", "[[1,1],[4,2]]", "2"},
        {"goals=2,0", (OCTILE ".@.\n...\n"), "3", "2", "[0,0]", "[[2,0]]", "4"},
        {"", (OCTILE "TGO\nWS.\n"), "3", "2", "[1,0]", "[[2,1]]", "2"},
        {"free=W", (OCTILE ".W.\nTT.\n"), "3", "2", "[0,0]", "[[2,1]]", "3"},
        {"wall=1", "My maze\n0100\n0000\n", "4", "2", "[0,0]", "[[3,1]]", "4"},
        {"wall=1", "2 3\n010\n000\n", "3", "2", "[0,0]", "[[2,1]]", "3"},
        {"wall=1", "3\n010\n000\n110\n", "3", "3", "[0,0]", "[[2,2]]", "4"},
        {"wall=1", "10\n00\n", "2", "2", "[1,0]", "[[1,1]]", "1"},
        {"wall=1", "3 2\n0 1\n0 1\n0 0\n", "2", "3", "[0,0]", "[[1,2]]", "3"},
        {"", "3\n.#.\n...\n##.\n", "3", "3", "[0,0]", "[[2,2]]", "4"},
        {"", "3 4\n1 1\n3 4\n.#..\n....\n##..\n", "4", "3", "[0,0]", "[[3,2]]", "5"},
        {"wall=*", "3 3\n0 0\n2 2\n * \n   \n** \n", "3", "3", "[0,0]", "[[2,2]]", "4"},
        {"", "3 3\n9 9\nS#.\n...\n##G\n", "3", "3", "[0,0]", "[[2,2]]", "4"},
        {"wall=1&start_mark=2&goal_mark=3", "[[3, 1, 2],\n [0, 0, 0]]\n", "3", "2", "[2,0]",
         "[[0,0]]", "4"},
        {"", "*****\n* A *\n*****\nS.\n#G\n", "2", "2", "[0,0]", "[[1,1]]", "2"},
        {"", "S#.\n..G\n   \n", "3", "2", "[0,0]", "[[2,1]]", "3"},
        {"", "   \nS#.\n..G\n", "3", "2", "[0,0]", "[[2,1]]", "3"},
        {"", "S#\n G\n \n", "2", "2", "[0,0]", "[[1,1]]", "2"},
        {"", "####\n#SG#\n####\n    \n", "4", "3", "[1,1]", "[[2,1]]", "1"},
    };
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        assert_maze(import_text(cases[i][0], cases[i][1]), cases[i] + 2);
    }
}

static void following_a_refusals_advice_imports_the_file(void **state) {
    const char *const cases[][5] = {
        /* the file, the first query, the advice, the second query and the cells */
        {"0 1 0 0 0 0\n0 0 0 1 1 0\n1 1 1 1 1 1\n1 1 1 1 1 1\n", "", "which digit", "wall=1",
         "206cca/5c9001/000000/000000"},
        {"010\n000\n", "", "?wall=1", "wall=1", "202/5c9"},
        {"1,0,1\n1,1,1\n", "", "?wall=0", "wall=0", "202/5c9"},
        {"-X-\n---\n", "", "?wall=", "wall=X", "202/5c9"},
        {".#.\n..~\n", "", "?free=", "free=~", "202/5c9"},
        {"...\nXX.\n", "", "?wall=", "wall=X", "4ca/001"},
        {"P#.\n...\n", "", "?start_mark=", "start_mark=P", "202/5c9"},
        {"E#F\n...\n", "", "?goal_mark=", "start_mark=E&goal_mark=F", "202/5c9"},
        {"3 3\n0 2\n0 0\n.#.\n...\n###\n", "", "line 2 may give the start", "start=2,0&goals=0,0",
         "202/5c9/000"},
        {"3 3\n0 0\n0 2\n.#.\n...\n###\n", "", "line 3 may give the goal", "goals=2,0",
         "202/5c9/000"},
        {"Two\n010\n000\n", "wall=1", "?free=", "wall=1&free=0", "202/5c9"},
    };
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        assert_problem(import_text(cases[i][1], cases[i][0]), 422, "invalid", NULL, cases[i][2]);
        assert_string_equal(cells_of(import_text(cases[i][3], cases[i][0])), cases[i][4]);
    }
}

static void a_movingai_map_of_a_million_cells_is_solved(void **state) {
    enum { SIDE = 1024 };
    pz_text file = {0};
    pz_text_printf(&file, "type octile\nheight %d\nwidth %d\nmap\n", SIDE, SIDE);
    /* One corridor, which winds through every second row. */
    for (int y = 0; y < SIDE; y++) {
        pz_text_add_char(&file, y % 4 == 1 ? '@' : '.');
        pz_text_repeat(&file, y % 2 ? 'T' : '.', SIDE - 2);
        pz_text_add(&file, y % 4 == 3 ? "@\n" : ".\n");
    }
    const answer *created = import("brief=true", pz_text_span(&file));
    pz_text_free(&file);
    assert_member(act(path_of(created), "solve?brief=true", "algorithm=bfs"), "search.length",
                  formatted("%d", SIDE / 2 * (SIDE + 1) - 1));
}

static void a_bad_file_is_refused_with_its_place(void **state) {
    const char *const cases[][3] = {
        {"", WALL "|    |  |\n" WALL, "line 2 does not line up"},
        {"", WALL "|       |   |\n" WALL, "line 2 does not line up"},
        {"", WALL "|\t|\n" WALL, "line 2 has a tab"},
        {"", WALL "|       |\n+---+\n", "line 3 should be a line of posts"},
        {"", WALL "|       |\n", "line 2 is out of turn"},
        {"", MAP "\n" MAP, "line 7 is out of turn"},
        {"", "|       |\n" MAP, "line 1 has no top wall"},
        {"", "+-+-+-+\n|     |\n+ + + +\n", "line 3 without a bottom wall"},
        {"", WALL "| S   S |\n" WALL, "line 2 marks a second start"},
        {"from=num", NUM "0 0 1 1 1 1\n", "line 5 lists the cell 0 0 again"},
        {"", NUM "2 0 1 1 1 1\n", "line 5 without 2 1"},
        {"", NUM "2 0 1 1 1\n", "line 5 is not a cell"},
        {"", "-1 0 1 1 1 1\n" NUM, "line 1 is not a cell"},
        {"", "0 0 1 2 1 1\n", "line 1: E must be"},
        {"", "0 99999999999 1 1 1 1\n", "line 1 makes the maze too high"},
        {"", "..x.\n....\n", "line 1, column 3"},
        {"", "...\nsome words\n...\n", "line 2, column 2"},
        {"", "  ###\nhi\n  # #\n  ###\n", "line 2, column 1"},
        {"", "...\n..\n", "line 2 is not as long"},
        {"", OCTILE ".@.\n", "after 1 of its 2 rows"},
        {"", OCTILE ".@.\n..\n", "line 6 has 2 cells"},
        {"", OCTILE ".@.\n...\n...\n", "line 7 is past the height"},
        {"", "type octile\nheight 1\nwidth 2001\nmap\n", "too wide"},
        {"wall=1", "1,0\n10,1\n", "line 2, column 2 is a second character"},
        {"wall=xo&free=o", "xo\nox\n", "wall and free both have"},
        {"", "##\n##\n", "every cell is solid"},
        {"from=grid", "words only", "line 1 is not a row"},
        {"from=maz", NUM, "use from=num"},
        {"from=maz", "\1\2", "exactly 256 bytes"},
        {"from=maz", formatted("%256s", ""), "byte 0 is 32"},
        {"from=grid", formatted("S%2000s", "G"), "line 1 makes the maze too wide"},
    };
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        assert_problem(import_text(cases[i][0], cases[i][1]), 422, "invalid", NULL, cases[i][2]);
    }
}

static void a_grid_that_may_have_lost_its_line_ends_is_refused(void **state) {
    const char *form = "Content-Type: application/x-www-form-urlencoded\n";
    assert_problem(ask("POST", "/mazes/import", form, BYTES(".#....")), 422, "invalid", NULL,
                   "--data-binary");
    assert_status(ask("POST", "/mazes/import", form, BYTES(".#....\n")), 201);
    assert_status(ask("POST", "/mazes/import", form, BYTES(".#.")), 201);
}

static const answer *exported_and_imported(const char *maze, const char *format) {
    const answer *file = look(maze, formatted("?format=%s", format));
    assert_status(file, 200);
    return import("", (pz_span){file->body, file->size});
}

static void a_picture_is_not_taken_for_a_map(void **state) {
    const char *maze = path_of(post("/mazes", "{'width':2000,'height':1}"));
    assert_problem(exported_and_imported(maze, "text"), 422, "invalid", NULL, "format=map");
    assert_member(exported_and_imported(maze, "map"), "width", "2000");
}

static void an_export_imports_as_the_same_walls(void **state) {
    pz_rng rng = pz_rng_from_key(&(pz_key){0});
    for (int round = 0; round < 100; round++) {
        bool fits_maz = round % 4 == 0;
        int width = fits_maz ? 16 : 1 + (int)pz_rng_below(&rng, 12);
        int height = fits_maz ? 16 : 1 + (int)pz_rng_below(&rng, 12);
        const answer *made =
            post("/mazes", formatted("{'width':%d,'height':%d,'seed':'%d'}", width, height, round));
        const char *maze = path_of(made);
        const answer *from_map = exported_and_imported(maze, "map");
        assert_string_equal(cells_of(from_map), cells_of(made));
        assert_member(from_map, "start", "[0,0]");
        assert_member(from_map, "goals", formatted("[[%d,%d]]", width - 1, height - 1));
        assert_string_equal(cells_of(exported_and_imported(maze, "num")), cells_of(made));
        if (fits_maz) {
            assert_string_equal(cells_of(exported_and_imported(maze, "maz")), cells_of(made));
        } else {
            assert_problem(look(maze, "?format=maz"), 422, "invalid", "format", "16 by 16");
        }
    }
}

static int passages_of(const answer *created) {
    int ends = 0;
    for (const char *digit = cells_of(created); *digit; digit++) {
        for (int sides = pz_hex_value(*digit); sides > 0; sides >>= 1) {
            ends += sides & 1;
        }
    }
    return ends / 2;
}

static const char *next_column(pz_span *row) {
    pz_span column = pz_span_cut(row, '\t');
    return formatted("%.*s", (int)column.size, column.data);
}

static void check_published(pz_span row) {
    pz_span file = test_data(formatted("mazes/%s", next_column(&row)));
    const char *format = next_column(&row);
    bool is_map = strcmp(format, "text") == 0;
    const answer *created = import("", file);
    assert_string_equal(cells_of(import(formatted("from=%s", is_map ? "map" : format), file)),
                        cells_of(created));
    assert_member(created, "width", next_column(&row));
    assert_member(created, "height", next_column(&row));
    assert_string_equal(formatted("%d", passages_of(created)), next_column(&row));
    assert_member(solved(created, "bfs"), "search.length",
                  pz_span_is(row, "none") ? "null" : next_column(&row));
    if (!is_map) {
        const answer *again = look(path_of(created), formatted("?format=%s", format));
        assert_int_equal(again->size, file.size);
        assert_memory_equal(again->body, file.data, file.size);
    }
}

static void published_mazes_give_their_sizes_passages_and_shortest_paths(void **state) {
    pz_lines lines = {test_data("mazes/expected.tsv")};
    pz_span row;
    pz_lines_next(&lines, &row);
    while (pz_lines_next_filled(&lines, &row)) {
        check_published(row);
    }
    assert_true(lines.number > 90);
}

static void odd_published_files_are_not_misread(void **state) {
    const char *cells = cells_of(import("", test_data("mazes/binary/Taiwan2017.maz")));
    assert_string_equal(cells_of(import("", test_data("mazes/text/Taiwan2017.txt"))), cells);
    assert_string_equal(cells_of(import("", test_data("mazes/odd/Taiwan2017-narrow.txt"))), cells);
    assert_problem(import("from=map", test_data("mazes/odd/1x1.map")), 422, "invalid", NULL,
                   "empty");
}

static void a_failed_allocation_refuses_the_import(void **state) {
    static const char no_walls[256];
    const pz_span files[] = {BYTES("Caf\xE9\n" WALL "| G   S |\n" WALL),
                             BYTES(NUM),
                             BYTES(OCTILE ".@.\n...\n"),
                             BYTES("G#.\n..S\n"),
                             {no_walls, sizeof no_walls}};
    for (size_t i = 0; i < PZ_COUNT(files); i++) {
        const char *cells = cells_of(import("", files[i]));
        allocation_walk walk = {0};
        const answer *reply = NULL;
        while ((reply = post_despite_failures(&walk, "/mazes/import", files[i]))) {
            assert_string_equal(cells_of(reply), cells);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(every_way_to_write_a_maze_gives_that_maze),
        server_test(spaces_in_a_grid_are_cells_unless_they_are_a_margin),
        server_test(the_query_beats_the_markers_and_they_beat_the_defaults),
        server_test(grids_give_their_known_answers),
        server_test(a_wall_on_one_side_closes_a_passage),
        server_test(any_frame_with_any_separator_gives_the_same_maze),
        server_test(other_peoples_mazes_are_read_as_they_meant_them),
        server_test(following_a_refusals_advice_imports_the_file),
        server_test(a_movingai_map_of_a_million_cells_is_solved),
        server_test(a_picture_is_not_taken_for_a_map),
        server_test(a_bad_file_is_refused_with_its_place),
        server_test(a_grid_that_may_have_lost_its_line_ends_is_refused),
        server_test(an_export_imports_as_the_same_walls),
        server_test(published_mazes_give_their_sizes_passages_and_shortest_paths),
        server_test(odd_published_files_are_not_misread),
        server_test(a_failed_allocation_refuses_the_import),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
