/* Checked allocation. */
#include "core/base/memory.h"

#include "tests/support/testing.h"

static void blocks_start_zeroed_and_may_be_empty(void **state) {
    static const char zeros[40];
    test_memory memory = test_memory_failing_at(0);
    void *block = pz_allocate(&memory.allocator, 10, 4);
    void *empty = pz_allocate(&memory.allocator, 0, 4);
    assert_memory_equal(block, zeros, sizeof zeros);
    assert_non_null(empty);
    pz_free(&memory.allocator, block);
    pz_free(&memory.allocator, empty);
    pz_free(&memory.allocator, NULL);
    assert_int_equal(memory.live, 0);
}

static void a_size_that_overflows_never_reaches_the_allocator(void **state) {
    test_memory memory = test_memory_failing_at(0);
    size_t capacity = 0;
    assert_null(pz_allocate(&memory.allocator, SIZE_MAX / 2 + 2, 2));
    assert_null(pz_reallocate(&memory.allocator, NULL, 2, SIZE_MAX / 2 + 2));
    assert_null(pz_grow(&memory.allocator, NULL, &capacity, SIZE_MAX / 8 + 2, 8));
    assert_int_equal(memory.calls, 0);
}

static void appending_keeps_the_items_and_seldom_moves_them(void **state) {
    test_memory memory = test_memory_failing_at(0);
    size_t *items = NULL;
    size_t capacity = 0;
    for (size_t i = 0; i < 10000; i++) {
        items = pz_grow(&memory.allocator, items, &capacity, i + 1, sizeof *items);
        items[i] = i;
        assert_int_equal(items[i / 2], i / 2);
    }
    assert_in_range(memory.calls, 1, 20);
    pz_free(&memory.allocator, items);
}

static void failing_to_grow_keeps_the_block_and_its_capacity(void **state) {
    test_memory memory = test_memory_failing_at(2);
    size_t capacity = 0;
    char *block = pz_grow(&memory.allocator, NULL, &capacity, 100, 1);
    block[99] = 'x';
    assert_null(pz_grow(&memory.allocator, block, &capacity, 101, 1));
    assert_int_equal(capacity, 100);
    assert_int_equal(block[99], 'x');
    pz_free(&memory.allocator, block);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocks_start_zeroed_and_may_be_empty),
        cmocka_unit_test(a_size_that_overflows_never_reaches_the_allocator),
        cmocka_unit_test(appending_keeps_the_items_and_seldom_moves_them),
        cmocka_unit_test(failing_to_grow_keeps_the_block_and_its_capacity),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
