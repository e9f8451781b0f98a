/* Fails each allocation, and each store call, of a game between two people that ends on time. A
 * request that meets the failure gets its usual answer, or a 503 and then that when sent again. */
#include "tests/support/flaky_store.h"
#include "tests/support/stream_client.h"
#include "tests/support/transcript.h"

enum { CLOCK = 10000, TTL = 11000 }; /* so that the code is renewed, also by the deadline */

typedef struct {
    pz_text transcript;
    size_t refusals;
} scenario;

static const answer *retry(scenario *run, const char *target, const char *body) {
    const char *method = body ? "POST" : "GET";
    pz_span sent = pz_span_of(body ? body : "");
    const answer *reply = ask_briefly(method, target, "Idempotency-Key: 1\n", sent);
    if (reply->status != 503) {
        return reply;
    }
    assert_member(reply, "code", "'unavailable'");
    run->refusals++;
    return ask_briefly(method, target, "Idempotency-Key: 1\n", sent);
}

static const answer *insist(scenario *run, const char *target, const char *body) {
    answer reply = *retry(run, target, body);
    /* A join whose reply the store lost is a repeat the second time. */
    reply.status = reply.status == 201 ? 200 : reply.status;
    pz_text_add(&run->transcript, transcript_of(&reply));
    return keep_answer(reply.status, reply.headers, (pz_span){reply.body, reply.size});
}

/* A stream that cannot go on must end, so that its client comes back. */
static void listen_for_the_deadline(scenario *run, const char *seat) {
    stream_client stream = {0};
    begin_request(&stream.request, "GET", formatted("%s/events", seat), NULL, pz_span_of(""));
    read_available(&stream);
    pass_time(CLOCK);
    for (int i = 0; i < 3; i++) {
        if (stream.request.job) {
            tick(&stream.request);
            read_available(&stream);
        }
        pass_time(1);
    }
    bool was_cut_off = stream.request.is_over;
    const answer *events = hang_up(&stream);
    run->refusals += events->status == 503;
    if (events->status != 503 && !was_cut_off) {
        assert_contains(events->body, "\"reason\":\"time\"");
    }
}

static void play(scenario *run, bool has_listener) {
    const answer *created = retry(run, "/checkers", formatted("opponent=human&clock_ms=%d", CLOCK));
    assert_status(created, 201);
    const char *creator = header_of(created, "Location");
    const char *join = formatted("code=%s&player=0123456789abcdef", string_at(created, "code"));
    pass_time(CLOCK);
    const char *guest = header_of(insist(run, "/checkers/join", join), "Location");
    assert_non_null(guest);
    assert_status(insist(run, formatted("%s/move?brief=true", creator), "move=11-15"), 200);
    if (has_listener) {
        listen_for_the_deadline(run, creator);
    } else {
        pass_time(CLOCK);
    }
    assert_member(insist(run, formatted("%s/move", guest), "move=22-18"), "code", "'game_over'");
    pass_time(CLOCK);
    api_expire(host.service);
    restart_without_failing();
    const answer *again = insist(run, "/checkers/join", join);
    assert_member(again, "version", "3");
    assert_string_equal(header_of(again, "Location"), guest);
    assert_status(insist(run, formatted("%s/history", guest), NULL), 200);
}

typedef struct {
    bool fails_store; /* or else the allocator */
    bool is_shared, has_listener;
} trial;

/* Stopping the server asserts that nothing leaked. */
static scenario play_on_new_server(trial how, size_t fail_at, size_t *calls) {
    scenario run = {0};
    start_flaky_server(how.is_shared);
    host.setup.session_ttl = TTL;
    restart_api();
    host.memory.calls = 0;
    *(how.fails_store ? &flaky.fail_at : &host.memory.fail_at) = fail_at;
    play(&run, how.has_listener);
    *calls = how.fails_store ? flaky.calls : host.memory.calls;
    stop_server(NULL);
    assert_false(run.transcript.failed);
    return run;
}

static void fail_each_call(bool fails_store) {
    for (int variant = 0; variant < 4; variant++) {
        trial how = {fails_store, variant % 2, variant / 2};
        size_t calls = 0;
        scenario usual = play_on_new_server(how, 0, &calls);
        assert_int_equal(usual.refusals, 0);
        size_t refusals = 0;
        for (size_t failing = 1; failing <= calls; failing++) {
            scenario run = play_on_new_server(how, failing, &(size_t){0});
            assert_same_transcript(&run.transcript, &usual.transcript,
                                   formatted("variant %d with call %zu failing", variant, failing));
            refusals += run.refusals;
            pz_text_free(&run.transcript);
        }
        assert_in_range(refusals, calls / 3, calls);
        pz_text_free(&usual.transcript);
    }
}

static void a_failed_allocation_loses_no_seat_and_no_deadline(void **state) {
    fail_each_call(false);
}

static void nor_does_a_failed_store_call(void **state) {
    for (flaky.how = store_failures; flaky.how < store_failures + STORE_FAILURE_COUNT;
         flaky.how++) {
        fail_each_call(true);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failed_allocation_loses_no_seat_and_no_deadline),
        cmocka_unit_test(nor_does_a_failed_store_call),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
