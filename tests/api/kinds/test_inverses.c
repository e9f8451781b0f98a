/* Every action's inverse. The server plays a random game, and each entry of its log is then given
 * straight to the kind: with each allocation failing in turn, and applied, reverted and applied
 * again. That state must always equal one that only ever went forwards. */
#include <string.h>

#include "api/engine/sessions/cache.h"
#include "api/kinds/catalog.h"
#include "tests/support/direct.h"
#include "tests/support/players.h"

enum { GAMES = 20, TURNS = 50, MAX_ACTIONS = 16 };

typedef struct {
    const kind *kind;
    test_memory memory;
    void *state;
    /* The entries in force, from the creation on. */
    log_entry entries[TURNS + 1];
    pz_text inverses[TURNS + 1];
    size_t count;
} trial;

static change change_of(const log_entry *entry, pz_text *inverse) {
    return (change){{entry->payload}, entry->at, .inverse = inverse};
}

static const char *shown(const kind *tested, const void *state) {
    pz_text out = {0};
    problem fault = {0};
    tested->describe(state, (session_view){VIEWER_CREATOR}, &out);
    for (const format *each = tested->formats; each->name; each++) {
        bool is_text = strcmp(each->media_type, MEDIA_TEXT) == 0;
        if (is_text && (!each->check || each->check(state, &fault))) {
            assert_true(each->write(&(call){state, .format = each, .fault = &fault}, &out));
        }
    }
    const char *kept = formatted("%.*s", (int)out.size, out.data);
    pz_text_free(&out);
    return kept;
}

static const char *shown_by_replay(const trial *run) {
    void *state = NULL;
    change entry = change_of(&run->entries[0], NULL);
    assert_int_equal(run->kind->start(NULL, &entry, &state), PZ_OK);
    for (size_t i = 1; i < run->count; i++) {
        const action *performed = action_of(run->kind, &run->entries[i]);
        entry = change_of(&run->entries[i], NULL);
        entry.replaying = true;
        assert_int_equal(performed->apply ? performed->apply(state, &entry) : PZ_OK, PZ_OK);
    }
    assert_int_equal(run->kind->settle ? run->kind->settle(state) : PZ_OK, PZ_OK);
    const char *kept = shown(run->kind, state);
    run->kind->destroy(state);
    return kept;
}

static void apply_despite_failures(trial *run, const log_entry *entry) {
    const action *performed = action_of(run->kind, entry);
    const char *before = shown(run->kind, run->state);
    pz_text *inverse = &run->inverses[run->count];
    for (size_t failing = 1; performed->apply; failing++) {
        run->memory.fail_at = run->memory.calls + failing;
        change attempt = change_of(entry, inverse);
        pz_status status = performed->apply(run->state, &attempt);
        run->memory.fail_at = 0;
        if (status == PZ_OK) {
            assert_true(inverse->size > 0);
            break;
        }
        assert_int_equal(status, PZ_NO_MEMORY);
        assert_false(attempt.is_state_lost);
        assert_string_equal(shown(run->kind, run->state), before);
        pz_text_clear(inverse);
    }
    run->entries[run->count++] = *entry;
}

/* Returns whether it was a move. */
static bool revert_latest(trial *run) {
    pz_text *inverse = &run->inverses[--run->count];
    if (inverse->size > 0) {
        assert_int_equal(run->kind->revert(run->state, &(decoder){pz_text_span(inverse)}), PZ_OK);
    }
    pz_text_free(inverse);
    assert_string_equal(shown(run->kind, run->state), shown_by_replay(run));
    return run->entries[run->count].type == ENTRY_MOVE;
}

static void follow(trial *run, const log_entry *entry) {
    while (entry->type == ENTRY_UNDO && !revert_latest(run)) {
    }
    apply_despite_failures(run, entry);
    revert_latest(run);
    apply_despite_failures(run, entry);
    assert_string_equal(shown(run->kind, run->state), shown_by_replay(run));
}

static log_entry entry_at(const char *session, uint64_t version) {
    log_entry entry;
    assert_int_equal(entry_decode(stored_record(session, version), &entry), LOG_OK);
    return entry;
}

static size_t action_count(const kind *tested) {
    size_t count = 0;
    while (tested->actions[count].name) {
        count++;
    }
    return count;
}

/* The players make only moves, so this adds undos, and the actions that need no fields. */
static move pick(const player *who, const kind *tested, pz_rng *rng) {
    switch (pz_rng_below(rng, 6)) {
    case 0:
        return (move){"undo", "{}"};
    case 1:
        return (move){tested->actions[pz_rng_below(rng, (uint32_t)action_count(tested))].name,
                      "{}"};
    default:
        return who->pick(rng);
    }
}

/* Counts in `uses` how often each action changed the state. */
static void play(const player *who, const kind *tested, const char *creation, pz_rng *rng,
                 size_t *uses) {
    const char *session = create(who->path, creation);
    trial run = {tested, test_memory_failing_at(0), .entries = {entry_at(session, 0)}, .count = 1};
    change first = change_of(&run.entries[0], NULL);
    assert_int_equal(tested->start(&run.memory.allocator, &first, &run.state), PZ_OK);
    uint64_t version = 0;
    for (int turn = 0; turn < TURNS; turn++) {
        pass_time(pz_rng_below(rng, 3000));
        move next = pick(who, tested, rng);
        const answer *reply = act(session, next.action, next.body);
        if (reply->status == 200 && (uint64_t)number_at(reply, "version") > version) {
            log_entry entry = entry_at(session, ++version);
            follow(&run, &entry);
            if (entry.type != ENTRY_UNDO) {
                uses[action_of(tested, &entry) - tested->actions]++;
            }
        }
    }
    while (run.count > 1) {
        revert_latest(&run);
    }
    tested->destroy(run.state);
    assert_int_equal(run.memory.live, 0);
}

static void check_kind(const char *name, const char *const *creations) {
    const kind *tested = kind_named(&full_catalog, pz_span_of(name));
    const player *who = players;
    while (strcmp(who->path + 1, name) != 0) {
        who++;
    }
    pz_rng rng = pz_rng_from_number(5);
    size_t uses[MAX_ACTIONS] = {0};
    for (; *creations; creations++) {
        for (int game = 0; game < GAMES; game++) {
            play(who, tested, *creations, &rng, uses);
            forget_answers();
        }
    }
    for (size_t i = 0; i < action_count(tested); i++) {
        const action *each = &tested->actions[i];
        /* A lone player cannot bring about the others, or they store nothing. */
        if (uses[i] == 0 && each->caller == BY_PLAYERS && each->apply) {
            fail_msg("no game had a %s", each->name);
        }
    }
}

static void mines_are_reverted(void **state) {
    check_kind("mines", (const char *[]){"{'preset':'intermediate','seed':'a'}",
                                         "{'rows':8,'cols':8,'mines':10,'seed':'b'}",
                                         "{'layout':['..*.','....','*...','...*']}", NULL});
}

static void mazes_are_reverted(void **state) {
    check_kind("mazes",
               (const char *[]){"{'width':3,'height':2,'seed':'a'}",
                                "{'width':9,'height':8,'loops':0.4,'seed':'b'}",
                                "{'width':2,'height':2,'seed':'c','fog':true}",
                                "{'width':5,'height':4,'loops':1,'seed':'d','fog':true}", NULL});
}

static void search_trees_are_reverted(void **state) {
    check_kind("bsts", (const char *[]){"{}", "{'values':[5,2,9,0,3,7,11,1,4,6,8,10]}", NULL});
}

static void checkers_are_reverted(void **state) {
    check_kind("checkers", (const char *[]){"{'fen':'B:W13-16:BK2,K3,1,4','level':1,'seed':'a'}",
                                            "{'fen':'B:WK7,K8,9:BK1,K3','opponent':'self'}", NULL});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(mines_are_reverted),
        server_test(mazes_are_reverted),
        server_test(search_trees_are_reverted),
        server_test(checkers_are_reverted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
