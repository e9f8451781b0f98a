/* A contest's changes, made as the engine makes them: late reports, inverses, replays and damage.
 */

#include "api/base/time.h"
#include "api/kinds/contests/contests.h"
#include "api/kinds/contests/kind.h"
#include "api/store.h"
#include "tests/support/testing.h"

typedef struct {
    test_memory memory;
    contest_state *live;
    int64_t now;
    pz_text setup;
    pz_text log; /* of each change its action's name, its time and its payload */
    pz_text inverse;
} trial;

static contest_state *started(trial *run, pz_span setup) {
    void *state = NULL;
    contests_kind.start(&run->memory.allocator, &(change){{setup}}, &state);
    return state;
}

static void begin(trial *run, contest_mode mode) {
    *run = (trial){test_memory_failing_at(0)};
    problem fault = {0};
    pz_text settings = {0};
    call request = {.fault = &fault};
    assert_true(contest_read_settings(&request, contest_game_at(0), NULL, &settings));
    contest_setup setup = {contest_game_at(0),
                           mode,
                           .max_entrants = MAX_ENTRANTS,
                           .settings = pz_text_span(&settings),
                           .first_round = mode == MODE_DAILY ? 0 : NO_ROUND,
                           .round = NO_ROUND,
                           .closes_at = NEVER};
    assert_true(contest_put_with_new_puzzle(&request, setup, &run->setup));
    pz_text_free(&settings);
    run->live = started(run, pz_text_span(&run->setup));
    assert_non_null(run->live);
}

static void end(trial *run) {
    contests_kind.destroy(run->live);
    pz_text_free(&run->setup);
    pz_text_free(&run->log);
    pz_text_free(&run->inverse);
    assert_int_equal(run->memory.live, 0);
}

static const action *action_named(pz_span name) {
    const action *found = contests_kind.actions;
    while (!pz_span_is(name, found->name)) {
        found++;
    }
    return found;
}

/* With a key that looks like a hash. */
static seats seats_of(uint64_t number) {
    seats joining = {0};
    pz_rng rng = pz_rng_from_number(number);
    for (size_t i = 0; i < KEY_SIZE; i++) {
        joining.guest.bytes[i] = (uint8_t)pz_rng_below(&rng, 256);
    }
    return joining;
}

/* A change that finds no memory counts as REFUSED. */
static decision perform(trial *run, const char *name, const void *args) {
    const action *performed = action_named(pz_span_of(name));
    problem fault = {0};
    seats joining = seats_of(pz_standings_added(run->live->standings));
    call request = {run->live, args, .fault = &fault, .seats = &joining};
    pz_text payload = {0};
    decision verdict =
        performed->decide ? performed->decide(&request, &(proposal){&payload, run->now}) : CHANGED;
    pz_text_clear(&run->inverse);
    change entry = {{pz_text_span(&payload)}, run->now, .inverse = &run->inverse};
    pz_status status = verdict == CHANGED ? performed->apply(run->live, &entry) : PZ_OK;
    assert_true(status == PZ_OK || status == PZ_NO_MEMORY);
    if (verdict == CHANGED && status == PZ_OK) {
        put_span(&run->log, pz_span_of(name));
        put_signed(&run->log, run->now);
        put_span(&run->log, pz_text_span(&payload));
    }
    pz_text_free(&payload);
    return status == PZ_OK ? verdict : REFUSED;
}

static decision join(trial *run) {
    return perform(run, "join", &(join_args){.name = {.text = BYTES("Ada")}});
}

static decision report(trial *run, uint32_t entrant, game_result result, uint32_t settles_up_to) {
    return perform(run, "report",
                   &(report_batch){&(game_report){entrant, result}, 1, settles_up_to});
}

static game_result won_at(int64_t time) {
    return (game_result){RESULT_WON, 10, time, 5, time};
}

static uint32_t first_unsettled(const contest_state *contest) {
    return contest_next_unsettled(contest, 0, &(session_key){0});
}

static const char *all_about(const contest_state *contest) {
    pz_text out = {0};
    contest_describe(contest, (session_view){0}, &out);
    for (uint32_t entrant = 1; entrant <= pz_standings_added(contest->standings); entrant++) {
        pz_text_printf(&out, " %u", pz_standings_place_of(contest->standings, entrant));
    }
    const char *kept = formatted("%s %u", out.data, first_unsettled(contest));
    pz_text_free(&out);
    return kept;
}

static contest_state *replayed(trial *run) {
    contest_state *contest = started(run, pz_text_span(&run->setup));
    for (decoder in = {pz_text_span(&run->log)}; in.rest.size;) {
        const action *performed = action_named(take_span(&in));
        change entry = {.at = take_signed(&in), .replaying = true};
        entry.payload.rest = take_span(&in);
        assert_int_equal(performed->apply(contest, &entry), PZ_OK);
    }
    return contest;
}

static void a_finish_counts_by_its_date_and_not_by_that_of_its_report(void **state) {
    trial run;
    begin(&run, MODE_ANYTIME);
    join(&run);
    join(&run);
    run.now = 1000;
    perform(&run, "close", NULL);
    run.now = 9000;
    assert_int_equal(report(&run, 1, won_at(1001), 2), CHANGED); /* it settles both */
    assert_int_equal(pz_standings_finished(run.live->standings), 0);
    assert_int_equal(report(&run, 1, won_at(1001), 0), UNCHANGED);
    assert_int_equal(report(&run, 2, won_at(999), 0), CHANGED);
    assert_int_equal(report(&run, 2, won_at(999), 0), UNCHANGED);
    assert_int_equal(report(&run, 3, won_at(999), 0), UNCHANGED);
    assert_int_equal(pz_standings_at(run.live->standings, 1), 2);
    end(&run);
}

static void a_racers_progress_only_rises_and_ends_with_the_game(void **state) {
    trial run;
    begin(&run, MODE_RACE);
    join(&run);
    join(&run);
    perform(&run, "start", NULL);
    perform(&run, "open", NULL);
    assert_int_equal(report(&run, 1, (game_result){.progress = 3}, 0), CHANGED);
    assert_int_equal(report(&run, 1, (game_result){.progress = 2}, 0), UNCHANGED);
    assert_int_equal(report(&run, 1, (game_result){.progress = 3, .moves = 9}, 0), UNCHANGED);
    assert_int_equal(report(&run, 1, (game_result){RESULT_LOST, 3}, 0), CHANGED);
    assert_int_equal(report(&run, 1, (game_result){.progress = 4}, 0), UNCHANGED);
    perform(&run, "close", NULL);
    assert_int_equal(report(&run, 2, (game_result){.progress = 4}, 0), UNCHANGED);
    end(&run);
}

static void after_the_close_each_unfinished_game_is_read_once(void **state) {
    trial run;
    begin(&run, MODE_ANYTIME);
    for (int i = 0; i < 5; i++) {
        join(&run);
    }
    report(&run, 1, won_at(0), 0);
    perform(&run, "remove", &(value){.integer = 3});
    assert_int_equal(report(&run, 2, (game_result){.progress = 4}, 0), UNCHANGED);
    assert_int_equal(first_unsettled(run.live), 0);
    perform(&run, "close", NULL);
    session_key game;
    assert_int_equal(first_unsettled(run.live), 2);
    assert_int_equal(contest_next_unsettled(run.live, 2, &game), 4);
    assert_memory_equal(game.bytes, seats_of(3).guest.bytes, KEY_SIZE);
    assert_int_equal(report(&run, 2, (game_result){.progress = 4}, 4), CHANGED);
    assert_int_equal(report(&run, 2, (game_result){.progress = 4}, 4), UNCHANGED);
    assert_int_equal(pz_standings_entrant(run.live->standings, 2).result.progress, 4);
    assert_int_equal(first_unsettled(run.live), 5);
    perform(&run, "report", &(report_batch){.settles_up_to = 5});
    assert_int_equal(first_unsettled(run.live), 0);
    end(&run);
}

static decision change_at_random(trial *run, pz_rng rng) {
    deadline next = contests_kind.next_deadline(run->live);
    uint32_t roll = pz_rng_below(&rng, 40);
    game_report reports[3];
    for (size_t i = 0; i < PZ_COUNT(reports); i++) {
        reports[i] = (game_report){1 + pz_rng_below(&rng, 8),
                                   {(result_status)(pz_rng_below(&rng, 6) % 3),
                                    pz_rng_below(&rng, 11), pz_rng_below(&rng, 3),
                                    pz_rng_below(&rng, 3), run->now - pz_rng_below(&rng, 900)}};
    }
    if (next.due && next.at <= run->now) {
        return perform(run, next.due->name, NULL);
    }
    if (roll == 0 || is_daily_parent(&run->live->setup)) {
        return perform(run, roll ? "play" : "close", NULL);
    }
    if (roll < 4) {
        return perform(run, "start", NULL);
    }
    if (roll < 8) {
        return perform(run, "remove", &(value){.integer = reports[0].entrant});
    }
    return roll < 24 ? join(run)
                     : perform(run, "report",
                               &(report_batch){reports, 1 + roll % 3, pz_rng_below(&rng, 4)});
}

static void every_change_is_taken_back_by_its_inverse_and_made_again_by_a_replay(void **state) {
    for (uint64_t seed = 0; seed < 90; seed++) {
        trial run;
        begin(&run, (contest_mode)(seed % 3));
        for (uint64_t turn = 0; turn < 60; turn++) {
            pz_rng rng = pz_rng_from_number(100 * seed + turn);
            run.now += is_daily_parent(&run.live->setup) ? MILLISECONDS_A_DAY / 3 : 1000;
            const char *before = all_about(run.live);
            size_t logged = run.log.size;
            run.memory.fail_at = seed % 2 ? run.memory.calls + 1 : 0;
            if (change_at_random(&run, rng) == CHANGED) {
                decoder inverse = {pz_text_span(&run.inverse)};
                assert_int_equal(contests_kind.revert(run.live, &inverse), PZ_OK);
                run.log.size = logged;
            }
            assert_string_equal(all_about(run.live), before);
            run.memory.fail_at = 0;
            change_at_random(&run, rng);
        }
        contest_state *again = replayed(&run);
        assert_string_equal(all_about(again), all_about(run.live));
        contests_kind.destroy(again);
        end(&run);
        forget_strings();
    }
}

static void a_first_entry_that_is_cut_short_is_damage(void **state) {
    trial run;
    begin(&run, MODE_RACE);
    for (size_t size = 0; size < run.setup.size; size++) {
        assert_null(started(&run, (pz_span){run.setup.data, size}));
    }
    static const char *const impossible[] = {"join", "remove", "report", "open", "play"};
    for (size_t i = 0; i < PZ_COUNT(impossible); i++) {
        const action *performed = action_named(pz_span_of(impossible[i]));
        assert_int_equal(performed->apply(run.live, &(change){{BYTES("\1\1")}}), PZ_INVALID);
    }
    end(&run);
}

static void the_largest_contest_fills_and_is_replayed(void **state) {
    trial run;
    begin(&run, MODE_ANYTIME);
    for (uint32_t entrant = 1; entrant <= MAX_ENTRANTS; entrant++) {
        assert_int_equal(join(&run), CHANGED);
        assert_int_equal(report(&run, entrant, won_at(entrant * 7919 % 100003), 0), CHANGED);
    }
    perform(&run, "remove", &(value){.integer = 1});
    assert_int_equal(join(&run), REFUSED); /* there is a place, but no number */
    contest_state *again = replayed(&run);
    assert_string_equal(all_about(again), all_about(run.live));
    contests_kind.destroy(again);
    end(&run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_finish_counts_by_its_date_and_not_by_that_of_its_report),
        cmocka_unit_test(a_racers_progress_only_rises_and_ends_with_the_game),
        cmocka_unit_test(after_the_close_each_unfinished_game_is_read_once),
        cmocka_unit_test(every_change_is_taken_back_by_its_inverse_and_made_again_by_a_replay),
        cmocka_unit_test(a_first_entry_that_is_cut_short_is_damage),
        cmocka_unit_test(the_largest_contest_fills_and_is_replayed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
