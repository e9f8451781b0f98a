/* Minesweeper's files, in and out, and with them the engine's import route. */
#include <string.h>

#include "tests/support/direct.h"

#define FORM "application/x-www-form-urlencoded"
#define REPLAY_HEAD "Width: 3\nHeight: 2\nMines: 2\nBoard:\n"

static const answer *import(const char *query, pz_span file) {
    return ask("POST", formatted("/mines/import?%s", query), NULL, file);
}

static const answer *import_as(const char *type, const char *file) {
    return ask("POST", "/mines/import", formatted("Content-Type: %s\n", type), pz_span_of(file));
}

/* Clicks every cell in turn until the game is over, and returns its path. */
static const char *played_out(const answer *created) {
    assert_status(created, 201);
    const char *game = header_of(created, "Location");
    int cols = (int)number_at(created, "cols");
    for (int cell = 0;; cell++) {
        const char *click = formatted("row=%d&col=%d", cell / cols, cell % cols);
        if (cJSON_IsObject(member(act(game, "click?brief=true", click), "stats"))) {
            return game;
        }
    }
}

static const char *layout_of(const answer *created) {
    return look(played_out(created), "?format=layout")->body;
}

/* Each case is a file and its board. */
static void assert_boards(const char *const (*cases)[2], size_t count) {
    for (size_t i = 0; i < count; i++) {
        assert_string_equal(layout_of(import("", pz_span_of(cases[i][0]))), cases[i][1]);
    }
}

static const char *lines_of(const cJSON *rows) {
    const char *text = "";
    for (const cJSON *row = rows->child; row; row = row->next) {
        text = formatted("%s%s\n", text, row->valuestring);
    }
    return text;
}

static void every_way_to_write_a_board_gives_that_board(void **state) {
    const pz_span files[] = {
        BYTES("*..\n..*"),
        BYTES("\xEF\xBB\xBF*..\r\n..*\r\n\r\n"),
        BYTES("\n  *..  \r\r  ..*\t\r"),
        BYTES("*\0.\0.\0\n\0.\0.\0*\0"),
        BYTES("Caf\xE9 board\n\n2 3\n*..\n..*\n"),
        BYTES("*  \n  *\n\n"),
        BYTES("2 3\n*  \n  *\n"),
        BYTES("*21\n12*\n"),
        BYTES("2 3\n* . .\n. . *\n"),
        BYTES("*\t2\t1\n1\t2\t*\n"),
        BYTES("\3\2\0\2\2\1\0\0"),
        BYTES("03 02 00 02 02 01 00 00"),
        BYTES("\xEF\xBB\xBF"
              "03 02 00 02\r\n02 01\r\n00 00\r\n"),
        BYTES("x..\n..x\n"),
        BYTES("X--\n--X\n"),
        BYTES("#21\n12#\n"),
        BYTES("MEE\nEEM\n"),
        BYTES("\U0001F4A3..\n..\U0001F4A3\n"),
        BYTES("1 0 0\n0 0 1\n"),
        BYTES("100\n001\n"),
        BYTES("9 2 1\n1 2 9\n"),
        BYTES("-1 2 1\n1 2 -1\n"),
        BYTES("*,.,.\n.,.,*\n,,\n"),
        BYTES("\"*\";\".\";\".\"\n\".\";\".\";\"*\"\n"),
        BYTES("*,,\n,,*\n"),
        BYTES("*\t\t\n\t\t*\n"),
        BYTES("9\t\t\n\t\t9\n"),
        BYTES("9\t \t \n \t \t9\n"),
        BYTES("| * | . | . |\n| . | . | * |\n"),
        BYTES("| * |   |   |\n|   |   | * |\n"),
        BYTES("1 | * |   |   |\n2 |   |   | * |\n"),
        BYTES("|*..|\n|..*|\n"),
        BYTES("*,\t.,\t.\n.,\t.,\t*\n"),
        BYTES("*\t\t.\t\t.\n.\t\t.\t\t*\n"),
        BYTES("*\u00A0.\u00A0.\n.\u00A0.\u00A0*\n"),
        BYTES("2 3 2\n* . .\n. . *\n"),
        BYTES("3 2 2\n1 0 0\n0 0 1\n"),
        BYTES("2 3\n*..\n\n..*\n0 0\n"),
        BYTES("*..\n..*\n0 0\n"),
        BYTES("2 3\n*  \n  *\n0 0\n"),
        BYTES("*..\n\n..*\n"),
        BYTES("0 1 2\n* . .\n. . *\n"),
        BYTES("1 2 3\n* . .\n. . *\n"),
        BYTES("123\n*..\n..*\n"),
        BYTES("    0 1 2\n  -------\n0 | * . .\n1 | . . *\n"),
        BYTES("1: *..\n2: ..*\n"),
        BYTES("Top\n---\n*..\n..*\n"),
        BYTES(REPLAY_HEAD "*00\n00*\n"),
        BYTES("MINES:2\r\r\nheight : 2\r\nwidth: 3 \r\n\r\nboard:\r\n*00\r\n00*\r\nEvents:\r\n"),
    };
    for (size_t i = 0; i < PZ_COUNT(files); i++) {
        assert_string_equal(layout_of(import("", files[i])), "*..\n..*\n");
    }
}

static void two_numbers_are_a_row_where_they_are_not_the_size(void **state) {
    assert_string_equal(layout_of(import("", BYTES("1 1\n* 1\n"))), "..\n*.\n");
    assert_string_equal(layout_of(import("", BYTES("11 11\n*1 1*\n"))), ".....\n*...*\n");
    assert_string_equal(layout_of(import("", BYTES("1 2\n* .\n"))), "*.\n");
}

static void numbers_that_can_be_cells_are_no_margin(void **state) {
    const char *const cases[][2] = {
        {"0 1 0\n0 0 0\n1 0 0\n", ".*.\n...\n*..\n"}, {"1 1 1\n1 * 1\n1 1 1\n", "...\n.*.\n...\n"},
        {"2 3 2\n* * *\n2 3 2\n", "...\n***\n...\n"}, {"1 1 0\n0 0 0\n", "**.\n...\n"},
        {"0 1\n1 0\n0 0\n", ".*\n*.\n..\n"},          {"* 1\n1 1\n0 0\n", "*.\n..\n..\n"},
        {"00\n01\n01\n00\n", "..\n.*\n.*\n..\n"},     {"9 1 0\n1 1 0\n", "*..\n...\n"},
    };
    assert_boards(cases, PZ_COUNT(cases));
}

static void an_empty_column_is_kept_where_clear_cells_have_no_symbol(void **state) {
    const char *const files[] = {"*,1,,1,*\n1,1,,1,1\n", "*\t1\t\t1\t*\n1\t1\t\t1\t1\n"};
    for (size_t i = 0; i < PZ_COUNT(files); i++) {
        assert_string_equal(layout_of(import("", pz_span_of(files[i]))), "*...*\n.....\n");
    }
    assert_string_equal(layout_of(import("", BYTES("*\t1\t\n1\t1\t\n1\t1\t1\n1\t*\t1\n"))),
                        "*..\n...\n...\n.*.\n");
}

static void tabs_and_spaces_after_the_last_column_are_dropped(void **state) {
    const char *const cases[][2] = {
        {"*\t\n*\t\n", "*\n*\n"},
        {"2 1\n*\n*\t\t\n\t\n", "*\n*\n"},
        {"*\t1\t \n1\t1\t \n", "*.\n..\n"},
        {"1 1\t \n1 *\t \n", "..\n.*\n"},
        {"* 1 \t\n1 1 \t\n \t\n", "*.\n..\n"},
    };
    assert_boards(cases, PZ_COUNT(cases));
}

static void right_counts_are_no_header_and_closing_line(void **state) {
    const char *const cases[][2] = {
        {"2\t2\n*\t*\n2\t2\n0\t0\n", "..\n**\n..\n..\n"},
        {"2 2\n* *\n2 2\n0 0\n", "..\n**\n..\n..\n"},
        {"2 2\n* *\n. .\n0 0\n", "**\n..\n"},
        {"2 2\n**\n22\n0 0\n", "**\n..\n"},
    };
    assert_boards(cases, PZ_COUNT(cases));
}

static void empty_fields_at_the_end_are_settled_by_counts_a_header_or_a_frame(void **state) {
    const char *const cases[][2] = {
        {"*,2,1\n1,2,*\n,,\n,,\n", "*..\n..*\n"}, {"*,2,1,,\n1,2,*,,\n,,,,\n", "*..\n..*\n"},
        {"9\t2\t1\t\n1\t2\t9\t\n", "*..\n..*\n"}, {"2 2\n9\t1\t\n1\t1\t\n", "*.\n..\n"},
        {"2,3,\n*,,\n,,\n", "*..\n...\n"},        {"| * |   |\n|   |   |\n", "*.\n..\n"},
        {"*\t1\t\n1\t1\t\n", "*.\n..\n"},
    };
    assert_boards(cases, PZ_COUNT(cases));
}

static void a_space_between_spaces_is_a_cell_where_the_counts_agree(void **state) {
    const char *const cases[][2] = {
        {"* 1   1 *\n1 1   1 1\n", "*...*\n.....\n"},
        {" * 1   1 *\n 1 1   1 1\n", "*...*\n.....\n"},
        {"  1 *\n  1 1\n1 1  \n* 1  \n", "..*\n...\n...\n*..\n"},
        {"  1 9\n  1 1\n1 1\n9 1\n", "..*\n...\n...\n*..\n"},
        {"* 2   *\n1 2   1\n", "*.*\n...\n"},
        {"2 4\n* 1   1 *\n1 1   1 1\n", "*..*\n....\n"},
        {"  * 1  \n  1 1  \n", "*.\n..\n"},
    };
    assert_boards(cases, PZ_COUNT(cases));
}

static void a_board_with_two_readings_is_refused_and_the_advice_gives_each(void **state) {
    const char *const cases[][4] = {
        /* the file, the refusal, the file as advised, and its board */
        {"*,,.\n.,,*\n", "line 1 has an empty field at col 1", "*,.,.\n.,.,*\n", "*..\n..*\n"},
        {"*,1,\n1,1,\n0,0,\n", "line 1 has an empty field at col 2", "*,1,0\n1,1,0\n0,0,0\n",
         "*..\n...\n...\n"},
        {",*,.\n,.,*\n", "line 1 has an empty field at col 0", "*,.\n.,*\n", "*.\n.*\n"},
        {"1;0;;0\n0;0;;1\n", "empty field at col 2", "1;0;0\n0;0;1\n", "*..\n..*\n"},
        {"*\t.\t\t.\n.\t.\t\t*\n", "empty field at col 2", "*\t.\t.\n.\t.\t*\n", "*..\n..*\n"},
        {"2,2\n9,9\n2,2\n", "line 1 could be the board's size", "9,9\n2,2\n", "**\n..\n"},
        {"2 2\n9 9\n2 2\n", "or a row of counts", ". .\n9 9\n2 2\n", "..\n**\n..\n"},
        {",,\n*,2,1\n1,2,*\n", "row 0, col 0 is empty", "*,2,1\n1,2,*\n", "*..\n..*\n"},
        {"*,1,\n1,1,\n", "every row ends with a separator", "*,1\n1,1\n", "*.\n..\n"},
        {"9\t1\t\n1\t1\t\n", "every row ends with", "9\t1\n1\t1\n", "*.\n..\n"},
        {"9\t1\t\n1\t1\t\n", "every row ends with", "9\t1\t.\n1\t1\t.\n", "*..\n...\n"},
        {"*,,\n,,*\n,,\n", "the last row has only separators", "*,,\n,,*\n", "*..\n..*\n"},
        {"*,\n,*\n,\n", "write each clear cell as .", "*,.\n.,*\n.,.\n", "*.\n.*\n..\n"},
        {"*;1\n1;1\n;\n;\n", "remove the empty rows", "*;1\n1;1\n", "*.\n..\n"},
        {"*\t\n\t*\n\t\n", "the last row has only separators", "*\t\n\t*\n", "*.\n.*\n"},
        {"*\t\n\t\n*\t\n", "every row ends with a separator", "*\n.\n*\n", "*\n.\n*\n"},
        {"*,,\n,*,\n", "write each clear cell as .", "*,.,.\n.,*,.\n", "*..\n.*.\n"},
        {"*,,\n,*,\n", "write each clear cell as .", "*,.\n.,*\n", "*.\n.*\n"},
        {"  | * |  \n  |   |  \n", "ends with a separator", ". | * | .\n. | . | .\n", ".*.\n...\n"},
        {"  1 9\n  1 1\n", "the spaces around the board", ". 1 9\n. 1 1\n", "..*\n...\n"},
        {"  1 9\n  1 1\n", "remove those spaces", "1 9\n1 1\n", ".*\n..\n"},
        {"2 2\n* *\n* *\n", "could be the board's size", "2 2\n**\n**\n", "**\n**\n"},
        {"2 2\n* *\n* *\n", "nothing between them", "22\n**\n**\n", "..\n**\n**\n"},
        {"x  \n  x\n", "the spaces could be", "x .\n. x\n", "*.\n.*\n"},
        {"x x\n", "the spaces could be clear cells", "x.x\n", "*.*\n"},
        {"M M\n  M\n", "or only separate", "MM\n.M\n", "**\n.*\n"},
    };
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        assert_problem(import("", pz_span_of(cases[i][0])), 422, "invalid", NULL, cases[i][1]);
        assert_string_equal(layout_of(import("", pz_span_of(cases[i][2]))), cases[i][3]);
    }
    assert_string_equal(layout_of(import("", BYTES("x x\n x \n"))), "*.*\n.*.\n");
}

static void stars_and_spaces_have_one_reading(void **state) {
    assert_string_equal(layout_of(import("", BYTES("2 2\n**\n22\n"))), "**\n..\n");
    assert_string_equal(layout_of(import("", BYTES("* *\n"))), "*.*\n");
    assert_string_equal(layout_of(import("", BYTES("2 2\n* *\n2 2\n"))), "**\n..\n");
}

static void an_uncertain_mine_is_asked_for_and_naming_it_works(void **state) {
    const char *const cases[][2] = {
        {"b..\n..b\n", "b"},     {"baa\naab\n", "b"},
        {"O..\n..O\n", "O"},     {"*x.\n..*\n", "*"},
        {"MEB\nEBX\n", "MX"},    {"#11\n33#\n", "%23"},
        {"1..\n..1\n", "1"},     {"2 0 0\n0 0 2\n", "2"},
        {"a,b,b\nb,b,a\n", "a"}, {"\u25A0\u25A1\u25A1\n\u25A1\u25A1\u25A0\n", "%E2%96%A0"},
    };
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        pz_span file = pz_span_of(cases[i][0]);
        assert_problem(import("", file), 422, "invalid", NULL, "?mine=");
        assert_string_equal(layout_of(import(formatted("mine=%s", cases[i][1]), file)),
                            "*..\n..*\n");
    }
    assert_problem(import("mine=", BYTES("*.\n")), 422, "invalid", "mine", "%23");
    assert_problem(import("mine=x", BYTES("\3\2\0\1\0\0")), 422, "invalid", "mine", "leave it out");
}

static void a_position_is_sent_to_analyze_which_reads_it(void **state) {
    const char *const hidden[] = {"EEEE", "####", "xxxx", "XXXX", "....", "----", "____"};
    for (size_t i = 0; i < PZ_COUNT(hidden); i++) {
        pz_span file = pz_span_of(formatted("%s\n1221\n0000\n", hidden[i]));
        assert_problem(import("", file), 422, "invalid", NULL, "/mines/analyze");
        const char *body = formatted("{'board':['%s','1221','0000'],'mines':2}", hidden[i]);
        assert_member(post("/mines/analyze", body), "probabilities.0", "[0,1,1,0]");
    }
}

static void from_is_advised_only_where_it_works(void **state) {
    assert_problem(import("mine=b", BYTES("baa\n")), 422, "invalid", "from", "add ?from=layout");
    assert_string_equal(layout_of(import("mine=b&from=layout", BYTES("baa\n"))), "*..\n");
    assert_lacks(import("", BYTES("{}\n"))->body, "?from=");
    assert_problem(import("", BYTES("\xF0\xF1\0\xF3\xF4")), 422, "invalid", "from", "not text");
    assert_problem(import("", BYTES("*...\n..\0.\n")), 422, "invalid", "from",
                   "line 2 has a zero byte");
}

static void a_line_with_no_end_is_one_row_unless_it_may_be_joined_rows(void **state) {
    const char *const joined[] = {"*...",   "*....*",  "*......*", "* .. .",
                                  " *. .*", "2 2*...", "2 2*   ",  "2 4*......."};
    for (size_t i = 0; i < PZ_COUNT(joined); i++) {
        assert_problem(import_as(FORM, joined[i]), 422, "invalid", NULL, "--data-binary");
    }
    const char *const others[] = {"*........", "Width: 1Height: 1Mines: 0Board:0"};
    for (size_t i = 0; i < PZ_COUNT(others); i++) {
        assert_problem(import_as("Application/X-WWW-Form-Urlencoded ; charset=UTF-8", others[i]),
                       422, "invalid", NULL, "--data-binary");
    }
    assert_string_equal(layout_of(import_as(FORM, "*.........*")), "*.........*\n");
    assert_string_equal(layout_of(import_as(FORM, "* . .")), "*..\n");
    assert_string_equal(layout_of(import_as(FORM, " * * ")), ".*.*.\n");
    assert_string_equal(layout_of(import_as(FORM, "*   *")), "*...*\n");
    assert_string_equal(layout_of(import_as(FORM, "*...\n")), "*...\n");
}

static void only_a_form_is_suspected_of_losing_its_line_ends(void **state) {
    assert_string_equal(layout_of(import("", BYTES("*..."))), "*...\n");
    assert_string_equal(layout_of(import_as("text/plain", "*....*")), "*....*\n");
    const answer *refused = import("from=layout", BYTES("*q"));
    assert_status(refused, 422);
    assert_lacks(refused->body, "curl");
}

static void a_board_of_mines_alone_is_ready_and_any_click_loses(void **state) {
    const answer *const created[] = {
        post("/mines", "{'layout':['**']}"),
        import("", BYTES("**")),
        import("", BYTES("\2\1\0\2\0\0\1\0")),
        import("", BYTES("Width: 2\nHeight: 1\nMines: 2\nBoard:\n**\n")),
    };
    const char *const moves[][2] = {{"click", "row=0&col=1"}, {"step", ""}, {"solve", ""}};
    for (size_t i = 0; i < PZ_COUNT(created); i++) {
        assert_member(created[i], "status", "'ready'");
        const char *game = header_of(created[i], "Location");
        assert_member(act(game, "hint", ""), "hint", "null");
        assert_contains(act(game, "hint?format=text", "")->body, "cell is a mine");
        for (size_t move = 0; move < PZ_COUNT(moves); move++) {
            assert_member(act(game, moves[move][0], moves[move][1]), "status", "'lost'");
            restart_api();
            assert_member(get(game), "stats.three_bv", "0");
            assert_string_equal(look(game, "?format=layout")->body, "**\n");
            assert_memory_equal(look(game, "?format=mbf")->body, "\2\1\0\2\0\0\1\0", 8);
            assert_member(act(game, "undo", ""), "status", "'ready'");
        }
    }
}

static void a_bad_file_is_refused_with_its_place(void **state) {
    const struct {
        const char *query;
        pz_span file;
        const char *words;
    } cases[] = {
        {"", BYTES("*..\r\n\r\n.q.\r\n"), "line 3 has \"q\" at col 1"},
        {"", BYTES("*..\n...\n\n..*\n...\n"), "line 4 starts a second board"},
        {"", BYTES("2 3\n*..\n...\n1 3\n..*\n0 0\n"), "line 4 starts a second board"},
        {"", BYTES("2 3 2\n* . .\n. . .\n"), "line 1 says 2 mines"},
        {"", BYTES("3 3 1\n* . .\n. . .\n"), "line 1 says 3 rows"},
        {"from=layout", BYTES("inf,1,0\n0,0,1\n"), "line 1 has \"i\""},
        {"", BYTES("0 1 2 3\n* . .\n"), "numbers 4 columns"},
        {"mine=*", BYTES("*.,..\n"), "between all cells"},
        {"", BYTES("*,1,0\n1,1.0,0\n"), "line 2 has two symbols at col 1"},
        {"", BYTES("*,1,0\n1,n/a,0\n"), "line 2 has \"n\" at col 1"},
        {"mine=b", BYTES("abc\n..b\n"), "line 1 could be a title"},
        {"", BYTES("03 03 00 02 00 00"), "an mbf of 2 mines has 8"},
        {"", BYTES("*..\n..\n"), "line 2 has 2 cells"},
        {"", BYTES("* \n\n *\n"), "line 2 has 0 cells"},
        {"", BYTES("3 3\n*..\n...\n"), "line 1 says 3 rows"},
        {"from=layout", BYTES("\n"), "no rows"},
        {"", BYTES(REPLAY_HEAD "*00\n00\n"), "line 6 has 2 cells"},
        {"", BYTES(REPLAY_HEAD "*00\nEvents:\n"), "line 6 ends the board"},
        {"", BYTES(REPLAY_HEAD "*00\n00*\n000\n"), "line 7 is one row more"},
        {"", BYTES(REPLAY_HEAD "*00\n000\n"), "line 3: Mines is 2"},
        {"", BYTES("Width: 1001\n"), "line 1: Width must"},
        {"", BYTES("Width: 1\nBoard:\n"), "Height"},
        {"from=MBF", BYTES("\3\2\0\1\3\0"), "byte 4 puts a mine at row 0, col 3"},
        {"from=mbf", BYTES("\3\2\0\2\1\1\1\1"), "byte 6 puts a second mine"},
        {"from=mbf", BYTES("\3\2\0\2\1\1"), "has 8"},
        {"from=mbf", BYTES("\0\2\0\0"), "each side"},
        {"", BYTES(""), "--data-binary"},
    };
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        assert_problem(import(cases[i].query, cases[i].file), 422, "invalid", NULL, cases[i].words);
    }
    assert_problem(import("", BYTES("--x\r\nContent-Disposition: form-data\r\n\r\n*.\r\n")), 400,
                   "malformed", NULL, "--data-binary");
    assert_problem(import("", BYTES("{}\n")), 422, "invalid", "from",
                   "mbf, mbf-hex, rawvf, layout");
    assert_problem(import("charset=x", BYTES("*.\n")), 422, "invalid", "charset", "iconv");
    assert_problem(import("charset=ascii", BYTES("*.\n\xE9")), 422, "invalid", "charset", "byte 4");
    assert_problem(import("from=x", BYTES("*.\n")), 422, "invalid", "from",
                   "mbf, mbf-hex, rawvf, layout");
}

static void an_import_is_a_creation(void **state) {
    const char *game = header_of(import("assists=false", BYTES("*.\n")), "Location");
    restart_api();
    assert_member(look(game, "history"), "entries.0.action", "'create'");
    assert_member(look(game, "history"), "entries.0.arguments", "{'assists':false}");
    assert_member(get(game), "mines", "1");
    assert_member(get(game), "assists", "false");
    assert_int_not_equal(post("/bsts/import", "1")->status / 100, 2);
}

static void only_a_finished_game_that_fits_the_format_is_exported(void **state) {
    const answer *wide = post("/mines", "rows=1&cols=256&mines=0");
    const char *game = header_of(wide, "Location");
    assert_problem(look(game, "?format=layout"), 409, "game_in_progress", NULL, "over");
    assert_problem(look(game, "?format=mbf"), 409, "game_in_progress", NULL, "over");
    assert_problem(look(played_out(wide), "?format=mbf"), 422, "invalid", "format", "255");
}

static void marks_do_not_change_an_export(void **state) {
    const char *game = create("/mines", "{'layout':['***...']}");
    act(game, "mark", "row=0&col=1&mark=flag");
    act(game, "mark", "row=0&col=2&mark=question");
    act(game, "mark", "row=0&col=3&mark=flag");
    act(game, "click", "row=0&col=0");
    assert_string_equal(look(game, "?format=layout")->body, "***...\n");
}

static void an_export_imports_as_the_same_board(void **state) {
    const char *game = played_out(post("/mines", "rows=40&cols=255&mines=3000&seed=1"));
    const answer *layout = look(game, "?format=layout");
    const answer *mbf = look(game, "?format=mbf");
    assert_string_equal(layout_of(import("", (pz_span){mbf->body, mbf->size})), layout->body);
    assert_string_equal(layout_of(import("", pz_span_of(layout->body))), layout->body);
}

static void replays_give_their_boards_and_3bv(void **state) {
    const cJSON *replays = keep_answer(200, "", test_data("mines/rawvf/3bv.json"))->json;
    assert_int_equal(cJSON_GetArraySize(replays), 6);
    for (const cJSON *each = replays->child; each; each = each->next) {
        const char *name = cJSON_GetObjectItem(each, "file")->valuestring;
        const char *game = played_out(import("", test_data(formatted("mines/rawvf/%s", name))));
        assert_string_equal(look(game, "?format=layout")->body,
                            lines_of(cJSON_GetObjectItem(each, "layout")));
        assert_int_equal(number_at(get(game), "stats.three_bv"),
                         cJSON_GetObjectItem(each, "3bv")->valueint);
    }
}

/* Opens the cells that `counts` has as clear, and compares the board with it. */
static void assert_gives_counts(const answer *created, const char *counts) {
    assert_status(created, 201);
    const char *game = header_of(created, "Location");
    size_t stride = strcspn(counts, "\n") + 1;
    for (size_t at = 0; counts[at]; at++) {
        if (!strchr("*\n", counts[at])) {
            act(game, "click", formatted("row=%zu&col=%zu", at / stride, at % stride));
        }
    }
    if (!strpbrk(counts, " 12345678")) {
        act(game, "click", "row=0&col=0"); /* only a loss shows a board that is all mines */
    }
    const char *board = lines_of(member(get(game), "board"));
    assert_int_equal(strlen(board), strlen(counts));
    for (size_t at = 0; counts[at]; at++) {
        int clear = counts[at] == ' ' ? 'B' : counts[at];
        assert_int_equal(board[at] == 'X' ? 'M' : board[at], counts[at] == '*' ? 'M' : clear);
    }
}

/* With and without the last line end, and with and without naming the format. */
static void assert_imports_every_way(const char *file, const char *counts) {
    for (size_t cut = 0; cut <= 1; cut++) {
        pz_span body = {file, strlen(file) - cut};
        assert_gives_counts(import("", body), counts);
        assert_gives_counts(import("from=layout", body), counts);
    }
}

static void exercism_boards_give_their_counts(void **state) {
    const char *const names[] = {"minesweeper", "flower-field"};
    for (size_t i = 0; i < PZ_COUNT(names); i++) {
        pz_span data = test_data(formatted("mines/exercism-%s.json", names[i]));
        const cJSON *cases = member(keep_answer(200, "", data), "cases");
        assert_true(cJSON_GetArraySize(cases) >= 12);
        for (const cJSON *each = cases->child; each; each = each->next) {
            const char *counts = lines_of(cJSON_GetObjectItem(each, "expected"));
            if (!strpbrk(counts, "* ")) {
                assert_status(import("from=layout", pz_span_of(counts)), 422); /* no cell */
                continue;
            }
            assert_imports_every_way(lines_of(cJSON_GetObjectItem(each, "input")->child), counts);
            assert_imports_every_way(counts, counts);
        }
    }
}

static void a_failed_allocation_refuses_the_import(void **state) {
    const pz_span files[] = {BYTES("Caf\xE9\n*..\n..*\n"), BYTES("\3\2\0\2\2\1\0\0"),
                             BYTES("03 02 00 02 02 01 00 00"), BYTES("1 2 3\n* . .\n. . *\n"),
                             BYTES(REPLAY_HEAD "*00\n00*\n")};
    for (size_t i = 0; i < PZ_COUNT(files); i++) {
        allocation_walk walk = {0};
        const answer *reply = NULL;
        while ((reply = post_despite_failures(&walk, "/mines/import", files[i]))) {
            assert_string_equal(layout_of(reply), "*..\n..*\n");
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(every_way_to_write_a_board_gives_that_board),
        server_test(two_numbers_are_a_row_where_they_are_not_the_size),
        server_test(numbers_that_can_be_cells_are_no_margin),
        server_test(an_empty_column_is_kept_where_clear_cells_have_no_symbol),
        server_test(tabs_and_spaces_after_the_last_column_are_dropped),
        server_test(right_counts_are_no_header_and_closing_line),
        server_test(empty_fields_at_the_end_are_settled_by_counts_a_header_or_a_frame),
        server_test(a_space_between_spaces_is_a_cell_where_the_counts_agree),
        server_test(a_board_with_two_readings_is_refused_and_the_advice_gives_each),
        server_test(stars_and_spaces_have_one_reading),
        server_test(an_uncertain_mine_is_asked_for_and_naming_it_works),
        server_test(a_position_is_sent_to_analyze_which_reads_it),
        server_test(from_is_advised_only_where_it_works),
        server_test(a_line_with_no_end_is_one_row_unless_it_may_be_joined_rows),
        server_test(only_a_form_is_suspected_of_losing_its_line_ends),
        server_test(a_board_of_mines_alone_is_ready_and_any_click_loses),
        server_test(a_bad_file_is_refused_with_its_place),
        server_test(an_import_is_a_creation),
        server_test(only_a_finished_game_that_fits_the_format_is_exported),
        server_test(marks_do_not_change_an_export),
        server_test(an_export_imports_as_the_same_board),
        server_test(replays_give_their_boards_and_3bv),
        server_test(exercism_boards_give_their_counts),
        server_test(a_failed_allocation_refuses_the_import),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
