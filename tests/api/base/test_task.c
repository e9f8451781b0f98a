/* A queue of tasks keeps their order, whichever is taken out of it. */
#include "api/base/task.h"
#include "tests/support/testing.h"

static void any_task_can_be_removed_from_a_queue_of_any_length(void **state) {
    enum { MOST = 4 };
    for (size_t count = 0; count <= MOST; count++) {
        for (size_t removed = 0; removed < MOST; removed++) {
            task items[MOST];
            task late;
            task_queue queue = {0};
            for (size_t i = 0; i < count; i++) {
                task_queue_add(&queue, &items[i]);
            }
            assert_int_equal(task_queue_remove(&queue, &items[removed]), removed < count);
            task_queue_add(&queue, &late);
            for (size_t i = 0; i < count; i++) {
                assert_true(i == removed || task_queue_take(&queue) == &items[i]);
            }
            assert_ptr_equal(task_queue_take(&queue), &late);
            assert_null(task_queue_take(&queue));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_task_can_be_removed_from_a_queue_of_any_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
