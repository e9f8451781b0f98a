/* Cancels work at each of its checkpoints, and in each place where it can wait. */
#include "tests/support/direct.h"
#include "tests/support/players.h"
#include "tests/support/transcript.h"

static const char LARGE_MAZE[] = "{'width':300,'height':300,'seed':1}";

static void begin_solving(pending *request, const char *maze) {
    begin_request(request, "POST", formatted("%s/solve?brief=true", maze), NULL, pz_span_of(""));
    assert_false(request->is_answered);
}

/* Sends the request until it passes all its checkpoints, and gives the answer that it then gets. */
static const answer *cancel_at_each_checkpoint(const char *method, const char *target,
                                               const char *body) {
    for (size_t passed = 0;; passed++) {
        host.cancel_at = host.checkpoints + passed + 1;
        const answer *reply = ask(method, target, NULL, pz_span_of(quoted(body)));
        if (host.checkpoints < host.cancel_at) {
            host.cancel_at = 0;
            assert_true(passed > 0);
            return reply;
        }
        assert_problem(reply, 503, "unavailable", NULL, "cancelled");
    }
}

static void a_cancelled_change_leaves_no_trace(void **state) {
    static const struct {
        const char *path, *creation, *action, *body;
    } changes[] = {
        {"/mazes", LARGE_MAZE, "solve", ""},
        {"/mines", "{'preset':'advanced','no_guess':true,'seed':1}", "click", "{'row':8,'col':8}"},
        {"/quadtrees", "", "insert", "{'random':20000,'seed':1}"},
    };
    for (size_t i = 0; i < PZ_COUNT(changes); i++) {
        const char *usual = create(changes[i].path, changes[i].creation);
        const char *troubled = create(changes[i].path, changes[i].creation);
        const char *rest = formatted("%s?brief=true", changes[i].action);
        const answer *reply =
            cancel_at_each_checkpoint("POST", formatted("%s/%s", troubled, rest), changes[i].body);
        assert_status(reply, 200);
        assert_string_equal(transcript_of(reply), transcript_of(act(usual, rest, changes[i].body)));
    }
}

static void a_cancelled_load_evicts_no_one(void **state) {
    host.setup.logs->is_durable = true;
    for (const player *who = players; who->path; who++) {
        const char *cold = create(who->path, who->creation);
        const char *usual = transcript_of(get(cold));
        restart_api();
        const char *idle = create(who->path, who->creation);
        assert_string_equal(transcript_of(cancel_at_each_checkpoint("GET", cold, "")), usual);
        size_t offloaded = host.offloaded;
        assert_status(get(idle), 200);
        assert_int_equal(host.offloaded, offloaded); /* a load would take a worker */
    }
}

/* Cancels undos until one has had to drop the tree, which a replay was to replace. */
static void cancel_a_deep_undo(const char *tree) {
    for (size_t before = 0; host.budget.used > before / 2;) {
        if (before) {
            assert_status(act(tree, "undo", ""), 200);
        }
        before = host.budget.used;
        host.cancel_at = host.checkpoints + 2;
        const answer *reply = act(tree, "undo", "");
        host.cancel_at = 0;
        assert_int_not_equal(reply->status, 409);
    }
}

static void a_cancelled_undo_keeps_room_for_its_session(void **state) {
    host.budget.limit = (size_t)16 * 1024 * 1024;
    const char *tree = create("/quadtrees", "");
    assert_status(act(tree, "insert", "random=50000"), 200);
    for (int i = 0; i < 60; i++) {
        assert_status(act(tree, "insert", "random=1"), 200);
    }
    cancel_a_deep_undo(tree);
    const answer *other;
    do {
        other = ask("POST", "/mines?brief=true", NULL, pz_span_of("rows=200&cols=200&mines=9"));
    } while (other->status == 201);
    assert_problem(other, 503, "unavailable", NULL, "--max-memory");
    assert_status(get(tree), 200);
    assert_int_equal(host.budget.set_aside, 0);
}

static void work_that_waits_for_a_worker_is_withdrawn(void **state) {
    const char *maze = create("/mazes", LARGE_MAZE);
    pending request;
    begin_solving(&request, maze);
    exchange_cancel(request.job, CANCELLED_BY_STOP);
    assert_int_equal(host.withdrawn, 1);
    assert_problem(end_request(&request), 503, "unavailable", NULL, "stopping");
    assert_member(get(formatted("%s?brief=true", maze)), "version", "0");
}

static void work_that_waits_for_its_session_is_withdrawn(void **state) {
    const char *maze = create("/mazes", LARGE_MAZE);
    pending holder;
    pending waiter;
    begin_solving(&holder, maze);
    begin_solving(&waiter, maze);
    exchange_cancel(waiter.job, CANCELLED_BY_RESET);
    assert_problem(end_request(&waiter), 503, "unavailable", NULL, "reset");
    assert_status(end_request(&holder), 200);
    assert_member(get(formatted("%s?brief=true", maze)), "version", "1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(a_cancelled_change_leaves_no_trace),
        server_test(a_cancelled_load_evicts_no_one),
        server_test(a_cancelled_undo_keeps_room_for_its_session),
        server_test(work_that_waits_for_a_worker_is_withdrawn),
        server_test(work_that_waits_for_its_session_is_withdrawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
