/* The exercise `quadtree`. */
#include "tests/core/exercises/feedback.h"
#include "tests/core/exercises/try_solution.h"

static const pz_exercise *const exercise = &pz_quadtree_exercise;

enum {
    LOST_ON_SPLIT_LINE = 1,
    REPEATS_DROPPED,
    CHILDREN_BY_X,
    OPEN_BOX,
    OPEN_CIRCLE,
    SQUARE_CIRCLE,
    LAST_OF_TIES,
    MISTAKES,
};

typedef struct {
    int x, y;
} point;

typedef struct {
    point corner;
    int side, depth;
} square;

static point points[5000];

static point next_point(char **input) {
    int x = take_int(input);
    return (point){x, take_int(input)};
}

/* Moves the points of a child to the front, and counts them. */
static int gather(point *some, int count, square child, int quadrant, int mistake) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        point moved = some[i];
        int x = moved.x - child.corner.x;
        int y = moved.y - child.corner.y;
        bool lost = mistake == LOST_ON_SPLIT_LINE && quadrant % 2 && x == 0;
        if (x >= 0 && x < child.side && y >= 0 && y < child.side && !lost) {
            some[i] = some[kept];
            some[kept++] = moved;
        }
    }
    return kept;
}

/* NOLINTNEXTLINE(misc-no-recursion): at most 16 levels deep */
static void print_leaves(point *some, int count, square node, int mistake, pz_text *output) {
    int same = 0;
    while (same < count && some[same].x == some[0].x && some[same].y == some[0].y) {
        same++;
    }
    if (count > 0 && same == count) {
        pz_text_printf(output, "leaf %d %d %d %d %d\n", node.depth, node.corner.x, node.corner.y,
                       node.side, mistake == REPEATS_DROPPED ? 1 : count);
    }
    for (int turn = 0; turn < 4 && same < count; turn++) {
        int quadrant = mistake == CHILDREN_BY_X ? turn % 2 * 2 + turn / 2 : turn;
        int half = node.side / 2;
        point corner = {node.corner.x + quadrant % 2 * half, node.corner.y + quadrant / 2 * half};
        square child = {corner, half, node.depth + 1};
        print_leaves(some, gather(some, count, child, quadrant, mistake), child, mistake, output);
    }
}

static int squared_distance(point one, point other) {
    return (one.x - other.x) * (one.x - other.x) + (one.y - other.y) * (one.y - other.y);
}

static int nearest(int count, point centre, int mistake) {
    int best = 0;
    for (int i = 1; i < count; i++) {
        int gain = squared_distance(points[best], centre) - squared_distance(points[i], centre);
        best = gain > 0 || (gain == 0 && mistake == LAST_OF_TIES) ? i : best;
    }
    return best + 1;
}

static bool in_box(point at, point low, point high, int mistake) {
    int edge = mistake == OPEN_BOX;
    return at.x >= low.x && at.y >= low.y && at.x <= high.x - edge && at.y <= high.y - edge;
}

static bool in_circle(point at, point centre, int radius, int mistake) {
    if (mistake == SQUARE_CIRCLE) {
        return abs(at.x - centre.x) <= radius && abs(at.y - centre.y) <= radius;
    }
    return squared_distance(at, centre) <= radius * radius - (mistake == OPEN_CIRCLE);
}

static void answer(char **input, int count, int mistake, pz_text *output) {
    char kind = *take_word(input);
    point first = next_point(input);
    if (kind == 'n') {
        pz_text_printf(output, "%d\n", nearest(count, first, mistake));
        return;
    }
    point second = kind == 'b' ? next_point(input) : first;
    int radius = kind == 'c' ? take_int(input) : 0;
    int found = 0;
    int sum = 0;
    for (int i = 0; i < count; i++) {
        if (kind == 'b' ? in_box(points[i], first, second, mistake)
                        : in_circle(points[i], first, radius, mistake)) {
            found++;
            sum += i + 1;
        }
    }
    pz_text_printf(output, "%d %d\n", found, sum);
}

static void solve(char *input, int mistake, pz_text *output) {
    static point shuffled[PZ_COUNT(points)];
    square root = {.side = take_int(&input)};
    int count = take_int(&input);
    int queries = take_int(&input);
    for (int i = 0; i < count; i++) {
        shuffled[i] = points[i] = next_point(&input);
    }
    print_leaves(shuffled, count, root, mistake, output);
    for (; queries > 0; queries--) {
        answer(&input, count, mistake, output);
    }
}

static void only_mistakes_lose_points(void **state) {
    assert_only_mistakes_lose(exercise, solve, MISTAKES);
}

static void a_mistake_costs_about_the_same_on_every_seed(void **state) {
    assert_scores_are_steady(exercise, solve, MISTAKES);
}

static void a_message_names_the_leaf_that_differs(void **state) {
    const char *input = exercise->samples[1];
    assert_judged(exercise, input, "leaf 1 2 0 2 2\nleaf 1 0 2 2 1\n2 4\n1\n", "is right");
    assert_judged(exercise, input, "leaf 1 2 0 2 1\n", "line 1: expected \"leaf 1 2 0 2 2\"");
}

static void the_least_and_greatest_sides_are_exact(void **state) {
    assert_judged(exercise, "1 2 1\n0 0\n0 0\ncircle 0 0 0\n", "leaf 0 0 0 1 2\n2 3\n", "is right");
    assert_judged(exercise, "32768 2 2\n32767 1\n32767 0\nnearest 0 0\ncircle 0 0 32767\n",
                  "leaf 15 32767 0 1 1\nleaf 15 32767 1 1 1\n2\n1 2\n", "is right");
}

/* As the statement promises: 2 * 32767 * 32767 is just below 2^31. */
static void every_squared_distance_fits_32_bits(void **state) {
    assert_input_refused(exercise, "65536 1 0\n0 0\n", "a side from 1 to 32768");
    assert_input_refused(exercise, "32768 1 1\n0 0\nnearest 32768 0\n", "an x from 0 to 32767");
}

static void a_bad_input_is_refused_by_its_line(void **state) {
    assert_input_refused(exercise, "6 1 0\n0 0\n",
                         "line 1: expected a side that is a power of two");
    assert_input_refused(exercise, "4 5001 0\n", "line 1: expected a number of points");
    assert_input_refused(exercise, "4 1 201\n", "line 1: expected a number of queries");
    assert_input_refused(exercise, "4 1 0\n4 0\n", "line 2: expected an x from 0 to 3");
    assert_input_refused(exercise, "4 2 0\n0 0\n", "line 3: expected a point");
    assert_input_refused(exercise, "4 1 1\n0 0\nbox 1 2 1 1\n", "line 3: expected a y from 2 to 3");
    assert_input_refused(exercise, "4 1 1\n0 0\ncircle 0 0 -1\n", "line 3: expected a radius");
    assert_input_refused(exercise, "4 1 0\n0 0\n1 1\n", "line 3: expected nothing more");
}

static void each_mistake_gets_a_short_example(void **state) {
    assert_examples_are_short(exercise, solve, MISTAKES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_mistakes_lose_points),
        cmocka_unit_test(a_message_names_the_leaf_that_differs),
        cmocka_unit_test(the_least_and_greatest_sides_are_exact),
        cmocka_unit_test(every_squared_distance_fits_32_bits),
        cmocka_unit_test(a_bad_input_is_refused_by_its_line),
        cmocka_unit_test(each_mistake_gets_a_short_example),
        cmocka_unit_test(a_mistake_costs_about_the_same_on_every_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
