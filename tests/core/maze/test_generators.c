/* The generators: what they promise of every maze, of each seed, and of their odds. */
#include "core/maze/cells.h"
#include "core/maze/generate.h"
#include "tests/support/testing.h"

static pz_maze *generated(size_t generator, uint32_t width, uint32_t height, uint64_t seed,
                          double loops) {
    pz_maze *maze = NULL;
    pz_rng rng = pz_rng_from_number(seed);
    assert_int_equal(pz_maze_create(NULL, width, height, &maze), PZ_OK);
    assert_int_equal(pz_maze_generate(maze, generator, &rng), PZ_OK);
    assert_int_equal(pz_maze_add_loops(maze, loops, &rng), PZ_OK);
    return maze;
}

static uint32_t count_exits(const pz_maze *maze, pz_maze_cell cell) {
    unsigned exits = pz_maze_exits(maze, cell);
    return (exits & 1) + (exits >> 1 & 1) + (exits >> 2 & 1) + (exits >> 3);
}

static uint32_t count_dead_ends(const pz_maze *maze) {
    uint32_t count = 0;
    for (pz_maze_cell cell = 0; cell < pz_maze_cell_count(maze); cell++) {
        count += count_exits(maze, cell) == 1;
    }
    return count;
}

/* A flood reaches every cell, over one passage fewer than there are cells. */
static void assert_perfect(const pz_maze *maze) {
    uint32_t cells = pz_maze_cell_count(maze);
    pz_maze_cell *queue = test_calloc(cells, sizeof *queue);
    bool *seen = test_calloc(cells, sizeof *seen);
    uint32_t reached = 1;
    uint32_t exits = 0;
    seen[0] = true;
    for (uint32_t i = 0; i < reached; i++) {
        unsigned open = pz_maze_exits(maze, queue[i]);
        assert_int_equal(open & ~pz_maze_inner_sides(maze, queue[i]), 0);
        exits += count_exits(maze, queue[i]);
        for (unsigned side = PZ_NORTH; side <= PZ_WEST; side *= 2) {
            pz_maze_cell next = pz_maze_neighbour(maze, queue[i], open & side);
            if (!seen[next]) {
                seen[next] = true;
                queue[reached++] = next;
            }
        }
    }
    assert_int_equal(reached, cells);
    assert_int_equal(exits, 2 * (cells - 1));
    test_free(queue);
    test_free(seen);
}

static void every_generator_makes_a_perfect_maze_of_every_small_size(void **state) {
    enum { MAX_SIDE = 12 };
    for (size_t generator = 0; pz_maze_generator_name(generator); generator++) {
        for (uint32_t size = 0; size < MAX_SIDE * MAX_SIDE; size++) {
            pz_maze *maze = generated(generator, 1 + size % MAX_SIDE, 1 + size / MAX_SIDE, size, 0);
            assert_perfect(maze);
            pz_maze_destroy(maze);
        }
    }
}

static void thin_and_large_mazes_are_perfect(void **state) {
    static const uint32_t sizes[][2] = {{1, 2000}, {2000, 1}, {2, 2000}, {2000, 2}, {150, 130}};
    for (size_t generator = 0; pz_maze_generator_name(generator); generator++) {
        for (size_t i = 0; i < PZ_COUNT(sizes); i++) {
            pz_maze *maze = generated(generator, sizes[i][0], sizes[i][1], i, 0);
            assert_perfect(maze);
            pz_maze_destroy(maze);
        }
    }
}

static void generating_again_replaces_the_walls_and_keeps_the_goal(void **state) {
    for (size_t generator = 0; pz_maze_generator_name(generator); generator++) {
        pz_maze *fresh = generated(generator, 7, 5, 2, 0);
        pz_maze *used = generated(generator, 7, 5, 1, 1);
        pz_rng rng = pz_rng_from_number(2);
        assert_int_equal(pz_maze_generate(used, generator, &rng), PZ_OK);
        for (pz_maze_cell cell = 0; cell < pz_maze_cell_count(used); cell++) {
            assert_int_equal(pz_maze_exits(used, cell), pz_maze_exits(fresh, cell));
            assert_int_equal(pz_maze_is_goal(used, cell), pz_maze_is_goal(fresh, cell));
        }
        pz_maze_destroy(fresh);
        pz_maze_destroy(used);
    }
}

static void assert_seed_gives(size_t generator, double loops, const char *expected) {
    enum { WIDTH = 8, HEIGHT = 5 };
    char rows[HEIGHT][WIDTH + 1];
    pz_maze *maze = generated(generator, WIDTH, HEIGHT, 1, loops);
    for (uint32_t y = 0; y < HEIGHT; y++) {
        pz_maze_write_cells(maze, y, rows[y]);
        rows[y][WIDTH] = y + 1 < HEIGHT ? '/' : '\0';
    }
    assert_string_equal((const char *)rows, expected);
    pz_maze_destroy(maze);
}

static void each_generator_keeps_its_number_and_its_maze_for_a_seed(void **state) {
    static const char *const pinned[][2] = {
        {"backtracker", "6ea4eec8/335c916a/336cccb3/35924a13/5ccd85c9"},
        {"kruskal", "4a6cc822/25b2685b/36b37c83/7b5db6cb/1584dd81"},
        {"prim", "4a226cca/4fdfb24b/6d813321/584cffd8/4ccc95c8"},
        {"wilson", "6ca4eca2/16da5a13/4da14dcb/4eda24e9/494ddcd8"},
        {"aldous-broder", "4a4ca682/6f825f83/35cfcda3/32696ed9/591495c8"},
        {"eller", "6ce86a22/3216b333/5b23117b/695fecb3/5cc95811"},
        {"hunt-and-kill", "4ccea4ea/6a695a33/137c8593/695ca683/5ccc95c9"},
        {"growing-tree", "26826868/35eb325a/5cb5b783/6a5a7dcb/15c914c9"},
        {"sidewinder", "4ceeecca/4cb116eb/6edc8333/334eeb13/15811149"},
        {"binary-tree", "6cccccc8/7eeeeee8/3333115a/3335ee83/11581581"},
        {"division", "684e84ca/322786a3/5b7dc933/6dde84f9/584d84d8"},
    };
    for (size_t generator = 0; generator < PZ_COUNT(pinned); generator++) {
        assert_string_equal(pz_maze_generator_name(generator), pinned[generator][0]);
        assert_seed_gives(generator, 0, pinned[generator][1]);
    }
    assert_null(pz_maze_generator_name(PZ_COUNT(pinned)));
    assert_seed_gives(PZ_MAZE_PRIM, 0.5, "6a226cca/5fdfb6cb/6da13321/785cffda/5ccc95c9");
}

/* Pearson's statistic over the 192 perfect mazes of 3x3, which Kirchhoff's theorem counts. */
static double chi_squared(size_t generator) {
    enum { MAZES = 192, EXPECTED = 400, CELLS = 9 };
    uint32_t *counts = test_calloc(1U << 2 * CELLS, sizeof *counts);
    double squares = 0;
    for (uint32_t seed = 0; seed < MAZES * EXPECTED; seed++) {
        pz_maze *maze = generated(generator, 3, 3, seed, 0);
        uint32_t walls = 0;
        for (pz_maze_cell cell = 0; cell < CELLS; cell++) {
            walls = walls << 2 | (pz_maze_exits(maze, cell) & (PZ_SOUTH | PZ_EAST)) >> 1;
        }
        if (counts[walls] == 0) {
            assert_perfect(maze);
        }
        squares += 2 * counts[walls]++ + 1; /* (n + 1)² - n² */
        pz_maze_destroy(maze);
    }
    test_free(counts);
    return squares / EXPECTED - MAZES * EXPECTED;
}

static void wilson_and_aldous_broder_are_uniform_where_kruskal_is_not(void **state) {
    /* With 191 degrees of freedom, chance passes this one time in a thousand. */
    enum { CRITICAL = 257 };
    assert_true(chi_squared(PZ_MAZE_WILSON) < CRITICAL);
    assert_true(chi_squared(PZ_MAZE_ALDOUS_BRODER) < CRITICAL);
    assert_true(chi_squared(PZ_MAZE_KRUSKAL) > CRITICAL);
}

static void loops_opens_its_share_of_dead_ends_and_closes_nothing(void **state) {
    for (size_t generator = 0; pz_maze_generator_name(generator); generator++) {
        pz_maze *perfect = generated(generator, 40, 30, 7, 0);
        uint32_t before = count_dead_ends(perfect);
        for (uint32_t eighths = 1; eighths <= 8; eighths++) {
            pz_maze *maze = generated(generator, 40, 30, 7, eighths / 8.0);
            uint32_t wanted = (before * eighths + 4) / 8;
            assert_in_range(before - count_dead_ends(maze), wanted, wanted + 1);
            for (pz_maze_cell cell = 0; cell < pz_maze_cell_count(maze); cell++) {
                assert_int_equal(pz_maze_exits(perfect, cell) & ~pz_maze_exits(maze, cell), 0);
                assert_int_equal(pz_maze_exits(maze, cell) & ~pz_maze_inner_sides(maze, cell), 0);
            }
            pz_maze_destroy(maze);
        }
        pz_maze_destroy(perfect);
    }
}

static void loops_leaves_a_corridor_as_it_is(void **state) {
    for (uint32_t length = 1; length <= 4; length++) {
        pz_maze *maze = generated(PZ_MAZE_BACKTRACKER, 1, length, 0, 1);
        assert_perfect(maze);
        pz_maze_destroy(maze);
    }
}

/* Returns whether it came as far as the allocation that fails. */
static bool generate_failing_at(size_t generator, size_t call) {
    test_memory memory = test_memory_failing_at(call);
    pz_rng rng = pz_rng_from_number(0);
    pz_maze *maze = NULL;
    pz_status status = pz_maze_create(&memory.allocator, 12, 9, &maze);
    status = status == PZ_OK ? pz_maze_generate(maze, generator, &rng) : status;
    status = status == PZ_OK ? pz_maze_add_loops(maze, 1, &rng) : status;
    pz_maze_destroy(maze);
    assert_int_equal(status, memory.calls >= call ? PZ_NO_MEMORY : PZ_OK);
    assert_int_equal(memory.live, 0);
    return status != PZ_OK;
}

static void each_failed_allocation_is_reported_and_leaks_nothing(void **state) {
    for (size_t generator = 0; pz_maze_generator_name(generator); generator++) {
        for (size_t call = 1; generate_failing_at(generator, call); call++) {
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_generator_makes_a_perfect_maze_of_every_small_size),
        cmocka_unit_test(thin_and_large_mazes_are_perfect),
        cmocka_unit_test(generating_again_replaces_the_walls_and_keeps_the_goal),
        cmocka_unit_test(each_generator_keeps_its_number_and_its_maze_for_a_seed),
        cmocka_unit_test(wilson_and_aldous_broder_are_uniform_where_kruskal_is_not),
        cmocka_unit_test(loops_opens_its_share_of_dead_ends_and_closes_nothing),
        cmocka_unit_test(loops_leaves_a_corridor_as_it_is),
        cmocka_unit_test(each_failed_allocation_is_reported_and_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
