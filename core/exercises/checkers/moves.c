/* The exercise `checkers-moves`: the legal moves of a position, in any order. */
#include "core/checkers/notation.h"
#include "core/exercises/checkers/cases.h"
#include "core/exercises/checkers/input.h"
#include "core/exercises/table.h"

static const char statement[] =
    "List the legal moves in a position of checkers (English draughts).\n\n"
    "The board has `N` by `N` squares, and the top-left one is light. Pieces stand on the dark "
    "squares, which are numbered from 1, row by row from the top and from left to right. So on 8 "
    "by 8 the top row holds 1 to 4, and the bottom row 29 to 32.\n\n"
    "- A man goes only forwards: down the board for the side `top`, and up for `bottom`. A king "
    "goes both ways.\n"
    "- A *step* takes a piece one square diagonally, to an empty square.\n"
    "- A *jump* takes it two squares diagonally, over an opposing man or king, to an empty square. "
    "The piece that was jumped leaves the board at once.\n"
    "- A *capture* is one or more jumps by one piece, which may turn between them. It must go on "
    "while that piece can jump. The square on which it began counts as empty.\n"
    "- A man that reaches the far row becomes a king, and its move ends there.\n"
    "- If any capture is possible, the legal moves are all the captures, whether long or short, by "
    "men or by kings. Otherwise they are all the steps.\n\n"
    "## Input\n\n"
    "A line `N SIDE`: `N` is even, from 4 to 26, and `SIDE`, which is to move, is `top` or "
    "`bottom`. Then the rows from the top, as `N` lines of `N` characters: `.` is a light square, "
    "`#` an empty dark one, `t` and `T` are a man and a king of `top`, and `b` and `B` those of "
    "`bottom`. No man stands on its far row, and there are at most 2000 legal moves.\n\n"
    "## Output\n\n"
    "Each legal move once, on a line of its own, in any order. Write the square on which it starts "
    "and every square on which it lands, joined by `-` for a step and by `x` for a capture, like "
    "`11-15` and `2x9x18`. Captures by different paths are different moves. If there is no legal "
    "move, print `none`.\n";

static const char *const samples[] = {
    "4 top\n.t.t\n#.#.\n.#.#\nb.b.\n",
    "6 bottom\n.#.#.#\n#.t.t.\n.#.#.#\n#.t.#.\n.b.#.b\n#.#.#.\n",
    "4 bottom\n.#.#\n#.t.\n.t.#\nb.#.\n",
    NULL,
};

static const char no_move[] = "none";

typedef struct {
    pz_checkers_position position;
    pz_checkers_moves legal;
    bool is_listed[PZ_CHECKERS_MAX_MOVES]; /* in the output so far */
    pz_text written;                       /* the move in question */
} problem;

static pz_status read_problem(pz_allocator *scratch, pz_scanner *in, problem *given) {
    *given = (problem){.legal = {.memory = scratch}, .written = {.memory = scratch}};
    if (!pz_expect_checkers_position(in, &given->position)) {
        return PZ_INVALID;
    }
    pz_error fault;
    pz_status status = pz_checkers_find_moves(&given->position, &given->legal, &fault);
    if (status == PZ_FULL) {
        pz_scan_fail(in, "%s", fault.message);
    }
    return status;
}

static pz_status solve(pz_allocator *scratch, pz_scanner *in, pz_text *output) {
    problem given;
    pz_status status = read_problem(scratch, in, &given);
    for (size_t i = 0; i < given.legal.count; i++) {
        pz_checkers_write_move(&given.legal.items[i], output);
        pz_text_add_char(output, '\n');
    }
    if (status == PZ_OK && given.legal.count == 0) {
        pz_text_printf(output, "%s\n", no_move);
    }
    pz_checkers_moves_free(&given.legal);
    return status;
}

static const char *spell(problem *given, const pz_checkers_move *move) {
    pz_text_clear(&given->written);
    pz_checkers_write_move(move, &given->written);
    return given->written.failed ? "" : given->written.data;
}

/* Whether the text is two or more numbers, with `-` or `x` between them. */
static bool looks_like_move(pz_span text) {
    size_t numbers = 0;
    bool is_in_number = false;
    for (size_t i = 0; i < text.size; i++) {
        bool is_digit = text.data[i] >= '0' && text.data[i] <= '9';
        if (!is_digit && !(is_in_number && (text.data[i] == '-' || text.data[i] == 'x'))) {
            return false;
        }
        numbers += is_digit && !is_in_number;
        is_in_number = is_digit;
    }
    return is_in_number && numbers >= 2;
}

static bool judge_move(problem *given, const pz_scanner *out, pz_judgement *judgement) {
    pz_checkers_move move;
    pz_error why;
    if (!looks_like_move(out->line)) {
        return pz_judge(judgement, PZ_MALFORMED_OUTPUT, "line %zu: expected a move, but got %s",
                        out->number, pz_quote(out->line).text);
    }
    if (pz_checkers_read_move(&given->position, &given->legal, out->line, &move, &why) != PZ_OK) {
        return pz_judge(judgement, PZ_WRONG_ANSWER, "line %zu: %s", out->number, why.message);
    }
    const char *written = spell(given, &move);
    if (!pz_span_is(out->line, written)) {
        return pz_judge(judgement, PZ_WRONG_ANSWER, "line %zu: %s must be written %s", out->number,
                        pz_quote(out->line).text, pz_quote(pz_span_of(written)).text);
    }
    bool *is_listed = &given->is_listed[pz_checkers_index_of(&given->legal, &move)];
    if (*is_listed) {
        return pz_judge(judgement, PZ_WRONG_ANSWER, "line %zu: %s is listed twice", out->number,
                        pz_quote(out->line).text);
    }
    *is_listed = true;
    return true;
}

static void judge_moves(problem *given, pz_span output, pz_judgement *judgement) {
    bool says_none = pz_span_is(pz_span_trim(pz_span_skip_bom(output)), no_move);
    if (given->legal.count == 0) {
        if (!says_none) {
            pz_judge(judgement, PZ_WRONG_ANSWER, "%s cannot move, so expected \"%s\", but got %s",
                     pz_checkers_side_name(given->position.turn), no_move,
                     pz_quote(pz_span_trim(output)).text);
        }
        return;
    }
    for (pz_scanner out = pz_scanner_of(output); !says_none && pz_scan_line(&out);) {
        if (!judge_move(given, &out, judgement)) {
            return;
        }
    }
    for (size_t i = 0; i < given->legal.count; i++) {
        const pz_checkers_move *move = &given->legal.items[i];
        if (!given->is_listed[i]) {
            pz_judge(judgement, PZ_WRONG_ANSWER, "the %s %s is missing",
                     move->captures ? "capture" : "step",
                     pz_quote(pz_span_of(spell(given, move))).text);
            return;
        }
    }
}

static pz_status check(pz_allocator *scratch, pz_scanner *in, pz_span output,
                       pz_judgement *judgement) {
    problem given;
    pz_status status = read_problem(scratch, in, &given);
    if (status == PZ_OK) {
        judge_moves(&given, output, judgement);
    }
    status = given.written.failed ? PZ_NO_MEMORY : status;
    pz_text_free(&given.written);
    pz_checkers_moves_free(&given.legal);
    return status;
}

const pz_exercise pz_checkers_moves_exercise = {
    .name = "checkers-moves",
    .title = "List the legal moves in checkers",
    .statement = statement,
    .samples = samples,
    .cases = pz_checkers_moves_cases,
    .solve = solve,
    .check = check,
};
