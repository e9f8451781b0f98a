/* Checkerboards through the API. */
#include "tests/support/client.h"

static void the_default_is_a_game_of_checkers(void **state) {
    const answer *reply = get("/checkerboard");
    assert_member(reply, "size", "8");
    assert_string_equal(rows_at(reply, "board"),
                        ".t.t.t.t/t.t.t.t./.t.t.t.t/#.#.#.#./.#.#.#.#/b.b.b.b./.b.b.b.b/b.b.b.b.");
}

static void a_small_board_gets_the_rows_that_fit_unless_told(void **state) {
    assert_string_equal(rows_at(get("/checkerboard?size=2"), "board"), ".t/b.");
    assert_string_equal(rows_at(get("/checkerboard?size=2&piece_rows=0"), "board"), ".#/#.");
}

static void the_picture_is_the_same_on_both_routes(void **state) {
    const answer *picture = get("/checkerboard.svg");
    assert_string_equal(header_of(picture, "Content-Type"), "image/svg+xml");
    assert_contains(picture->body, "width=\"512\" height=\"512\"");
    assert_string_equal(get("/checkerboard?format=svg")->body, picture->body);
    assert_contains(get("/checkerboard?format=text")->body, "  7 b . b . b . b .\n");
}

static void each_colour_goes_to_its_own_part(void **state) {
    const char *picture =
        get("/checkerboard.svg?size=2&light=Tan&dark=%23321&top=ff000033&bottom=navy")->body;
    assert_contains(picture, "height=\"2\" fill=\"tan\"");
    assert_contains(picture, "fill=\"#321\" d=\"M1 0");
    assert_contains(picture, "fill=\"#ff0000\" fill-opacity=\"0.2\">\n<use href=\"#top-piece\"");
    assert_contains(picture, "fill=\"navy\">\n<use href=\"#bottom-piece\"");
}

static void each_refusal_names_its_field_and_cure(void **state) {
    static const struct {
        const char *query, *field, *words;
    } cases[] = {
        {"size=7", "size", "try 6 or 8"},
        {"size=0", "size", "200"},
        {"size=202", "size", "200"},
        {"piece_rows=5", "piece_rows", "room for 0 to 4"},
        {"piece_rows=-1", "piece_rows", "0"},
        {"width=0", "width", "16384"},
        {"width=16385", "width", "16384"},
        {"light=reddish", "light", "CSS name"},
        {"dark=", "dark", "%23"},
        {"top=12345", "top", "hex digits"},
        {"bottom=red%22/%3E", "bottom", "not a colour"},
    };
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        assert_problem(get(formatted("/checkerboard.svg?%s", cases[i].query)), 422, "invalid",
                       cases[i].field, cases[i].words);
        assert_status(get(formatted("/checkerboard?%s", cases[i].query)), 422);
    }
}

static void the_largest_picture_is_about_a_megabyte(void **state) {
    const answer *picture = get("/checkerboard.svg?size=200&piece_rows=100&width=16384");
    assert_status(picture, 200);
    assert_in_range(picture->size, 1, 1300000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(the_default_is_a_game_of_checkers),
        server_test(a_small_board_gets_the_rows_that_fit_unless_told),
        server_test(the_picture_is_the_same_on_both_routes),
        server_test(each_colour_goes_to_its_own_part),
        server_test(each_refusal_names_its_field_and_cure),
        server_test(the_largest_picture_is_about_a_megabyte),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
