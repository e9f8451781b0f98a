/* The test that every kind must pass: under random play, the log and the live state agree. */
#include <stdlib.h>
#include <string.h>

#include "api/kinds/catalog.h"
#include "tests/support/direct.h"
#include "tests/support/players.h"

enum { GAMES = 12, MOVES = 40 };

static const char *without(const answer *reply, const char *const *names) {
    assert_status(reply, 200);
    cJSON *copy = cJSON_Duplicate(reply->json, true);
    for (; *names; names++) {
        cJSON_DeleteItemFromObject(copy, *names);
    }
    char *printed = cJSON_PrintUnformatted(copy);
    const char *kept = formatted("%s", printed);
    free(printed);
    cJSON_Delete(copy);
    return kept;
}

static const char *rewindable(const player *who, const char *session) {
    const char *names[8] = {"version", "updated_at", "expires_at"};
    memcpy(&names[3], who->not_rewound, sizeof who->not_rewound);
    return without(look(session, who->view), names);
}

static const char *as_of(const char *session, size_t version) {
    static const char *const names[] = {"expires_at", NULL};
    return without(look(session, formatted("?version=%zu", version)), names);
}

static const char *every_form(const player *who, const char *session) {
    return formatted("%s%s%s%s", get(session)->body, look(session, "?format=text")->body,
                     look(session, "?format=svg")->body, look(session, who->view)->body);
}

static void play(const player *who, uint64_t seed) {
    pz_rng rng = pz_rng_from_number(seed);
    const char *session = create(who->path, who->creation);
    const char *live[MOVES + 1] = {as_of(session, 0)};
    const char *before_move[MOVES] = {0};
    size_t version = 0;
    size_t moves = 0;
    for (int turn = 0; turn < MOVES; turn++) {
        pass_time(pz_rng_below(&rng, 3000));
        bool is_undo = pz_rng_below(&rng, 4) == 0;
        move next = is_undo ? (move){"undo", "{}"} : who->pick(&rng);
        const char *before = rewindable(who, session);
        const char *shown = every_form(who, session);
        const answer *reply = act(session, next.action, next.body);
        assert_in_range(reply->status, 200, 422);
        if (is_undo) {
            /* A maze has no undo while it is in fog. */
            assert_status(reply, moves && !strstr(shown, "? unseen") ? 200 : 409);
        }
        if (reply->status != 200 || (size_t)number_at(reply, "version") == version) {
            assert_string_equal(every_form(who, session), shown);
            continue;
        }
        assert_int_equal(number_at(reply, "version"), ++version);
        live[version] = as_of(session, version);
        if (is_undo) {
            assert_string_equal(rewindable(who, session), before_move[--moves]);
        } else {
            before_move[moves++] = before;
        }
        if (pz_rng_below(&rng, 4) == 0) {
            shown = every_form(who, session);
            restart_api();
            assert_string_equal(every_form(who, session), shown);
        }
    }
    assert_true(version > 0);
    for (size_t past = 0; past <= version; past++) {
        assert_string_equal(as_of(session, past), live[past]);
    }
}

static void replay_equals_the_live_state_and_undo_restores(void **state) {
    for (const player *who = players; who->path; who++) {
        for (uint64_t seed = 0; seed < GAMES; seed++) {
            play(who, seed);
            forget_answers();
        }
    }
}

/* A contest has no undo, no past versions and no seed, on which these tests rest. Its inverses and
 * replays are in test_contest_log.c. */
static void every_kind_but_contests_has_a_random_player(void **state) {
    const player *who = players;
    for (const kind *const *each = full_catalog.kinds; *each; each++) {
        if (!(*each)->hosts_contests) {
            assert_non_null(who->path);
            assert_string_equal(who++->path + 1, (*each)->name);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(replay_equals_the_live_state_and_undo_restores),
        cmocka_unit_test(every_kind_but_contests_has_a_random_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
