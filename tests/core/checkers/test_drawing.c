/* A game of checkers as text and as SVG. */
#include <string.h>

#include "core/checkers/drawing/draw.h"
#include "core/checkers/files/files.h"
#include "tests/support/testing.h"

#define SMALL "[GameType \"21,B,4,4\"] "
#define CAPTURE "[FEN \"B:W26,K32:B22\"] 22x31"

typedef void drawing(const pz_checkers_scene *scene, pz_text *out);

static const char *drawn(drawing *draw, const char *pdn, pz_checkers_scene scene) {
    pz_checkers_record record;
    assert_int_equal(
        pz_checkers_read_pdn(NULL, pz_span_of(pdn), (pz_checkers_choice){1}, &record, NULL), PZ_OK);
    scene.game = record.game;
    pz_text out = {0};
    draw(&scene, &out);
    const char *result = formatted("%s", out.data);
    pz_text_free(&out);
    pz_checkers_record_free(&record);
    return result;
}

static size_t count_of(const char *text, const char *part) {
    size_t count = 0;
    for (; (text = strstr(text, part)); text++) {
        count++;
    }
    return count;
}

static void text_shows_pieces_numbers_players_and_the_last_move(void **state) {
    pz_checkers_scene scene = {
        .names = {BYTES("Ada"), BYTES("Bo")}, .has_clocks = true, .clocks_ms = {59001, 3600000}};
    assert_string_equal(drawn(pz_checkers_draw_text, SMALL "[FEN \"B:W7:B1,6\"] 6-8", scene),
                        "1:00  top: Ada\n"
                        " . t . #        1   2\n"
                        " # . # .      3   4\n"
                        " . # .[#]       5   6\n"
                        " b .[T].      7   8\n"
                        "1:00:00  bottom: Bo\n"
                        ". light   # dark   t top man   b bottom man   T B kings   [ ] last move\n"
                        "bottom to move; last move 6-8\n");
}

static void both_drawings_say_how_the_game_stands(void **state) {
    static const struct {
        const char *pdn;
        pz_checkers_scene scene;
        const char *words;
    } cases[] = {
        {SMALL, {.is_waiting = true}, "waiting for a second player"},
        {SMALL,
         {.has_draw_offer = true, .offered_by = PZ_CHECKERS_BOTTOM},
         "top to move; bottom offers a draw"},
        {SMALL "0-1", {0}, "bottom won by resignation"},
        {SMALL "1-1", {0}, "drawn by agreement"},
        {"[FEN \"B:W6:B1\"] 1x10", {0}, "top won by leaving no move; last move 1x10"},
        {"[GameType \"21,B,26,26\"] [FEN \"B:W15,42,69,96,123,150,177,204,231,258:B1\"] 1x271",
         {0},
         "last move 1x271, taking 10"},
    };
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        assert_contains(drawn(pz_checkers_draw_text, cases[i].pdn, cases[i].scene), cases[i].words);
        assert_contains(drawn(pz_checkers_draw_svg, cases[i].pdn, cases[i].scene), cases[i].words);
    }
}

static void the_picture_crowns_kings_and_marks_the_last_move(void **state) {
    const char *picture = drawn(pz_checkers_draw_svg, CAPTURE, (pz_checkers_scene){0});
    assert_int_equal(count_of(picture, "href=\"#crown\""), 2);
    assert_contains(picture, "href=\"#crown\" x=\"4\" y=\"7\" fill=\"yellow\"");
    assert_contains(picture, "d=\"M2.5 5.5L4.5 7.5\"");
    assert_contains(picture, "<circle cx=\"3.5\" cy=\"6.5\"");
    assert_contains(picture, ">32</text>");
}

static void a_name_is_text(void **state) {
    pz_checkers_scene scene = {.names = {BYTES("</text><script>&"), BYTES("\x1B[2J\n%s")}};
    const char *picture = drawn(pz_checkers_draw_svg, SMALL, scene);
    assert_contains(picture, ">top: &lt;/text&gt;&lt;script&gt;&amp;</text>");
    assert_contains(picture, ">bottom: ?[2J?%s</text>");
    assert_contains(drawn(pz_checkers_draw_text, SMALL, scene), "\nbottom: ?[2J?%s\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_shows_pieces_numbers_players_and_the_last_move),
        cmocka_unit_test(both_drawings_say_how_the_game_stands),
        cmocka_unit_test(the_picture_crowns_kings_and_marks_the_last_move),
        cmocka_unit_test(a_name_is_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
