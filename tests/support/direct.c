/* The transport that calls the API in this process, on one thread and with a clock of its own. */
#include "tests/support/direct.h"

#include <string.h>

#include "api/kinds/catalog.h"
#include "server/store/memory.h"

direct_host host;

static int64_t clock_now, steady_clock_now;
static task_queue tasks;
static task *last_offloaded; /* until it runs */

static int64_t read_clock(void) {
    return clock_now;
}

static int64_t read_steady_clock(void) {
    return steady_clock_now;
}

void step_wall_clock(int64_t milliseconds) {
    clock_now += milliseconds;
}

void pass_time(int64_t milliseconds) {
    clock_now += milliseconds;
    steady_clock_now += milliseconds;
}

static bool post_to_loop(executor *self, task *item) {
    task_queue_add(&tasks, item);
    return true;
}

static bool post_to_workers(executor *self, task *item) {
    host.offloaded++;
    last_offloaded = item;
    return !host.workers_are_full && post_to_loop(self, item);
}

static bool withdraw(worker_pool *self, task *item) {
    bool was_waiting = item == last_offloaded && task_queue_remove(&tasks, item);
    host.withdrawn += was_waiting;
    return was_waiting;
}

static void pace(worker_pool *self, cancellation *work, size_t bytes) {
    if (++host.checkpoints == host.cancel_at) {
        work->reason = CANCELLED_BY_RESET;
    }
}

static executor loop = {post_to_loop};
static worker_pool workers = {{post_to_workers}, withdraw, pace};

void run_tasks(void) {
    for (task *item = task_queue_take(&tasks); item; item = task_queue_take(&tasks)) {
        last_offloaded = item == last_offloaded ? NULL : last_offloaded;
        item->run(item);
    }
}

void restart_api(void) {
    api_destroy(host.service);
    host.service = api_create(&host.setup);
    assert_non_null(host.service);
}

void restart_without_failing(void) {
    size_t calls = host.memory.calls;
    size_t fail_at = host.memory.fail_at;
    host.memory.fail_at = 0;
    restart_api();
    host.memory.calls = calls;
    host.memory.fail_at = fail_at;
}

int start_server(void **state) {
    clock_now = 1700000000000;
    steady_clock_now = 1000000;
    tasks = (task_queue){0};
    host = (direct_host){.memory = test_memory_failing_at(0)};
    host.budget = (memory_budget){.limit = (size_t)1 << 30, .source = &host.memory.allocator};
    host.setup = (api_setup){.catalog = &full_catalog,
                             .now = read_clock,
                             .steady_now = read_steady_clock,
                             .memory = &host.budget,
                             .logs = memory_store_open(&host.budget),
                             .workers = &workers,
                             .session_ttl = 86400000,
                             .cors_origins = "*",
                             .max_body = 96 * 1024 * 1024};
    restart_api();
    return 0;
}

int stop_server(void **state) {
    api_destroy(host.service);
    host.setup.logs->close(host.setup.logs);
    forget_answers();
    assert_int_equal(host.memory.live, 0);
    assert_int_equal(host.budget.used, 0);
    return 0;
}

session_key key_of(const char *session) {
    session_ticket ticket;
    assert_true(ticket_read(pz_span_of(strrchr(session, '/') + 1), &ticket));
    return ticket.key;
}

static void expect_success(store_call *request, store_result result) {
    assert_int_equal(result, STORE_OK);
}

pz_span stored_record(const char *session, uint64_t version) {
    pz_text records = {0};
    store_call request = {key_of(session), version, .most = 1, .records = &records,
                          .done = expect_success};
    host.setup.logs->read(host.setup.logs, &request);
    pz_span record = take_span(&(decoder){pz_text_span(&records)});
    record.data = keep_answer(0, "", record)->body;
    pz_text_free(&records);
    return record;
}

void store_record(const char *session, uint64_t version, pz_span record) {
    store *logs = host.setup.logs;
    store_call request = {key_of(session), version, .record = {record}, .expires_at = NEVER,
                          .done = expect_success};
    (version == 0 ? logs->create : logs->append)(logs, &request);
}

static void note_answer(client *peer) {
    ((pending *)peer)->is_answered = true;
}

void open_request(pending *request, const char *method, const char *target, const char *headers) {
    http_request asked = {method, target};
    answer sent = {.headers = headers ? headers : ""};
    for (size_t i = 0; i < HEADER_COUNT; i++) {
        asked.headers[i] = header_of(&sent, request_header_names[i]);
    }
    *request = (pending){{.home = &loop, .answered = note_answer}};
    request->job = exchange_open(host.service, &asked, &request->peer);
    request->is_answered = !request->job;
}

void begin_request(pending *request, const char *method, const char *target, const char *headers,
                   pz_span body) {
    open_request(request, method, target, headers);
    if (request->job) {
        if (exchange_expect(request->job, body.size) && body.size) {
            exchange_receive(request->job, body);
        }
        exchange_start(request->job);
    }
}

const answer *answer_of(const pending *request) {
    assert_true(request->is_answered);
    const http_reply *reply = request->job ? exchange_reply(request->job) : &out_of_memory_reply;
    const char *headers = "";
    for (size_t i = 0; i < reply->header_count; i++) {
        headers =
            formatted("%s%s: %s\r\n", headers, reply->headers[i].name, reply->headers[i].value);
    }
    return keep_answer((int)reply->status, headers, reply->body);
}

const char *read_events(pending *request) {
    pz_text events = {0};
    run_tasks();
    while (request->is_answered && !request->is_over) {
        char bytes[100]; /* so that events are cut into pieces */
        size_t size = 0;
        request->is_over = !exchange_read(request->job, bytes, sizeof bytes, &size);
        request->is_answered = size > 0 || request->is_over;
        pz_text_add_span(&events, (pz_span){bytes, size});
        run_tasks();
    }
    const char *kept = formatted("%s", pz_text_span(&events).data);
    pz_text_free(&events);
    return kept;
}

void tick(pending *request) {
    exchange_tick(request->job);
    run_tasks();
}

const answer *end_request(pending *request) {
    run_tasks();
    if (!request->is_answered) {
        exchange_stop_waiting(request->job);
        run_tasks();
    }
    const answer *reply = answer_of(request);
    if (request->job) {
        exchange_close(request->job);
        client_free_cache(&request->peer);
    }
    return reply;
}

const answer *ask(const char *method, const char *target, const char *headers, pz_span body) {
    pending request;
    begin_request(&request, method, target, headers, body);
    return end_request(&request);
}

const answer *post_despite_failures(allocation_walk *walk, const char *target, pz_span body) {
    while (walk->failing == 0 || walk->failing < walk->calls) {
        host.memory.calls = 0;
        host.memory.fail_at = ++walk->failing;
        const answer *reply = ask("POST", target, NULL, body);
        walk->calls = host.memory.calls + (reply->status == 503);
        host.memory.fail_at = 0;
        if (reply->status != 503) {
            return reply;
        }
    }
    return NULL;
}
