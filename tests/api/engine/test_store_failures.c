/* Fails each store call of a scenario in turn, in each way that a store can fail. A request that
 * meets the failure gets its usual answer, or a 503 and then the usual answer when it is sent
 * again with its key. */
#include "tests/support/flaky_store.h"
#include "tests/support/players.h"
#include "tests/support/stream_client.h"
#include "tests/support/transcript.h"

enum { MOVES = 8 };

typedef struct {
    const player *who;
    const char *session;
    pz_text transcript; /* of every answer but the 503 */
    size_t refusals;
} scenario;

static const answer *retry(scenario *run, const char *method, const char *target,
                           const char *headers, const char *body) {
    const answer *reply = ask_briefly(method, target, headers, pz_span_of(quoted(body)));
    if (reply->status != 503) {
        return reply;
    }
    assert_member(reply, "code", "'unavailable'");
    assert_non_null(header_of(reply, "Retry-After"));
    run->refusals++;
    return ask_briefly(method, target, headers, pz_span_of(quoted(body)));
}

static const answer *insist(scenario *run, const char *method, const char *rest,
                            const char *headers, const char *body) {
    const answer *reply = retry(run, method, formatted("%s%s", run->session, rest), headers, body);
    assert_in_range(reply->status, 200, 422);
    pz_text_add(&run->transcript, transcript_of(reply));
    return reply;
}

/* Brief, since a repeat leaves out the large members of the first reply. */
static void change_twice(scenario *run, move next, size_t turn) {
    const char *rest = formatted("/%s?brief=true", next.action);
    const char *key = formatted("Idempotency-Key: move-%zu\n", turn);
    pass_time(250);
    insist(run, "POST", rest, key, next.body);
    insist(run, "POST", rest, key, next.body);
}

static void assert_last_event_is_present(scenario *run, stream_client *stream) {
    double version = number_at(insist(run, "GET", "", NULL, ""), "version");
    read_available(stream);
    bool was_cut_off = stream->request.is_over; /* then its client comes back */
    const answer *events = hang_up(stream);
    run->refusals += events->status == 503;
    if (events->status != 503 && !was_cut_off) {
        assert_contains(events->body, formatted("id: %.0f\n", version));
    }
}

static void play(scenario *run) {
    assert_status(retry(run, "GET", "/readyz", NULL, ""), 200);
    run->session = header_of(insist(run, "POST", "", NULL, run->who->creation), "Location");
    pz_rng rng = pz_rng_from_number(3);
    for (size_t turn = 0; turn < MOVES; turn++) {
        change_twice(run, run->who->pick(&rng), turn);
    }
    restart_api();
    stream_client stream = {0};
    begin_request(&stream.request, "GET", formatted("%s/events", run->session), NULL,
                  pz_span_of(""));
    read_available(&stream);
    change_twice(run, (move){"undo", ""}, MOVES);
    assert_last_event_is_present(run, &stream);
    assert_status(insist(run, "GET", "?version=1", NULL, ""), 200);
    /* What follows is answered from the log, so it shows that the log is whole too. */
    restart_api();
    assert_status(
        insist(run, "GET", run->who->view[0] ? formatted("/%s", run->who->view) : "", NULL, ""),
        200);
    assert_status(insist(run, "GET", "/history", NULL, ""), 200);

    size_t refusals = run->refusals;
    int status = retry(run, "DELETE", run->session, NULL, "")->status;
    assert_true(status == 204 || (status == 404 && run->refusals > refusals));
    assert_status(insist(run, "GET", "", NULL, ""), 404);
}

/* Stopping the server asserts that nothing leaked. */
static scenario play_on_new_server(const player *who, bool is_shared, size_t fail_at) {
    scenario run = {who, who->path};
    start_flaky_server(is_shared);
    flaky.fail_at = fail_at;
    play(&run);
    stop_server(NULL);
    assert_false(run.transcript.failed);
    return run;
}

static void fail_every_call(const player *who, bool is_shared) {
    scenario usual = play_on_new_server(who, is_shared, 0);
    size_t calls = flaky.calls;
    assert_int_equal(usual.refusals, 0);
    for (flaky.how = store_failures; flaky.how < store_failures + STORE_FAILURE_COUNT;
         flaky.how++) {
        size_t refusals = 0;
        for (size_t fail_at = 1; fail_at <= calls; fail_at++) {
            scenario run = play_on_new_server(who, is_shared, fail_at);
            assert_same_transcript(
                &run.transcript, &usual.transcript,
                formatted("%s, when call %zu %s,", who->path, fail_at, flaky.how->name));
            refusals += run.refusals;
            pz_text_free(&run.transcript);
        }
        assert_in_range(refusals, calls / 2, calls);
    }
    pz_text_free(&usual.transcript);
}

static void a_failed_store_call_costs_one_request_and_its_retry_applies_once(void **state) {
    for (const player *who = players; who->path; who++) {
        fail_every_call(who, false);
    }
}

static void so_it_is_with_a_shared_store(void **state) {
    for (const player *who = players; who->path; who++) {
        fail_every_call(who, true);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failed_store_call_costs_one_request_and_its_retry_applies_once),
        cmocka_unit_test(so_it_is_with_a_shared_store),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
