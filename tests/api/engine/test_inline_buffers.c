/* The allocator that keeps a request's short buffers inside it. */
#include <string.h>

#include "api/engine/buffers/inline_buffers.h"
#include "tests/support/testing.h"

static void only_the_first_small_blocks_spare_the_source(void **state) {
    test_memory source = test_memory_failing_at(0);
    inline_buffers few;
    inline_buffers_init(&few, &source.allocator);
    char *blocks[SMALL_BUFFER_COUNT + 1];
    for (size_t i = 0; i < PZ_COUNT(blocks); i++) {
        assert_int_equal(source.calls, 0);
        blocks[i] =
            memset(pz_allocate(&few.allocator, SMALL_BUFFER_SIZE, 1), (int)i, SMALL_BUFFER_SIZE);
    }
    assert_int_equal(source.live, 1);
    for (size_t i = 0; i < PZ_COUNT(blocks); i++) {
        assert_true(blocks[i][0] == (char)i && blocks[i][SMALL_BUFFER_SIZE - 1] == (char)i);
        pz_free(&few.allocator, blocks[i]);
    }
    assert_int_equal(source.live, 0);
}

static void a_block_keeps_its_bytes_whether_or_not_it_can_leave_its_buffer(void **state) {
    test_memory source = test_memory_failing_at(1);
    inline_buffers few;
    inline_buffers_init(&few, &source.allocator);
    char full[SMALL_BUFFER_SIZE];
    memset(full, 'x', sizeof full);
    char *block = memcpy(pz_allocate(&few.allocator, SMALL_BUFFER_SIZE, 1), full, sizeof full);
    assert_null(pz_reallocate(&few.allocator, block, SMALL_BUFFER_SIZE + 1, 1));
    block = pz_reallocate(&few.allocator, block, SMALL_BUFFER_SIZE + 1, 1);
    assert_memory_equal(block, full, sizeof full);
    assert_int_equal(source.live, 1);
    pz_free(&few.allocator, block);
    assert_int_equal(source.live, 0);
}

static void the_large_buffer_serves_once_and_its_bytes_move_out_whole(void **state) {
    test_memory source = test_memory_failing_at(0);
    inline_buffers few;
    inline_buffers_init(&few, &source.allocator);
    char full[LARGE_BUFFER_SIZE];
    memset(full, 'x', sizeof full);
    char *first = memcpy(pz_allocate(&few.allocator, sizeof full, 1), full, sizeof full);
    assert_int_equal(source.calls, 0);
    char *second = pz_allocate(&few.allocator, sizeof full, 1);
    first = pz_reallocate(&few.allocator, first, sizeof full + 1, 1);
    assert_memory_equal(first, full, sizeof full);
    assert_int_equal(source.live, 2);
    pz_free(&few.allocator, first);
    pz_free(&few.allocator, second);
    assert_int_equal(source.live, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_first_small_blocks_spare_the_source),
        cmocka_unit_test(a_block_keeps_its_bytes_whether_or_not_it_can_leave_its_buffer),
        cmocka_unit_test(the_large_buffer_serves_once_and_its_bytes_move_out_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
