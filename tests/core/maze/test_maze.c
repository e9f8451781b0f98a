/* Packing and drawing mazes. */
#include "core/maze/drawing/draw.h"
#include "core/maze/generate.h"
#include "core/maze/packing.h"
#include "tests/support/testing.h"

enum { MAX_SIDE = 12 };

static pz_maze *blank(uint32_t width, uint32_t height) {
    pz_maze *maze = NULL;
    assert_int_equal(pz_maze_create(NULL, width, height, &maze), PZ_OK);
    return maze;
}

static pz_maze *generated(uint32_t width, uint32_t height) {
    pz_maze *maze = blank(width, height);
    pz_rng rng = pz_rng_from_number(width * 100 + height);
    assert_int_equal(pz_maze_generate(maze, PZ_MAZE_BACKTRACKER, &rng), PZ_OK);
    return maze;
}

static pz_maze_search *searched(const pz_maze *maze, size_t algorithm, uint64_t steps) {
    pz_maze_search *search = NULL;
    assert_int_equal(pz_maze_search_create(NULL, maze, algorithm, &search), PZ_OK);
    assert_int_equal(pz_maze_search_run(search, steps, NULL), PZ_OK);
    return search;
}

static void unpacking_gives_the_walls_that_were_packed(void **state) {
    for (uint32_t size = 0; size < MAX_SIDE * MAX_SIDE; size++) {
        pz_maze *maze = generated(1 + size % MAX_SIDE, 1 + size / MAX_SIDE);
        pz_maze *copy = blank(pz_maze_width(maze), pz_maze_height(maze));
        pz_text packed = {0};
        pz_maze_pack(maze, &packed);
        assert_int_equal(pz_maze_unpack(copy, pz_text_span(&packed)), PZ_OK);
        for (pz_maze_cell cell = 0; cell < pz_maze_cell_count(maze); cell++) {
            assert_int_equal(pz_maze_exits(copy, cell), pz_maze_exits(maze, cell));
        }
        pz_text_free(&packed);
        pz_maze_destroy(copy);
        pz_maze_destroy(maze);
    }
}

static void damaged_packing_is_refused(void **state) {
    static const char *const damaged[] = {"", "\x01\x01", "\x08", "\x10"};
    pz_maze *maze = blank(2, 2);
    for (size_t i = 0; i < PZ_COUNT(damaged); i++) {
        assert_int_equal(pz_maze_unpack(maze, pz_span_of(damaged[i])), PZ_INVALID);
    }
    pz_maze_destroy(maze);
}

static void text_follows_the_player_through_a_large_maze(void **state) {
    pz_maze *maze = generated(300, 200);
    pz_maze_scene scene = {maze, NULL, {.cell = 199 * 300 + 120, .moves = 1}};
    pz_text text = {0};
    pz_maze_draw_text(&scene, &text);
    assert_contains(text.data, "showing only x 70 to 169 and y 100 to 199\n");
    assert_in_range(text.size, 40000, 45000);
    pz_text_free(&text);
    pz_maze_destroy(maze);
}

static void a_picture_leaves_out_walls_too_fine_to_see(void **state) {
    for (uint32_t side = 250; side <= 251; side++) {
        pz_maze *maze = generated(side, side);
        pz_maze_search *search = searched(maze, PZ_MAZE_DFS, PZ_MAZE_TO_THE_END);
        pz_text picture = {0};
        pz_maze_draw_svg(&(pz_maze_scene){maze, search, {0}}, &picture);
        (side == 250 ? assert_lacks : assert_contains)(picture.data, "stands for 2x2 cells");
        assert_in_range(picture.size, 1, 2000000);
        pz_text_free(&picture);
        pz_maze_search_destroy(search);
        pz_maze_destroy(maze);
    }
}

static void drawing_reports_each_failed_allocation_and_leaks_nothing(void **state) {
    void (*const drawings[])(const pz_maze_scene *, pz_text *) = {pz_maze_draw_text,
                                                                  pz_maze_draw_svg};
    pz_maze *maze = generated(6, 5);
    pz_maze_search *search = searched(maze, PZ_MAZE_BFS, 20);
    for (size_t round = 0; round < 60; round++) {
        test_memory memory = test_memory_failing_at(1 + round / 2);
        pz_text out = {.memory = &memory.allocator};
        drawings[round % 2](&(pz_maze_scene){maze, search, {0}}, &out);
        assert_int_equal(out.failed, memory.calls >= memory.fail_at);
        pz_text_free(&out);
        assert_int_equal(memory.live, 0);
    }
    pz_maze_search_destroy(search);
    pz_maze_destroy(maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(unpacking_gives_the_walls_that_were_packed),
        cmocka_unit_test(damaged_packing_is_refused),
        cmocka_unit_test(text_follows_the_player_through_a_large_maze),
        cmocka_unit_test(a_picture_leaves_out_walls_too_fine_to_see),
        cmocka_unit_test(drawing_reports_each_failed_allocation_and_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
