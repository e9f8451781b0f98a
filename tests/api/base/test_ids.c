/* Ids are read just as they were spelled, and in no other way. */
#include <sodium.h>

#include "api/base/ids.h"
#include "tests/support/testing.h"

static void an_id_and_its_watch_id_name_one_key(void **state) {
    session_ticket made = ticket_new();
    char watch_id[WATCH_ID_SIZE + 1];
    spell_watch_id(&made.key, watch_id);
    session_ticket player;
    session_ticket watcher;
    assert_true(ticket_read(pz_span_of(made.id), &player));
    assert_true(ticket_read(pz_span_of(watch_id), &watcher));
    assert_string_equal(player.id, made.id);
    assert_string_equal(watcher.id, "");
    assert_memory_equal(&player.key, &made.key, KEY_SIZE);
    assert_memory_equal(&watcher.key, &made.key, KEY_SIZE);
}

static void each_key_has_one_spelling(void **state) {
    for (size_t place = 1; place < WATCH_ID_SIZE; place++) {
        size_t accepted = 0;
        for (int byte = 0; byte <= UINT8_MAX; byte++) {
            char text[] = "w00000000000000000000000000";
            text[place] = (char)byte;
            session_ticket watcher;
            if (ticket_read((pz_span){text, WATCH_ID_SIZE}, &watcher)) {
                char again[WATCH_ID_SIZE + 1];
                spell_watch_id(&watcher.key, again);
                assert_string_equal(again, text);
                accepted++;
            }
        }
        /* The last character holds only the three bits that are left of 128. */
        assert_int_equal(accepted, place < ID_SIZE ? 32 : 8);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_id_and_its_watch_id_name_one_key),
        cmocka_unit_test(each_key_has_one_spelling),
    };
    return sodium_init() < 0 || cmocka_run_group_tests(tests, NULL, NULL);
}
