/* Moves and positions of checkers as text. */
#include <string.h>

#include "tests/core/checkers/positions.h"

#define START "B:W21-32:B1-12"

/* The move in full, or else why there is none. */
static const char *reading(unsigned size, const char *fen, const char *text) {
    pz_checkers_position position = position_of(size, fen);
    pz_checkers_moves legal = moves_of(&position);
    pz_checkers_move move;
    pz_error error;
    pz_text out = {0};
    pz_status status = pz_checkers_read_move(&position, &legal, pz_span_of(text), &move, &error);
    assert_int_equal(pz_checkers_read_move(&position, &legal, pz_span_of(text), &move, NULL),
                     status);
    if (status == PZ_OK) {
        pz_checkers_write_move(&move, &out);
    } else {
        assert_int_equal(status, PZ_INVALID);
        pz_text_add(&out, error.message);
    }
    const char *result = formatted("%s", out.data);
    pz_text_free(&out);
    pz_checkers_moves_free(&legal);
    return result;
}

static void separators_are_not_told_apart(void **state) {
    static const char *const texts[] = {"11-15", "11x15", " 11 X 15\r\n",
                                        "11:15", "11–15", "11×15"};
    for (size_t i = 0; i < PZ_COUNT(texts); i++) {
        assert_string_equal(reading(8, START, texts[i]), "11-15");
    }
}

static void the_short_form_works_where_it_names_one_move(void **state) {
    assert_string_equal(reading(8, "B:W6,14,16:B1,12", "1-17"), "1x10x17");
    assert_string_equal(reading(8, "B:W6,7,14,15,23:B2", "2x11x27"), "2x11x18x27");
    assert_string_equal(reading(8, "B:W6,7,14,15:B2", "2x18"),
                        "\"2x18\" is ambiguous: it fits 2 captures, so write every square; "
                        "legal moves: 2x9x18, 2x11x18");
}

static void a_refusal_names_the_rule(void **state) {
    static const char *const refusals[][3] = {
        {START, "", "write its squares, like 11-15"},
        {START, "11", "write its squares"},
        {START, "11-", "write its squares"},
        {START, "11-15 22-18", "write its squares"},
        {START, "0-4", "there is no square 0; a board of size 8 has 1 to 32"},
        {START, "11-65551", "there is no square 65551"},
        {START, "11-99999999999999999999", "there is no square 9999"},
        {START, "15-19", "there is no piece on 15"},
        {START, "22-18", "the piece on 22 is bottom's, and top is to move"},
        {START, "1-5", "5 is occupied"},
        {START, "11-14", "14 is not one diagonal step or jump from 11"},
        {START, "11-11", "11 is not one diagonal step"},
        {START, "11x18", "bottom has no piece on 15 to capture"},
        {START, "11-15-19", "the step from 11 to 15 is a whole move"},
        {"B:W14,32:B1,9", "1-5", "capturing is forced; legal moves: 9x18"},
        {"B:W6,14,16:B1,12", "1x10", "the capture must go on from 10"},
        {"B:W26,27:B22", "22x31x24", "the man is crowned on 31, which ends the move"},
        {"B:W10,32:B14", "14x7", "only a king moves or captures backwards"},
        {"B:W14:BK9", "9x18x9", "bottom has no piece on 14"},
        {"B:W32:BK14", "14-27", "27 is not one diagonal step"},
        {"W:W29:B22,25", "29-25", "the game is over"},
    };
    for (size_t i = 0; i < PZ_COUNT(refusals); i++) {
        assert_contains(reading(8, refusals[i][0], refusals[i][1]), refusals[i][2]);
    }
}

static void long_texts_and_lists_are_cut(void **state) {
    pz_text path = {0};
    for (int i = 0; i < 200; i++) {
        pz_text_add(&path, "1x");
    }
    const char *message = reading(26, "B:W338:B105-117", path.data);
    assert_contains(message, "no move has that many squares; legal moves: 105-118, 105-119, ");
    assert_string_equal(message + strlen(message) - 4, " ...");
    pz_text_free(&path);
}

static void a_fen_reads_as_people_write_it(void **state) {
    static const char *const texts[] = {
        "W:W18,K31,K32:B1,2,3",
        "W:B3,2,1:WK31-32,18.",
        "\xEF\xBB\xBFw:w18,k31,k32:b1-3\r\n",
        "\"W:W18,K31,K32:B1-3.\"",
        " W : W 18, K31, K 32, : B 1 - 3 ",
    };
    for (size_t i = 0; i < PZ_COUNT(texts); i++) {
        pz_checkers_position position = position_of(8, texts[i]);
        assert_fen(&position, texts[0]);
    }
    pz_checkers_position one_side = position_of(8, "B:W:BK1");
    assert_fen(&one_side, "B:W:BK1");
}

static void a_bad_fen_is_refused_with_its_cause(void **state) {
    static const char *const refusals[][2] = {
        {"", "ends where it needs B or W, the side to move"},
        {"rnbqkbnr/pppppppp", "has \"rnbqkbnr/pppppppp\" where it needs B or W"},
        {"B:W21", "ends where it needs :W or :B"},
        {"B:W21:W22", "lists W's squares twice"},
        {"B:W21:B21", "two pieces on square 21"},
        {"B:W21 22:B1", "needs a comma"},
        {"B:WK:B1", "needs a square's number"},
        {"B:W33:B1", "there is no square 33"},
        {"B:W32-21:B1", "runs backwards"},
        {"B:W4:B1", "write K4 for a king"},
        {"B:W21:B29", "write K29 for a king"},
        {"B:W21:B1.5", "needs nothing more"},
    };
    pz_checkers_position position = position_of(8, "B:W9:B1");
    for (size_t i = 0; i < PZ_COUNT(refusals); i++) {
        pz_error error;
        assert_int_equal(pz_checkers_read_fen(8, pz_span_of(refusals[i][0]), &position, &error),
                         PZ_INVALID);
        assert_contains(error.message, refusals[i][1]);
    }
    assert_int_equal(pz_checkers_read_fen(28, pz_span_of(START), &position, NULL), PZ_INVALID);
    assert_fen(&position, "B:W9:B1");
}

static void what_is_written_reads_back_on_every_board(void **state) {
    pz_rng rng = pz_rng_from_number(3);
    pz_text text = {0};
    for (unsigned i = 0; i < 1200; i++) {
        pz_checkers_position position = random_position(4 + i % 12 * 2, &rng);
        pz_text_clear(&text);
        pz_checkers_write_fen(&position, &text);
        pz_checkers_position read = position_of(position.size, text.data);
        assert_true(pz_checkers_same_position(&position, &read));
        pz_checkers_moves legal = moves_of(&position);
        for (size_t k = 0; k < legal.count; k++) {
            pz_checkers_move move;
            pz_text_clear(&text);
            pz_checkers_write_move(&legal.items[k], &text);
            assert_int_equal(pz_checkers_read_move(&read, &legal, pz_text_span(&text), &move, NULL),
                             PZ_OK);
            assert_true(pz_checkers_same_move(&move, &legal.items[k]));
        }
        pz_checkers_moves_free(&legal);
    }
    pz_text_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(separators_are_not_told_apart),
        cmocka_unit_test(the_short_form_works_where_it_names_one_move),
        cmocka_unit_test(a_refusal_names_the_rule),
        cmocka_unit_test(long_texts_and_lists_are_cut),
        cmocka_unit_test(a_fen_reads_as_people_write_it),
        cmocka_unit_test(a_bad_fen_is_refused_with_its_cause),
        cmocka_unit_test(what_is_written_reads_back_on_every_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
