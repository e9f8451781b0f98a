/* Fails each allocation of a scenario in turn. A request that meets the failure gets its usual
 * answer, or a 503 and then the usual answer when it is sent again. */
#include <string.h>

#include "api/engine/route_table.h"
#include "api/kinds/catalog.h"
#include "tests/support/players.h"
#include "tests/support/stream_client.h"
#include "tests/support/transcript.h"

enum { MOVES = 10 };

static route_table routes;

typedef struct {
    const player *who;
    const char *session;
    pz_text *transcript; /* of every answer but the 503 */
    size_t refusals;
} scenario;

static bool is_refusal(scenario *run, const answer *reply) {
    if (reply->status != 503) {
        return false;
    }
    assert_problem(reply, 503, "unavailable", NULL, "memory");
    assert_non_null(header_of(reply, "Retry-After"));
    run->refusals++;
    return true;
}

static const answer *insist(scenario *run, const char *method, const char *rest,
                            const char *headers, const char *body) {
    const char *target = formatted("%s%s", run->session, rest);
    const answer *reply = ask_briefly(method, target, headers, pz_span_of(quoted(body)));
    if (is_refusal(run, reply)) {
        reply = ask_briefly(method, target, headers, pz_span_of(quoted(body)));
    }
    assert_in_range(reply->status, 200, 422);
    pz_text_add(run->transcript, transcript_of(reply));
    return reply;
}

static void read_every_route_in_every_format(scenario *run) {
    for (const route *row = routes.rows; row < routes.rows + routes.count; row++) {
        if (!row->kind || strcmp(row->kind->name, run->who->path + 1) != 0 ||
            strcmp(row->method, "GET") != 0) {
            continue;
        }
        const char *rest = strchr(row->pattern, '}') + 1;
        for (const format *const *form = row->formats; *form; form++) {
            const char *choice = formatted("?format=%s", (*form)->name);
            insist(run, "GET", formatted("%s%s", rest, choice), NULL, "");
        }
    }
    if (run->who->view[0]) {
        insist(run, "GET", formatted("/%s", run->who->view), NULL, "");
    }
}

static void make_moves(scenario *run) {
    static const char *const forms[] = {"json", "text", "svg"};
    pz_rng rng = pz_rng_from_number(3);
    for (size_t turn = 0; turn < MOVES; turn++) {
        move next = run->who->pick(&rng);
        const char *rest = formatted("/%s?format=%s", next.action, forms[turn % PZ_COUNT(forms)]);
        pass_time(250);
        const char *key = formatted("Idempotency-Key: move-%zu\n", turn);
        insist(run, "POST", rest, key, next.body);
        if (turn % 4 == 0) {
            insist(run, "POST", rest, key, next.body);
        }
    }
}

static void start_following(const scenario *run, stream_client *reader, const char *rest) {
    begin_request(&reader->request, "GET", formatted("%s%s", run->session, rest), NULL,
                  pz_span_of(""));
    read_available(reader);
}

/* A stream that cannot go on must end, so that its client comes back. */
static void undo_before_subscribers(scenario *run) {
    double version = number_at(insist(run, "GET", "", NULL, ""), "version");
    const char *waiting = formatted("?wait_after=%.0f", version);
    stream_client stream = {0};
    stream_client poll = {0};
    start_following(run, &stream, "/events");
    start_following(run, &poll, waiting);
    assert_status(insist(run, "POST", "/undo", NULL, ""), 200);
    read_available(&stream);
    read_available(&poll);
    assert_true(poll.request.is_answered);
    bool was_cut_off = stream.request.is_over;
    const answer *events = hang_up(&stream);
    if (!is_refusal(run, events) && !was_cut_off) {
        assert_contains(events->body, formatted("id: %.0f\n", version + 1));
    }
    const answer *polled = hang_up(&poll);
    if (is_refusal(run, polled)) {
        insist(run, "GET", waiting, NULL, "");
    } else {
        pz_text_add(run->transcript, transcript_of(polled));
    }
}

static void play(scenario *run) {
    const answer *created = insist(run, "POST", "", NULL, run->who->creation);
    assert_status(created, 201);
    run->session = header_of(created, "Location");
    make_moves(run);
    read_every_route_in_every_format(run);
    undo_before_subscribers(run);
    assert_status(insist(run, "GET", "?version=1", NULL, ""), 200);
    /* What follows is answered from the log, so it shows that the log is whole too. */
    restart_without_failing();
    assert_status(insist(run, "GET", "", NULL, ""), 200);
    assert_status(insist(run, "GET", "/history", NULL, ""), 200);
    assert_status(insist(run, "DELETE", "", NULL, ""), 204);
    assert_status(insist(run, "GET", "", NULL, ""), 404);
}

typedef struct {
    size_t allocations, refusals;
} counts;

/* `failing` counts from 1, and 0 fails none. Stopping the server asserts that nothing leaked. */
static counts play_on_new_server(const player *who, size_t failing, pz_text *transcript) {
    scenario run = {who, who->path, transcript};
    start_server(NULL);
    host.memory.calls = 0;
    host.memory.fail_at = failing;
    play(&run);
    counts counted = {host.memory.calls, run.refusals};
    stop_server(NULL);
    assert_false(transcript->failed);
    return counted;
}

static void a_failed_allocation_costs_one_request_and_changes_nothing(void **state) {
    for (const player *who = players; who->path; who++) {
        pz_text expected = {0};
        counts usual = play_on_new_server(who, 0, &expected);
        assert_int_equal(usual.refusals, 0);
        size_t refusals = 0;
        for (size_t failing = 1; failing <= usual.allocations; failing++) {
            pz_text got = {0};
            refusals += play_on_new_server(who, failing, &got).refusals;
            assert_same_transcript(&got, &expected,
                                   formatted("%s with allocation %zu failing", who->path, failing));
            pz_text_free(&got);
        }
        print_message("%s: %zu allocations, %zu refusals\n", who->path, usual.allocations,
                      refusals);
        assert_true(refusals > usual.allocations / 2);
        pz_text_free(&expected);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failed_allocation_costs_one_request_and_changes_nothing),
    };
    routes_build(&routes, &full_catalog);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
