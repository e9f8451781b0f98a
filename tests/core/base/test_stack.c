/* The stack. */
#include "core/base/stack.h"
#include "tests/support/testing.h"

static void an_empty_stack_gives_nothing(void **state) {
    pz_stack stack = {0};
    uint32_t item = 7;
    assert_true(pz_stack_is_empty(&stack));
    assert_false(pz_stack_peek(&stack, &item));
    assert_false(pz_stack_pop(&stack, &item));
    assert_int_equal(item, 7);
}

static void the_last_item_in_is_the_first_out(void **state) {
    enum { COUNT = 1000 };
    pz_stack stack = {0};
    for (uint32_t i = 0; i < COUNT; i++) {
        assert_int_equal(pz_stack_push(&stack, i), PZ_OK);
    }
    for (uint32_t left = COUNT; left > 0; left--) {
        uint32_t peeked = 0;
        uint32_t popped = 0;
        assert_int_equal(pz_stack_at(&stack, left / 2), left / 2);
        assert_true(pz_stack_peek(&stack, &peeked));
        assert_true(pz_stack_pop(&stack, &popped));
        assert_int_equal(peeked, left - 1);
        assert_int_equal(popped, left - 1);
    }
    assert_true(pz_stack_is_empty(&stack));
    pz_stack_free(&stack);
}

static void a_failed_push_leaves_the_stack_as_it_was(void **state) {
    test_memory memory = test_memory_failing_at(2);
    pz_stack stack = {.memory = &memory.allocator};
    uint32_t pushed = 0;
    while (pz_stack_push(&stack, pushed) == PZ_OK) {
        pushed++;
    }
    assert_int_equal(stack.count, pushed);
    assert_int_equal(pz_stack_at(&stack, pushed - 1), pushed - 1);
    pz_stack_free(&stack);
    assert_int_equal(memory.live, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_empty_stack_gives_nothing),
        cmocka_unit_test(the_last_item_in_is_the_first_out),
        cmocka_unit_test(a_failed_push_leaves_the_stack_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
