/* The two records of what an undo takes back: the stack of inverses, and the chain of a replay. */
#include "api/engine/log/chain.h"
#include "api/engine/log/undo_stack.h"
#include "core/base/rng.h"
#include "tests/support/testing.h"

enum { ENTRIES = 500 };

static void the_stack_gives_back_the_latest_items_in_reverse(void **state) {
    test_memory memory = test_memory_failing_at(0);
    undo_stack *stack = NULL;
    for (uint64_t version = 1; version <= ENTRIES; version++) {
        pz_span inverse = pz_span_of(formatted("%0*d", (int)(version % 200), 0));
        undo_stack_push(&stack, &memory.allocator,
                        &(undo_item){version, 3 * version, version % 2, inverse});
    }
    uint64_t expected = ENTRIES;
    undo_item item;
    for (size_t place = undo_stack_top(stack); undo_stack_step_down(stack, &place, &item);
         expected--) {
        assert_int_equal(item.version, expected);
        assert_int_equal(item.previous_tag, 3 * expected);
        assert_int_equal(item.is_move, expected % 2);
        assert_int_equal(item.inverse.size, expected % 200 ? expected % 200 : 1);
    }
    assert_in_range(ENTRIES - expected, undo_depth(ENTRIES), ENTRIES / 2);
    undo_stack_clear(&stack, &memory.allocator);
    assert_int_equal(memory.live, 0);
}

static void the_chain_agrees_with_a_list_of_the_versions_in_force(void **state) {
    test_memory memory = test_memory_failing_at(0);
    entry_chain chain = {&memory.allocator};
    pz_rng rng = pz_rng_from_number(1);
    uint64_t in_force[ENTRIES] = {0};
    size_t length = 1;
    assert_int_equal(chain_add(&chain, 0, &(log_entry){ENTRY_CREATE}, false), LOG_OK);
    for (uint64_t version = 1; version < ENTRIES; version++) {
        log_entry entry = {pz_rng_below(&rng, 4) ? ENTRY_MOVE : ENTRY_NOT_A_MOVE};
        if (length > 3 && pz_rng_below(&rng, 4) == 0) {
            length -= 1 + pz_rng_below(&rng, 3);
            entry = (log_entry){ENTRY_UNDO, .back_to = in_force[length - 1]};
        }
        assert_int_equal(chain_add(&chain, version, &entry, false), LOG_OK);
        in_force[length++] = version;
        assert_int_equal(chain_length(&chain), length);
        for (uint64_t past = 0, place = 0; past <= version; past++) {
            bool is_held = in_force[place] == past;
            assert_int_equal(chain_holds(&chain, past), is_held);
            place += is_held;
        }
    }
    chain_free(&chain);
    assert_int_equal(memory.live, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stack_gives_back_the_latest_items_in_reverse),
        cmocka_unit_test(the_chain_agrees_with_a_list_of_the_versions_in_force),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
