/* Minesweeper in a contest. Its settings are a game's setup with an empty seed, and its puzzle is
 * that setup with the mines laid. */
#include "api/contest.h"

#include "api/kinds/mines/parts.h"
#include "core/mines/fair_play.h"

static bool write_settings(const call *request, mines_setup setup, const char *at_fault,
                           pz_text *settings) {
    size_t cells = pz_mines_cell_count(&setup.rules);
    if (cells > MAX_CONTEST_CELLS) {
        return refuse(request->fault, PROBLEM_INVALID, at_fault,
                      "that board has %zu cells, but one in a contest has at most %d", cells,
                      MAX_CONTEST_CELLS);
    }
    setup.seed = (pz_span){"", 0};
    setup.minefield = (pz_span){0};
    mines_put_setup(settings, &setup);
    return true;
}

static bool put_settings(const call *request, pz_text *settings) {
    mines_setup setup;
    return mines_read_contest_setup(request, &setup) &&
           write_settings(request, setup, "rows", settings);
}

static bool put_puzzle(const call *request, pz_span settings, pz_span seed, pz_text *puzzle) {
    decoder in = {settings};
    mines_setup setup = mines_take_setup(&in);
    const pz_mines_rules *rules = &setup.rules;
    pz_mines_cell start = setup.start;
    if (in.failed || pz_mines_check_rules(rules, NULL) != PZ_OK ||
        pz_mines_check_cell(rules->rows, rules->cols, start.row, start.col, NULL) != PZ_OK) {
        return refuse(request->fault, PROBLEM_INVALID, "settings", "the settings are damaged");
    }
    pz_text minefield = {.memory = request->scratch};
    bool laid = mines_generate(request, rules, seed, start, &minefield);
    if (laid) {
        setup.seed = seed;
        setup.minefield = pz_text_span(&minefield);
        mines_put_setup(puzzle, &setup);
    }
    pz_text_free(&minefield);
    return laid;
}

static bool put_challenge(const call *request, pz_text *settings, pz_text *puzzle) {
    const pz_mines *game = request->state;
    if (!pz_mines_is_over(game)) {
        return refuse(request->fault, PROBLEM_GAME_IN_PROGRESS, "from",
                      "that game is not over; finish it, and then challenge others to it");
    }
    if (pz_mines_opened(game) == 0) {
        return refuse(request->fault, PROBLEM_INVALID, "from",
                      "that game was lost at its first click, where every entrant would start");
    }
    mines_setup setup = {pz_mines_summarize(game)->rules, pz_mines_seed(game), .has_start = true,
                         .start = pz_mines_first_opened(game)};
    setup.rules.assists_off = true;
    if (!write_settings(request, setup, "from", settings)) {
        return false;
    }
    pz_text minefield = {.memory = request->scratch};
    pz_mines_add_minefield(game, &minefield);
    bool fits = !minefield.failed;
    if (fits) {
        setup.minefield = pz_text_span(&minefield);
        mines_put_setup(puzzle, &setup);
    }
    pz_text_free(&minefield);
    return fits || refuse_for_memory(request->fault);
}

static void describe_settings(pz_span settings, pz_text *out) {
    mines_setup setup = mines_take_setup(&(decoder){settings});
    mines_write_rules(&setup.rules, &setup.start, out);
}

static void set_rules(void *state, entrant_rules rules) {
    pz_mines_set_secret(state, rules.is_secret);
    pz_mines_set_clock_start(state, rules.clock_from);
}

static game_result result_of(const void *state) {
    const pz_mines_summary *summary = pz_mines_summarize(state);
    size_t safe = pz_mines_cell_count(&summary->rules) - summary->rules.mines;
    game_result result = {
        .progress = safe ? (unsigned)(pz_mines_opened(state) * (size_t)10 / safe) : 0,
        .moves = summary->clicks,
    };
    if (pz_mines_is_over(state)) {
        result.status = summary->status == PZ_MINES_WON ? RESULT_WON : RESULT_LOST;
        result.elapsed_ms = summary->clock.elapsed_ms;
        result.ended_at = pz_mines_changed_at(state);
    }
    return result;
}

const contest_game mines_in_contests = {
    put_settings, put_puzzle, put_challenge, describe_settings, set_rules, result_of,
};
