/* What every store must do. `make test` runs it on each. */
#include <semaphore.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "api/base/codec.h"
#include "server/store/open.h"
#include "tests/support/stores.h"
#include "tests/support/testing.h"

enum { PATIENCE_MS = 60000, PAUSE_MS = 10, HOUR_MS = 3600000 };

static memory_budget budget;
static const char *place;
static store *logs;

static store *open_place(void) {
    store *opened = NULL;
    pz_error error;
    if (store_open(place, (store_limits){&budget}, &opened, &error) != PZ_OK) {
        fail_msg("%s", error.message);
    }
    return opened;
}

static int open_store(void **state) {
    budget = (memory_budget){.limit = 1 << 30};
    place = make_test_store();
    logs = open_place();
    return 0;
}

static int close_store(void **state) {
    logs->close(logs);
    discard_test_store();
    forget_strings();
    return budget.used != 0;
}

typedef struct {
    store_call request;
    store_result result;
    sem_t finished;
} awaited;

static void note_result(store_call *request, store_result result) {
    ((awaited *)request)->result = result;
    sem_post(&((awaited *)request)->finished);
}

static void begin(awaited *call, store_operation *operation, uint8_t key, store_call request) {
    *call = (awaited){request};
    call->request.key.bytes[0] = key;
    call->request.done = note_result;
    sem_init(&call->finished, 0, 0);
    operation(logs, &call->request);
}

static store_result end(awaited *call) {
    sem_wait(&call->finished);
    sem_destroy(&call->finished);
    return call->result;
}

static store_result await(store_operation *operation, uint8_t key, store_call request) {
    awaited call;
    begin(&call, operation, key, request);
    return end(&call);
}

/* So large that a store which holds tags as doubles would confuse them. */
static uint64_t tag_of(uint64_t version) {
    return logs->observe ? UINT64_MAX - version : 0;
}

static store_call writing(uint64_t version, const char *text, int64_t expires_at) {
    return (store_call){.version = version,
                        .tag = tag_of(version),
                        .follows = version ? tag_of(version - 1) : 0,
                        .record = {{text, 1}, pz_span_of(text + 1)},
                        .expires_at = expires_at};
}

static store_result put(uint8_t key, uint64_t version, const char *text, int64_t expires_at) {
    return await(version ? logs->append : logs->create, key, writing(version, text, expires_at));
}

/* Redis expires logs by its own clock, so the tests use the real one. */
static int64_t now(void) {
    struct timespec time;
    timespec_get(&time, TIME_UTC);
    return time.tv_sec * 1000 + time.tv_nsec / 1000000;
}

/* The records with a space after each, or "none". */
static const char *page(uint8_t key, store_call request) {
    pz_text read = {0};
    pz_text joined = {0};
    request.records = &read;
    store_result result = await(logs->read, key, request);
    assert_true(result == STORE_OK || result == STORE_NOT_FOUND);
    pz_text_add(&joined, result == STORE_OK ? "" : "none");
    for (decoder in = {pz_text_span(&read)}; in.rest.size && !in.failed;) {
        pz_text_add_span(&joined, take_span(&in));
        pz_text_add_char(&joined, ' ');
    }
    const char *kept = formatted("%s", joined.data);
    pz_text_free(&read);
    pz_text_free(&joined);
    return kept;
}

static const char *records(uint8_t key, uint64_t first, uint64_t most) {
    return page(key, (store_call){.version = first, .most = most});
}

static void an_append_needs_the_next_version(void **state) {
    assert_int_equal(put(1, 1, "early", NEVER), STORE_NOT_FOUND);
    assert_int_equal(put(1, 0, "first", NEVER), STORE_OK);
    assert_int_equal(put(1, 0, "again", NEVER), STORE_CONFLICT);
    assert_int_equal(put(1, 2, "gap", NEVER), STORE_CONFLICT);
    assert_int_equal(put(1, 1, "second", NEVER), STORE_OK);
    assert_int_equal(put(1, 1, "rival", NEVER), STORE_CONFLICT);
    assert_string_equal(records(1, 0, 9), "first second ");
}

static void any_stretch_of_a_long_log_reads_back(void **state) {
    enum { COUNT = 500 };
    const char *written[COUNT];
    for (int i = 0; i < COUNT; i++) {
        written[i] = formatted("%0*d", i % 50 == 7 ? 70000 : i % 90, i);
        assert_int_equal(put(1, (uint64_t)i, written[i], NEVER), STORE_OK);
    }
    for (uint64_t i = 0; i + 1 < COUNT; i++) {
        assert_string_equal(records(1, i, 2), formatted("%s %s ", written[i], written[i + 1]));
    }
    assert_string_equal(records(1, COUNT, 2), "");
}

static void records_that_are_much_alike_read_back_from_any_version(void **state) {
    enum { COUNT = 400 };
    const char *written[COUNT];
    for (int i = 0; i < COUNT; i++) {
        const char *name = i / 90 % 2 ? "a rather different action" : "click";
        written[i] = formatted("%s,row:%d,col:%d,%0*d", name, i % 16, i * 7 % 30,
                               i % 61 == 1 ? 3 * i : 1, 0);
        assert_int_equal(put(1, (uint64_t)i, written[i], NEVER), STORE_OK);
        assert_string_equal(records(1, (uint64_t)i, 2), formatted("%s ", written[i]));
    }
    for (uint64_t i = 0; i + 1 < COUNT; i++) {
        assert_string_equal(records(1, i, 2), formatted("%s %s ", written[i], written[i + 1]));
    }
}

static void a_read_stops_after_the_record_that_fills_it(void **state) {
    enum { COUNT = 700, STORED_SIZE = 4 }; /* three digits, and a byte for their number */
    for (int i = 0; i < COUNT; i++) {
        put(1, (uint64_t)i, formatted("%03d", i), NEVER);
    }
    store_call request = {.version = 5, .follows = tag_of(4), .most = UINT64_MAX, .most_bytes = 1};
    assert_string_equal(page(1, request), "005 ");
    request.most_bytes = 2 * STORED_SIZE;
    assert_string_equal(page(1, request), "005 006 ");
    request.most_bytes++;
    assert_string_equal(page(1, request), "005 006 007 ");
    request.most_bytes = 600 * STORED_SIZE;
    assert_string_equal(page(1, request), records(1, 5, 600));
    request.most_bytes = SIZE_MAX;
    assert_string_equal(page(1, request), records(1, 5, COUNT));
    request.most = 2;
    assert_string_equal(page(1, request), "005 006 ");
}

static void a_read_cuts_each_record_and_counts_what_is_left(void **state) {
    put(1, 0, "ab", NEVER);
    put(1, 1, formatted("long%070000d", 0), NEVER);
    put(1, 2, "short", NEVER);
    put(1, 3, "end", NEVER);
    assert_string_equal(page(1, (store_call){.most = 9, .cut_at = 3}), "ab lon sho end ");
    assert_string_equal(page(1, (store_call){.most = 9, .most_bytes = 8, .cut_at = 3}),
                        "ab lon sho ");
    assert_string_equal(page(1, (store_call){.version = 4, .most = 9, .cut_at = 3}), "");
    assert_string_equal(page(2, (store_call){.most = 9, .cut_at = 3}), "none");
}

static void every_read_gives_the_length(void **state) {
    enum { LENGTH = 3 };
    for (uint64_t version = 0; version < LENGTH; version++) {
        put(1, version, "abc", NEVER);
    }
    for (uint64_t version = 0; version < LENGTH + 2; version++) {
        for (size_t way = 0; way < 6; way++) {
            pz_text read = {0};
            awaited call;
            begin(&call, logs->read, 1,
                  (store_call){
                      .version = version, .most = way / 2, .cut_at = way % 2, .records = &read});
            assert_int_equal(end(&call), STORE_OK);
            assert_int_equal(call.request.length, LENGTH);
            pz_text_free(&read);
        }
    }
}

static void removing_a_log_leaves_the_others(void **state) {
    for (uint8_t key = 0; key < 100; key++) {
        put(key, 0, formatted("%d", key), NEVER);
    }
    assert_int_equal(await(logs->remove, 7, (store_call){0}), STORE_OK);
    assert_int_equal(await(logs->remove, 7, (store_call){0}), STORE_NOT_FOUND);
    for (uint8_t key = 0; key < 100; key++) {
        assert_string_equal(records(key, 0, 1), key == 7 ? "none" : formatted("%d ", key));
    }
}

static void a_log_expires_by_its_last_append(void **state) {
    int64_t start = now();
    put(1, 0, "a", NEVER);
    put(2, 0, "b", start + HOUR_MS);
    put(2, 1, "c", NEVER);
    put(1, 1, "d", start + PAUSE_MS);
    while (strcmp(records(1, 0, 9), "none") != 0) {
        assert_true(now() < start + PATIENCE_MS);
        usleep(PAUSE_MS * 1000);
        logs->expire(logs, now() + HOUR_MS);
    }
    assert_string_equal(records(2, 0, 9), "b c ");
}

static void a_read_gives_the_expiry_even_without_records(void **state) {
    const int64_t times[] = {now() + HOUR_MS, NEVER, now() + HOUR_MS + 1};
    for (uint64_t version = 0; version < PZ_COUNT(times); version++) {
        assert_int_equal(put(1, version, "a", times[version]), STORE_OK);
        pz_text read = {0};
        awaited call;
        begin(&call, logs->read, 1, (store_call){.records = &read});
        assert_int_equal(end(&call), STORE_OK);
        assert_int_equal(call.request.expires_at, times[version]);
        assert_int_equal(read.size, 0);
        pz_text_free(&read);
    }
}

static void a_record_may_hold_any_bytes(void **state) {
    char bytes[256];
    for (size_t i = 0; i < sizeof bytes; i++) {
        bytes[i] = (char)i;
    }
    store_call request = writing(0, "a", NEVER);
    request.record[0] = (pz_span){bytes, sizeof bytes};
    request.record[1] = (pz_span){0};
    assert_int_equal(await(logs->create, 0, request), STORE_OK);
    pz_text read = {0};
    assert_int_equal(await(logs->read, 0, (store_call){.most = UINT64_MAX, .records = &read}),
                     STORE_OK);
    decoder in = {pz_text_span(&read)};
    pz_span record = take_span(&in);
    assert_int_equal(record.size, sizeof bytes);
    assert_memory_equal(record.data, bytes, sizeof bytes);
    pz_text_free(&read);
}

static void of_rival_appends_under_way_one_is_stored(void **state) {
    awaited calls[50];
    put(1, 0, "first", NEVER);
    for (size_t i = 0; i < PZ_COUNT(calls); i++) {
        begin(&calls[i], logs->append, 1, writing(1, formatted("%zu", i), NEVER));
    }
    const char *winners = "first ";
    for (size_t i = 0; i < PZ_COUNT(calls); i++) {
        if (end(&calls[i]) != STORE_CONFLICT) {
            winners = formatted("%s%zu ", winners, i);
        }
    }
    assert_string_equal(records(1, 0, 9), winners);
    assert_string_not_equal(records(1, 1, 9), "");
    assert_string_equal(records(1, 2, 9), "");
}

static void it_answers_a_ping(void **state) {
    assert_int_equal(await(logs->ping, 0, (store_call){0}), STORE_OK);
}

/* Durable stores */

static void logs_outlast_a_close(void **state) {
    put(1, 0, "a", NEVER);
    put(2, 0, "b", NEVER);
    await(logs->remove, 2, (store_call){0});
    logs->close(logs);
    logs = open_place();
    assert_int_equal(put(1, 1, "c", NEVER), STORE_OK);
    assert_string_equal(records(1, 0, 9), "a c ");
    assert_string_equal(records(2, 0, 9), "none");
}

static void a_record_that_is_too_large_is_refused_and_changes_nothing(void **state) {
    char *zeros = calloc(MAX_DURABLE_RECORD, 1);
    assert_non_null(zeros);
    for (uint64_t version = 0; version < 2; version++) {
        store_call request = writing(version, "a", NEVER);
        request.record[1] = (pz_span){zeros, MAX_DURABLE_RECORD};
        assert_int_equal(await(version ? logs->append : logs->create, 1, request), STORE_TOO_LARGE);
        assert_int_equal(put(1, version, "b", NEVER), STORE_OK);
    }
    assert_string_equal(records(1, 0, 9), "b b ");
    free(zeros);
}

/* Shared stores */

static store_result read_after(uint64_t version, uint64_t follows) {
    pz_text read = {0};
    store_call request = {.version = version + 1, .follows = follows, .most = 9, .records = &read};
    store_result result = await(logs->read, 1, request);
    pz_text_free(&read);
    return result;
}

static void a_call_must_follow_the_record_that_is_there(void **state) {
    put(1, 0, "a", NEVER);
    put(1, 1, "b", NEVER);
    store_call astray = writing(2, "c", NEVER);
    astray.follows = tag_of(0);
    assert_int_equal(await(logs->append, 1, astray), STORE_CONFLICT);
    assert_string_equal(records(1, 0, 9), "a b ");
    assert_int_equal(read_after(0, tag_of(0)), STORE_OK);
    assert_int_equal(read_after(1, tag_of(1)), STORE_OK);
    assert_int_equal(read_after(1, tag_of(0)), STORE_CONFLICT);
    assert_int_equal(read_after(2, tag_of(2)), STORE_CONFLICT);
}

static void note_hint(void *hinted_key, const session_key *key) {
    if (key) {
        *(_Atomic int *)hinted_key = key->bytes[0];
    }
}

/* A notice is lost if the subscription is not yet made, so this keeps making changes. */
static void another_servers_change_is_hinted(void **state) {
    static _Atomic int hinted_key;
    store *other = open_place();
    other->observe(other, note_hint, (void *)&hinted_key);
    for (uint64_t version = 0; !hinted_key && version < PATIENCE_MS / PAUSE_MS; version++) {
        put(7, version, "a", NEVER);
        usleep(PAUSE_MS * 1000);
    }
    other->observe(other, NULL, NULL);
    other->close(other);
    assert_int_equal(hinted_key, 7);
}

#define store_test(test) cmocka_unit_test_setup_teardown(test, open_store, close_store)

int main(void) {
    const struct CMUnitTest tests[] = {
        store_test(an_append_needs_the_next_version),
        store_test(any_stretch_of_a_long_log_reads_back),
        store_test(records_that_are_much_alike_read_back_from_any_version),
        store_test(a_read_stops_after_the_record_that_fills_it),
        store_test(a_read_cuts_each_record_and_counts_what_is_left),
        store_test(every_read_gives_the_length),
        store_test(removing_a_log_leaves_the_others),
        store_test(a_log_expires_by_its_last_append),
        store_test(a_read_gives_the_expiry_even_without_records),
        store_test(a_record_may_hold_any_bytes),
        store_test(of_rival_appends_under_way_one_is_stored),
        store_test(it_answers_a_ping),
    };
    const struct CMUnitTest if_durable[] = {
        store_test(logs_outlast_a_close),
        store_test(a_record_that_is_too_large_is_refused_and_changes_nothing),
    };
    const struct CMUnitTest if_shared[] = {
        store_test(a_call_must_follow_the_record_that_is_there),
        store_test(another_servers_change_is_hinted),
    };
    open_store(NULL);
    bool is_durable = logs->is_durable;
    bool is_shared = logs->observe;
    close_store(NULL);
    return cmocka_run_group_tests(tests, NULL, NULL) +
           (is_durable ? cmocka_run_group_tests(if_durable, NULL, NULL) : 0) +
           (is_shared ? cmocka_run_group_tests(if_shared, NULL, NULL) : 0);
}
