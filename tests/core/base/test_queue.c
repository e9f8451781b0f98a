/* The queue. */
#include "core/base/queue.h"
#include "core/base/rng.h"
#include "tests/support/testing.h"

static void an_empty_queue_gives_nothing(void **state) {
    pz_queue queue = {0};
    uint32_t item = 7;
    assert_true(pz_queue_is_empty(&queue));
    assert_false(pz_queue_peek(&queue, &item));
    assert_false(pz_queue_dequeue(&queue, &item));
    assert_int_equal(item, 7);
}

static void items_keep_their_order_as_the_ring_wraps_and_grows(void **state) {
    pz_rng rng = pz_rng_from_number(1);
    pz_queue queue = {0};
    uint32_t next_in = 0;
    uint32_t next_out = 0;
    for (int turn = 0; turn < 3000; turn++) {
        uint32_t item = 0;
        if (pz_rng_below(&rng, 5) < 3) {
            assert_int_equal(pz_queue_enqueue(&queue, next_in++), PZ_OK);
        } else if (pz_queue_dequeue(&queue, &item)) {
            assert_int_equal(item, next_out++);
        }
        assert_int_equal(queue.count, next_in - next_out);
        for (size_t i = 0; i < queue.count; i++) {
            assert_int_equal(pz_queue_at(&queue, i), next_out + i);
        }
    }
    pz_queue_free(&queue);
}

static void items_that_pass_through_need_no_more_memory(void **state) {
    test_memory memory = test_memory_failing_at(2);
    pz_queue queue = {.memory = &memory.allocator};
    for (uint32_t i = 0; i < 1000; i++) {
        uint32_t item = 0;
        assert_int_equal(pz_queue_enqueue(&queue, i), PZ_OK);
        assert_true(pz_queue_dequeue(&queue, &item));
    }
    pz_queue_free(&queue);
}

static void a_failed_enqueue_leaves_the_queue_as_it_was(void **state) {
    test_memory memory = test_memory_failing_at(2);
    pz_queue queue = {.memory = &memory.allocator};
    uint32_t added = 0;
    while (pz_queue_enqueue(&queue, added) == PZ_OK) {
        added++;
    }
    assert_int_equal(queue.count, added);
    assert_int_equal(pz_queue_at(&queue, added - 1), added - 1);
    pz_queue_free(&queue);
    assert_int_equal(memory.live, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_empty_queue_gives_nothing),
        cmocka_unit_test(items_keep_their_order_as_the_ring_wraps_and_grows),
        cmocka_unit_test(items_that_pass_through_need_no_more_memory),
        cmocka_unit_test(a_failed_enqueue_leaves_the_queue_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
