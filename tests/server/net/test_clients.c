/* Who a client is, and how often it may ask. */
#include "core/base/rng.h"
#include "server/net/minute_limit.h"
#include "server/net/proxies.h"
#include "server/net/rate_limit.h"
#include "tests/support/testing.h"

enum { START = 5000000 };

static address ip(const char *text) {
    address read;
    assert_true(address_read(pz_span_of(text), &read));
    return read;
}

/* How many of 1,000 requests at one moment get through. */
static int admitted(rate_limit *limit, const char *client, int64_t now) {
    address from = ip(client);
    int count = 0;
    for (int i = 0; i < 1000; i++) {
        count += rate_limit_admits(limit, &from, now);
    }
    return count;
}

static void a_client_gets_a_seconds_worth_and_then_the_rate(void **state) {
    rate_limit *limit = rate_limit_create(100);
    assert_int_equal(admitted(limit, "192.0.2.1", START), 100);
    assert_int_equal(admitted(limit, "192.0.2.1", START + 250000), 25);
    assert_int_equal(admitted(limit, "192.0.2.1", START + 60000000), 100);
    rate_limit_destroy(limit);
}

static void an_ipv6_network_is_one_client(void **state) {
    rate_limit *limit = rate_limit_create(100);
    assert_int_equal(admitted(limit, "2001:db8::1", START), 100);
    assert_int_equal(admitted(limit, "2001:db8::ffff:0:0:2", START), 0);
    /* Two clients may by rare chance share a slot, so each check tries two addresses. */
    assert_true(admitted(limit, "2001:db8:0:1::1", START) +
                    admitted(limit, "2001:db8:0:2::", START) >=
                100);
    admitted(limit, "192.0.2.1", START);
    assert_true(admitted(limit, "192.0.2.2", START) + admitted(limit, "192.0.2.3", START) >= 100);
    rate_limit_destroy(limit);
}

static void a_minute_limit_agrees_with_a_list_of_all_that_it_counted(void **state) {
    enum { MOST = 7, STEPS = 5000, SECOND = 1000000, REMEMBERED = 61 };
    minute_limit *limit = minute_limit_create(MOST);
    address from = ip("192.0.2.1");
    pz_rng rng = pz_rng_from_number(1);
    static int64_t seconds[STEPS];
    size_t count = 0;
    size_t refusals = 0;
    int64_t now = START;
    for (int step = 0; step < STEPS; step++) {
        now += (int64_t)pz_rng_below(&rng, step % 50 ? 6 * SECOND : 200 * SECOND);
        bool counts = pz_rng_below(&rng, 4) > 0;
        int64_t wait = count < MOST ? 0 : seconds[count - MOST] + REMEMBERED - now / SECOND;
        assert_int_equal(minute_limit_wait(limit, &from, now, counts), wait > 0 ? wait : 0);
        refusals += wait > 0;
        if (wait <= 0 && counts) {
            seconds[count++] = now / SECOND;
        }
    }
    assert_in_range(refusals, STEPS / 10, STEPS - STEPS / 10);
    minute_limit_destroy(limit);
}

static void a_proxy_is_an_address_or_a_network(void **state) {
    proxy_list proxies;
    assert_true(proxy_list_read(pz_span_of("127.0.0.1, 172.16.0.0/12,fd00::/8"), &proxies));
    static const char *const inside[] = {"127.0.0.1", "::ffff:127.0.0.1", "172.31.255.1",
                                         "fdab::1"};
    static const char *const outside[] = {"127.0.0.2", "::1", "172.32.0.1", "fc00::1"};
    static const char *const bad[] = {"localhost", "10.0.0.0/33", "10.0.0.0/", "::/129"};
    for (size_t i = 0; i < PZ_COUNT(inside); i++) {
        address in = ip(inside[i]);
        address out = ip(outside[i]);
        assert_true(is_proxy(&proxies, &in));
        assert_false(is_proxy(&proxies, &out));
        assert_false(proxy_list_read(pz_span_of(bad[i]), &(proxy_list){0}));
    }
}

static void the_client_is_the_last_hop_that_is_no_proxy(void **state) {
    static const char *const cases[][2] = {
        {"192.0.2.1", "192.0.2.1"},
        {"198.51.100.9, 192.0.2.1, 10.0.0.2", "192.0.2.1"},
        {"10.0.0.3, 10.0.0.2", "10.0.0.3"},
        {"nonsense, 192.0.2.1:4711", "192.0.2.1"},
        {"[2001:db8::1]:4711", "2001:db8::1"},
        {"198.51.100.9, unknown", "10.0.0.1"},
        {"", "10.0.0.1"},
    };
    proxy_list proxies;
    assert_true(proxy_list_read(pz_span_of("10.0.0.0/8"), &proxies));
    const address peer = ip("10.0.0.1");
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        address found = peer;
        follow_forwarded(&proxies, &peer, pz_span_of(cases[i][0]), &found);
        char spelled[INET6_ADDRSTRLEN];
        address_format(&found, spelled);
        assert_string_equal(spelled, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_client_gets_a_seconds_worth_and_then_the_rate),
        cmocka_unit_test(an_ipv6_network_is_one_client),
        cmocka_unit_test(a_minute_limit_agrees_with_a_list_of_all_that_it_counted),
        cmocka_unit_test(a_proxy_is_an_address_or_a_network),
        cmocka_unit_test(the_client_is_the_last_hop_that_is_no_proxy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
