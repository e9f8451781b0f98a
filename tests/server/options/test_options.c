/* Flags, environment variables and defaults. */
#include <stdlib.h>

#include "server/monitoring/log.h"
#include "server/options/options.h"
#include "tests/support/testing.h"

static options chosen;
static pz_error error;

#define read_words(...) options_read((char *[]){__VA_ARGS__, NULL}, &chosen, &error)

static void the_defaults_serve_this_machine_only(void **state) {
    assert_int_equal(read_words(NULL), OPTIONS_RUN);
    assert_string_equal(chosen.host, "127.0.0.1");
    assert_int_equal(chosen.port, 8080);
    assert_int_equal(chosen.log, LOG_TEXT);
    assert_true(chosen.threads >= 1);
}

static void a_flag_wins_over_the_environment(void **state) {
    setenv("PUZZLED_PORT", "nonsense", true);
    setenv("PUZZLED_CORS_ORIGIN", "http://*.a.test", true);
    assert_int_equal(read_words("--port", "81", "--log=JSON"), OPTIONS_RUN);
    assert_int_equal(chosen.port, 81);
    assert_int_equal(chosen.log, LOG_JSON);
    assert_string_equal(chosen.cors_origin, "http://*.a.test");
    assert_int_equal(read_words(NULL), OPTIONS_BAD);
    assert_contains(error.message, "PUZZLED_PORT is \"nonsense\"");
    unsetenv("PUZZLED_PORT");
    unsetenv("PUZZLED_CORS_ORIGIN");
}

static void an_abbreviation_is_refused(void **state) {
    assert_int_equal(read_words("--por", "81"), OPTIONS_BAD);
    assert_contains(error.message, "unknown option --por;");
    assert_int_equal(read_words("--por"), OPTIONS_BAD);
    assert_contains(error.message, "unknown option --por;");
    assert_int_equal(read_words("--vers"), OPTIONS_BAD);
}

static void a_lone_double_dash_is_no_value(void **state) {
    assert_int_equal(read_words("--api-key-file", "--"), OPTIONS_BAD);
    assert_contains(error.message, "--api-key-file needs a value");
    assert_int_equal(read_words("--api-key-file=--"), OPTIONS_RUN);
    assert_string_equal(chosen.api_key_file, "--");
}

static void the_port_that_kubernetes_sets_is_ignored(void **state) {
    setenv("PUZZLED_PORT", "tcp://puzzled:80", true);
    assert_int_equal(read_words(NULL), OPTIONS_RUN);
    assert_int_equal(chosen.port, 8080);
    unsetenv("PUZZLED_PORT");
}

static void a_bad_option_names_itself(void **state) {
    static char *const cases[][2] = {
        {"--port", "65536"},
        {"--port", "-1"},
        {"--port", NULL},
        {"--threads", "0"},
        {"--log", "loud"},
        {"--cors-origin", "http://a.test/"},
        {"--max-memory", "512"},
        {"--max-store-size", "512"},
        {"--max-body", "lots"},
        {"--session-ttl", "1w"},
        {"--request-timeout", "0"},
        {"--rate-limit", "-1"},
        {"--trust-proxy", "proxy"},
        {"--max-connections", "0"},
        {"--colour", "red"},
        {"serve", NULL},
        {"--cors-origin", "a.test"},
        {"--cors-origin", "https://*"},
        {"--cors-origin", "https://*."},
        {"--cors-origin", "https://*a.test"},
        {"--cors-origin", "https://a.*.test"},
        {"--cors-origin", "*://a.test"},
        {"--host", "--"},
        {"--", NULL},
        {"--request-timeout", "auto"},
    };
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        assert_int_equal(read_words(cases[i][0], cases[i][1]), OPTIONS_BAD);
        assert_contains(error.message, cases[i][0]);
    }
}

static void a_stray_word_is_not_quoted_as_far_as_its_password(void **state) {
    assert_int_equal(read_words("redis://user:secret@host"), OPTIONS_BAD);
    assert_lacks(error.message, "secret");
}

static void sessions_last_a_day_in_memory_and_thirty_in_a_store(void **state) {
    const int64_t day = 86400000;
    assert_int_equal(read_words(NULL), OPTIONS_RUN);
    assert_int_equal(chosen.session_ttl, day);
    assert_int_equal(read_words("--store=sqlite:games"), OPTIONS_RUN);
    assert_int_equal(chosen.session_ttl, 30 * day);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_defaults_serve_this_machine_only),
        cmocka_unit_test(a_flag_wins_over_the_environment),
        cmocka_unit_test(an_abbreviation_is_refused),
        cmocka_unit_test(a_lone_double_dash_is_no_value),
        cmocka_unit_test(the_port_that_kubernetes_sets_is_ignored),
        cmocka_unit_test(a_bad_option_names_itself),
        cmocka_unit_test(a_stray_word_is_not_quoted_as_far_as_its_password),
        cmocka_unit_test(sessions_last_a_day_in_memory_and_thirty_in_a_store),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
