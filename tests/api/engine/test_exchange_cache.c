/* A client's next exchange takes the memory of its last. */
#include <dlfcn.h>

#include "tests/support/direct.h"

#define EXPERT "{'rows':16,'cols':30,'mines':99}"

static void note_answer(client *peer) {
    ((pending *)peer)->is_answered = true;
}

/* Unlike `ask`, this keeps one client from request to request. */
static const answer *get_again(pending *request, const char *target) {
    request->peer.answered = note_answer;
    request->is_answered = false;
    request->job = exchange_open(host.service, &(http_request){"GET", target}, &request->peer);
    exchange_start(request->job);
    const answer *reply = answer_of(request);
    exchange_close(request->job);
    return reply;
}

static void a_second_read_of_an_expert_game_allocates_nothing(void **state) {
    const char *game = create("/mines", EXPERT);
    pending request = {0};
    assert_status(get_again(&request, game), 200);
    size_t calls = host.memory.calls;
    assert_status(get_again(&request, game), 200);
    assert_int_equal(host.memory.calls, calls);
    client_free_cache(&request.peer);
}

static void idle_clients_take_no_memory_from_a_game_under_way(void **state) {
    const char *game = create("/mines", EXPERT);
    size_t used = host.budget.used;
    host.budget.limit = used + 64 * 1024;
    pending idle[100] = {0};
    for (size_t i = 0; i < PZ_COUNT(idle); i++) {
        assert_status(get_again(&idle[i], game), 200);
    }
    assert_int_equal(host.budget.used, used);
    assert_status(post(formatted("%s/mark", game), "{'row':0,'col':0}"), 200);
    for (size_t i = 0; i < PZ_COUNT(idle); i++) {
        client_free_cache(&idle[i].peer);
    }
}

static void an_open_exchange_is_counted(void **state) {
    size_t used = host.budget.used;
    pending request = {0};
    get_again(&request, "/healthz");
    exchange *job = exchange_open(host.service, &(http_request){"GET", "/healthz"}, &request.peer);
    assert_true(host.budget.used > used);
    exchange_close(job);
    assert_int_equal(host.budget.used, used);
    client_free_cache(&request.peer);
}

static void no_exchange_shows_anything_of_the_one_before(void **state) {
    const char *game = create("/mines", EXPERT);
    const char *targets[] = {game, "/nowhere", formatted("%s?format=text", game),
                             formatted("%s?brief=maybe", game), "/healthz"};
    pending request = {0};
    for (size_t before = 0; before < PZ_COUNT(targets); before++) {
        for (size_t i = 0; i < PZ_COUNT(targets); i++) {
            get_again(&request, targets[before]);
            const answer *reused = get_again(&request, targets[i]);
            const answer *fresh = get(targets[i]);
            assert_int_equal(reused->status, fresh->status);
            assert_string_equal(reused->headers, fresh->headers);
            assert_string_equal(reused->body, fresh->body);
        }
    }
    client_free_cache(&request.peer);
}

/* It asks the sanitizer's own library, so that it does not rely on the macros that it checks. */
static void under_address_sanitizer_a_cached_block_is_poisoned(void **state) {
    int (*is_poisoned)(const void *address) = NULL;
    *(void **)&is_poisoned = dlsym(RTLD_DEFAULT, "__asan_address_is_poisoned");
    pending request = {0};
    get_again(&request, "/healthz");
    assert_non_null(request.peer.cached);
    assert_true(!is_poisoned || is_poisoned(request.peer.cached));
    client_free_cache(&request.peer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(a_second_read_of_an_expert_game_allocates_nothing),
        server_test(idle_clients_take_no_memory_from_a_game_under_way),
        server_test(an_open_exchange_is_counted),
        server_test(no_exchange_shows_anything_of_the_one_before),
        server_test(under_address_sanitizer_a_cached_block_is_poisoned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
