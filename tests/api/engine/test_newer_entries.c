/* Servers are upgraded one at a time, so an old one meets entries that it cannot read. */
#include "api/engine/log/entry.h"
#include "tests/support/direct.h"

typedef struct {
    uint64_t format, type;
    const char *name, *payload;
} raw_entry;

static void store_entry(const char *session, uint64_t version, raw_entry entry) {
    pz_text record = {0};
    put_unsigned(&record, entry.format);
    put_unsigned(&record, entry.type);
    put_unsigned(&record, 1700000000000);
    put_unsigned(&record, 0);
    put_span(&record, pz_span_of(entry.name));
    put_span(&record, pz_span_of(""));
    put_span(&record, pz_span_of(""));
    pz_text_add(&record, entry.payload);
    store_record(session, version, pz_text_span(&record));
    pz_text_free(&record);
    restart_api();
}

static const char *tree_ending_in(raw_entry entry) {
    const char *tree = create("/bsts", "");
    store_entry(tree, 1, entry);
    return tree;
}

static void assert_too_new(const answer *reply) {
    assert_problem(reply, 503, "unavailable", NULL, "a newer server");
    assert_non_null(header_of(reply, "Retry-After"));
}

static void give_no_notices(store *self, store_observer *observer, void *context) {
}

static const raw_entry newer[] = {
    {2, ENTRY_MOVE, "insert", "\x02"},
    {1, ENTRY_UNDO + 1, "insert", "\x02"},
    {1, ENTRY_MOVE, "rotate", "\x02"},
    {1, ENTRY_NOT_A_MOVE, "rotate", ""},
};

static void an_entry_of_this_release_is_read(void **state) {
    assert_member(get(tree_ending_in((raw_entry){1, ENTRY_MOVE, "insert", "\x02"})), "preorder",
                  "[1]");
}

static void a_later_format_type_or_action_is_unavailable_and_not_damaged(void **state) {
    for (size_t i = 0; i < PZ_COUNT(newer); i++) {
        const char *tree = tree_ending_in(newer[i]);
        assert_too_new(get(tree));
        assert_too_new(act(tree, "insert", "value=5"));
    }
}

static void so_it_is_for_a_session_in_memory_that_catches_up(void **state) {
    host.setup.logs->observe = give_no_notices;
    for (size_t i = 0; i < PZ_COUNT(newer); i++) {
        pz_span record = stored_record(tree_ending_in(newer[i]), 1);
        const char *tree = create("/bsts", "");
        store_record(tree, 1, record);
        assert_too_new(get(tree));
    }
}

static void a_stream_ends_so_that_its_client_can_reach_another_server(void **state) {
    host.setup.logs->observe = give_no_notices;
    pz_span record = stored_record(tree_ending_in(newer[0]), 1);
    const char *tree = create("/bsts", "");
    pending stream;
    begin_request(&stream, "GET", formatted("%s/events", tree), NULL, pz_span_of(""));
    assert_contains(read_events(&stream), "id: 0\n");
    store_record(tree, 1, record);
    api_expire(host.service);
    assert_string_equal(read_events(&stream), "");
    assert_true(stream.is_over);
    end_request(&stream);
}

static void so_is_an_unknown_kind(void **state) {
    const char *path = formatted("/bsts/%s", ticket_new().id);
    store_entry(path, 0, (raw_entry){1, ENTRY_CREATE, "sudokus", ""});
    assert_too_new(get(path));
}

static void what_no_release_writes_is_damage(void **state) {
    static const raw_entry damaged[] = {
        {0, ENTRY_MOVE, "insert", "\x02"},
        {1, ENTRY_MOVE, "insert", "\x81"},
        {1, ENTRY_MOVE, "", "\x02"},
        {1, ENTRY_CREATE, "bsts", ""},
    };
    for (size_t i = 0; i < PZ_COUNT(damaged); i++) {
        assert_problem(get(tree_ending_in(damaged[i])), 500, "internal", NULL, "damaged");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(an_entry_of_this_release_is_read),
        server_test(a_later_format_type_or_action_is_unavailable_and_not_damaged),
        server_test(so_it_is_for_a_session_in_memory_that_catches_up),
        server_test(a_stream_ends_so_that_its_client_can_reach_another_server),
        server_test(so_is_an_unknown_kind),
        server_test(what_no_release_writes_is_damage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
