/* What HTTP cannot arrange for the SQLite store: who shares a commit, and the largest record. */
#include <semaphore.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "api/base/codec.h"
#include "server/store/open.h"
#include "tests/support/testing.h"

enum { MEGABYTE = 1024 * 1024, LARGEST_RECORD = 256 * MEGABYTE };

typedef struct {
    store_call call;
    store_result result;
} awaited;

static char path[64];
static store *logs;
static sem_t answers, gate;

static void note(store_call *call, store_result result) {
    ((awaited *)call)->result = result;
    sem_post(&answers);
}

/* Keeps the writer busy, so that the calls made meanwhile form one batch. */
static void note_and_hold(store_call *call, store_result result) {
    note(call, result);
    sem_wait(&gate);
}

static awaited call_on(uint8_t log, uint64_t version, pz_span payload) {
    return (awaited){{.key = {{log}},
                      .version = version,
                      .record = {pz_span_of("head"), payload},
                      .expires_at = NEVER,
                      .most = UINT64_MAX,
                      .done = note}};
}

static store_result perform(store_operation *operation, awaited request) {
    operation(logs, &request.call);
    sem_wait(&answers);
    return request.result;
}

static void assert_last_record(uint8_t log, uint64_t version, pz_span payload) {
    pz_text records = {0};
    awaited reading = call_on(log, version, payload);
    reading.call.records = &records;
    assert_int_equal(perform(logs->read, reading), STORE_OK);
    decoder in = {pz_text_span(&records)};
    pz_span record = take_span(&in);
    assert_int_equal(in.rest.size, 0);
    assert_int_equal(record.size, 4 + payload.size);
    assert_true(!memcmp(record.data, "head", 4));
    assert_true(!memcmp(record.data + 4, payload.data, payload.size));
    pz_text_free(&records);
}

static void open_or_skip(void) {
    char place[sizeof path + sizeof "sqlite:"];
    snprintf(place, sizeof place, "sqlite:%s", path);
    pz_status status = store_open(place, (store_limits){0}, &logs, NULL);
    if (status == PZ_INVALID) {
        skip(); /* a build without SQLite */
    }
    assert_int_equal(status, PZ_OK);
}

static int make_file(void **state) {
    snprintf(path, sizeof path, "/tmp/puzzled-test-XXXXXX");
    return sem_init(&answers, 0, 0) || sem_init(&gate, 0, 0) || close(mkstemp(path));
}

static int remove_file(void **state) {
    if (logs) {
        logs->close(logs);
        logs = NULL;
    }
    return unlink(path);
}

static void a_call_that_fails_does_not_fail_its_batch(void **state) {
    static char too_much[2 * MEGABYTE];
    open_or_skip();
    pz_span small = pz_span_of("small");
    awaited first = call_on(1, 0, small);
    first.call.done = note_and_hold;
    logs->create(logs, &first.call);
    sem_wait(&answers);

    signal(SIGXFSZ, SIG_IGN); /* as the server does */
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){MEGABYTE, usual.rlim_max});
    awaited batch[] = {call_on(1, 1, small), call_on(1, 2, (pz_span){too_much, sizeof too_much}),
                       call_on(1, 1, small), call_on(9, 1, small), call_on(1, 2, small)};
    store_result expected[] = {STORE_OK, STORE_FULL, STORE_CONFLICT, STORE_NOT_FOUND, STORE_OK};
    for (size_t i = 0; i < PZ_COUNT(batch); i++) {
        logs->append(logs, &batch[i].call);
    }
    sem_post(&gate);
    for (size_t i = 0; i < PZ_COUNT(batch); i++) {
        sem_wait(&answers);
    }
    setrlimit(RLIMIT_FSIZE, &usual);
    for (size_t i = 0; i < PZ_COUNT(batch); i++) {
        assert_int_equal(batch[i].result, expected[i]);
    }
    assert_last_record(1, 2, small);
}

static void records_of_every_size_come_back_whole(void **state) {
    enum { HEAD = 4, PAGE = 4096, STRIDE = 1009 };
    const size_t sizes[] = {HEAD, PAGE - 1, PAGE, PAGE + 1, LARGEST_RECORD};
    open_or_skip();
    char *bytes = pz_allocate(NULL, LARGEST_RECORD, 1);
    assert_non_null(bytes);
    for (size_t i = 0; i < LARGEST_RECORD; i += STRIDE) {
        bytes[i] = (char)i;
    }
    for (size_t i = 0; i < PZ_COUNT(sizes); i++) {
        pz_span payload = {bytes, sizes[i] - HEAD};
        assert_int_equal(perform(i ? logs->append : logs->create, call_on(1, i, payload)),
                         STORE_OK);
        assert_last_record(1, i, payload);
    }
    pz_free(NULL, bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_call_that_fails_does_not_fail_its_batch, make_file,
                                        remove_file),
        cmocka_unit_test_setup_teardown(records_of_every_size_come_back_whole, make_file,
                                        remove_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
