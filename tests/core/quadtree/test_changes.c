/* Removals and moves against a fresh tree, and neighbours against brute force. */
#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/quadtree/layout.h"
#include "core/quadtree/nearest.h"
#include "core/quadtree/nodes.h"
#include "core/quadtree/reversible.h"
#include "core/quadtree/search.h"
#include "tests/core/quadtree/random_points.h"

enum { POINTS = 500 };

/* A tree, and a plain list of what it should hold. */
typedef struct {
    pz_quadtree *tree;
    pz_point points[POINTS];
    uint64_t ids[POINTS];
    uint32_t count;
    uint64_t next_id;
} model;

static pz_span label_of(uint64_t id) {
    static char label[24];
    (void)snprintf(label, sizeof label, "%llu", (unsigned long long)id);
    return id % 3 ? pz_span_of(label) : (pz_span){0};
}

/* It tries again after a failed allocation, which must have changed nothing. */
static void add(model *both, pz_point point) {
    pz_quadtree_item item = {both->next_id++, point};
    item.label = label_of(item.id);
    if (pz_quadtree_insert(both->tree, item) != PZ_OK) {
        assert_int_equal(pz_quadtree_insert(both->tree, item), PZ_OK);
    }
    both->points[both->count] = point;
    both->ids[both->count++] = item.id;
}

static void drop(model *both, uint32_t rank) {
    assert_int_equal(pz_quadtree_remove(both->tree, both->ids[rank]), PZ_OK);
    assert_int_equal(pz_quadtree_remove(both->tree, both->ids[rank]), PZ_INVALID);
    for (both->count--; rank < both->count; rank++) {
        both->points[rank] = both->points[rank + 1];
        both->ids[rank] = both->ids[rank + 1];
    }
}

static pz_quadtree_next spell_node(const pz_quadtree_node *visited, void *context) {
    pz_text_add_span(context, (pz_span){(const char *)&visited->bounds, sizeof visited->bounds});
    pz_text_printf(context, "%u %u %d", visited->depth, visited->count, visited->leaf);
    return PZ_QUADTREE_DESCEND;
}

static void assert_nodes_are_fresh(const model *both) {
    pz_quadtree *fresh = tree_of(UNIT, pz_quadtree_capacity(both->tree), NULL, 0);
    for (uint32_t i = 0; i < both->count; i++) {
        pz_quadtree_item item = {both->ids[i], both->points[i]};
        assert_int_equal(pz_quadtree_insert(fresh, item), PZ_OK);
    }
    /* Going back without memory rests on this: what is stored follows from the points alone. */
    assert_int_equal(both->tree->pages.count - both->tree->free_pages.count, fresh->pages.count);
    assert_int_equal(both->tree->branches.count - both->tree->free_branches.count,
                     fresh->branches.count);
    pz_text found = {0};
    pz_text expected = {0};
    pz_quadtree_visit(both->tree, NULL, spell_node, &found);
    pz_quadtree_visit(fresh, NULL, spell_node, &expected);
    assert_int_equal(found.size, expected.size);
    assert_memory_equal(found.data, expected.data, found.size);
    assert_int_equal(pz_quadtree_node_count(both->tree), pz_quadtree_node_count(fresh));
    assert_int_equal(pz_quadtree_depth(both->tree), pz_quadtree_depth(fresh));
    pz_text_free(&found);
    pz_text_free(&expected);
    pz_quadtree_destroy(fresh);
}

static void assert_points_are_listed(const model *both) {
    pz_region lower = pz_region_box((pz_box){{0, 0}, {0.5, 0.5}});
    pz_quadtree_hits hits = {0};
    assert_int_equal(pz_quadtree_search(both->tree, &lower, &hits), PZ_OK);
    pz_quadtree_hits_keep_page(&hits, 0, POINTS);
    size_t inside = 0;
    for (uint32_t rank = 0; rank < both->count; rank++) {
        pz_quadtree_item item = pz_quadtree_item_at(both->tree, rank);
        assert_int_equal(item.id, both->ids[rank]);
        assert_int_equal(item.label.size, label_of(item.id).size);
        assert_memory_equal(item.label.data, label_of(item.id).data, item.label.size);
        assert_int_equal(pz_quadtree_rank_after(both->tree, item.id), rank + 1);
        if (both->points[rank].x <= 0.5 && both->points[rank].y <= 0.5) {
            assert_true(inside < hits.count && hits.ranks[inside] == rank);
            inside++;
        }
    }
    assert_int_equal(hits.count, inside);
    pz_quadtree_hits_free(&hits);
}

static void assert_neighbours_are_nearest(const model *both, pz_quadtree_nearest_query query) {
    double distances[POINTS];
    for (uint32_t i = 0; i < both->count; i++) {
        double across = both->points[i].x - query.centre.x;
        double up = both->points[i].y - query.centre.y;
        distances[i] = sqrt(across * across + up * up);
    }
    pz_quadtree_neighbour found[POINTS];
    size_t count = pz_quadtree_nearest(both->tree, query, found);
    size_t expected = 0;
    for (; expected < query.wanted && expected < both->count; expected++) {
        uint32_t best = 0;
        for (uint32_t i = 1; i < both->count; i++) {
            best = distances[i] < distances[best] ? i : best;
        }
        if (distances[best] > query.max_distance) {
            break;
        }
        assert_true(expected < count);
        assert_int_equal(found[expected].rank, best);
        assert_true(pz_quadtree_distance(found[expected]) == distances[best]);
        distances[best] = INFINITY;
    }
    assert_int_equal(count, expected);
}

static void assert_agrees(const model *both, int spread, pz_rng *rng) {
    static const double limits[] = {INFINITY, INFINITY, 0, 0.125, 0.0005};
    assert_nodes_are_fresh(both);
    assert_points_are_listed(both);
    for (size_t i = 0; i < 2 * PZ_COUNT(limits); i++) {
        pz_point anywhere = pz_box_random_point((pz_box){{-1, -1}, {2, 2}}, rng);
        pz_quadtree_nearest_query query = {i % 2 ? anywhere : random_point(spread, rng),
                                           limits[i / 2]};
        query.wanted = 1 + pz_rng_below(rng, 30);
        assert_neighbours_are_nearest(both, query);
    }
}

/* Mostly grows and then mostly shrinks, twice over, and checks after every `stride` changes. */
static void churn(pz_allocator *memory, int spread, uint32_t capacity, int stride) {
    pz_rng rng = pz_rng_from_number(capacity);
    model both = {0};
    assert_int_equal(pz_quadtree_create(memory, UNIT, capacity, &both.tree), PZ_OK);
    for (int step = 1; step <= 4 * POINTS; step++) {
        bool grows = (pz_rng_below(&rng, 5) > 0) == (step / POINTS % 2 == 0);
        if (both.count == 0 || (grows && both.count < POINTS)) {
            add(&both, random_point(spread, &rng));
        } else {
            drop(&both, pz_rng_below(&rng, both.count));
        }
        if (step % stride == 0) {
            assert_agrees(&both, spread, &rng);
        }
    }
    pz_quadtree_destroy(both.tree);
}

static void after_any_changes_a_tree_is_like_a_fresh_one(void **state) {
    static const uint32_t capacities[] = {1, 2, 5, 32, PZ_QUADTREE_MAX_CAPACITY};
    for (int spread = 0; spread < SPREADS; spread++) {
        for (size_t i = 0; i < PZ_COUNT(capacities); i++) {
            churn(NULL, spread, capacities[i], 37);
        }
    }
}

static void a_failed_change_changes_nothing(void **state) {
    for (size_t call = 2, calls = call; call <= calls; call++) {
        test_memory memory = test_memory_failing_at(call);
        churn(&memory.allocator, CLUSTERED, 20, POINTS);
        assert_int_equal(memory.live, 0);
        calls = memory.calls;
    }
}

static void endless_changes_need_no_more_memory(void **state) {
    test_memory memory = test_memory_failing_at(SIZE_MAX);
    model both = {0};
    assert_int_equal(pz_quadtree_create(&memory.allocator, UNIT, 4, &both.tree), PZ_OK);
    size_t calls = 0;
    for (int i = 0; i < 20000; i++) {
        calls = i == 10001 ? memory.calls : calls;
        both.next_id += i == 0 ? 100000 : 0; /* so that all labels are equally long */
        add(&both, (pz_point){i % 5 / 64.0, 0});
        if (both.count == 5) {
            drop(&both, 0);
        }
    }
    assert_int_equal(memory.calls, calls);
    pz_quadtree_destroy(both.tree);
}

static void a_crowd_at_one_position_is_never_walked(void **state) {
    enum { CROWD = 200000 };
    pz_quadtree *tree = tree_of(UNIT, 1, NULL, 0);
    for (uint64_t id = 0; id < CROWD; id++) {
        assert_int_equal(pz_quadtree_insert(tree, (pz_quadtree_item){id, {0.3, 0.3}}), PZ_OK);
    }
    for (uint64_t id = 1; id < CROWD - 1; id++) {
        assert_int_equal(pz_quadtree_remove(tree, id), PZ_OK);
        pz_quadtree_neighbour found[2];
        pz_quadtree_nearest_query query = {{0, 0}, INFINITY, 2};
        assert_true(pz_quadtree_nearest_is_short(tree, query, CROWD / 1000, found));
        assert_int_equal(pz_quadtree_nearest(tree, query, found), 2);
        assert_int_equal(pz_quadtree_item_at(tree, found[1].rank).id, id + 1);
    }
    pz_quadtree_destroy(tree);
}

static void distances_are_right_at_every_scale(void **state) {
    for (int exponent = -1074; exponent <= 1019; exponent += 7) {
        double unit = ldexp(1, exponent);
        const pz_point points[] = {{5 * unit, 12 * unit}, {-6 * unit, 0}, {3 * unit, -4 * unit}};
        pz_quadtree *tree = tree_of(WIDEST, 1, points, 3);
        pz_quadtree_neighbour found[3];
        assert_int_equal(
            pz_quadtree_nearest(tree, (pz_quadtree_nearest_query){{0, 0}, 6 * unit, 3}, found), 2);
        assert_true(found[0].rank == 2 && pz_quadtree_distance(found[0]) == 5 * unit);
        assert_int_equal(pz_quadtree_remove(tree, 1), PZ_OK);
        assert_int_equal(pz_quadtree_remove(tree, 2), PZ_OK);
        assert_int_equal(pz_quadtree_depth(tree), 0);
        pz_quadtree_destroy(tree);
    }
}

static void distances_above_the_largest_double_keep_their_order(void **state) {
    const pz_point points[] = {WIDEST.max, {DBL_MAX, 0}, {1e308, -DBL_MAX}};
    pz_quadtree *tree = tree_of(WIDEST, 1, points, 3);
    pz_quadtree_neighbour found[3];
    assert_int_equal(
        pz_quadtree_nearest(tree, (pz_quadtree_nearest_query){WIDEST.min, INFINITY, 3}, found), 3);
    for (uint32_t i = 0; i < 3; i++) {
        assert_true(found[i].rank == 2 - i && isinf(pz_quadtree_distance(found[i])));
    }
    pz_quadtree_destroy(tree);
}

typedef struct {
    const model *from;
    uint32_t given;
} point_list;

static bool give_point(void *context, pz_quadtree_item *next) {
    point_list *list = context;
    if (list->given == list->from->count) {
        return false;
    }
    *next = (pz_quadtree_item){list->given, list->from->points[list->given]};
    list->given++;
    return true;
}

static pz_status insert_all(model *both) {
    assert_int_equal(pz_quadtree_create(NULL, UNIT, 1, &both->tree), PZ_OK);
    return pz_quadtree_insert_all(both->tree, give_point, &(point_list){both});
}

static void inserting_all_is_inserting_each_up_to_the_first_failure(void **state) {
    pz_rng rng = pz_rng_from_number(1);
    for (uint32_t count = 0; count < 140; count++) {
        model both = {.count = count};
        for (uint32_t i = 0; i < POINTS; i++) {
            both.points[i] = random_point((int)count % SPREADS, &rng);
            both.ids[i] = i;
        }
        assert_int_equal(insert_all(&both), PZ_OK);
        assert_nodes_are_fresh(&both);
        pz_quadtree_destroy(both.tree);

        both.points[count].x = 2;
        both.count = POINTS;
        assert_int_equal(insert_all(&both), PZ_OUT_OF_BOUNDS);
        both.count = count;
        assert_nodes_are_fresh(&both);
        pz_quadtree_destroy(both.tree);
    }
}

/* Counts bytes, and refuses all growth once it has granted `grants` times. */
typedef struct {
    pz_allocator allocator;
    size_t grants, bytes;
} metered_memory;

static void *resize_metered(pz_allocator *self, void *old, size_t size) {
    metered_memory *memory = (metered_memory *)self;
    size_t *head = old ? (size_t *)old - 2 : NULL;
    size_t before = head ? *head : 0;
    if (size > before && memory->grants == 0) {
        return NULL;
    }
    memory->grants -= size > before;
    memory->bytes += size - before;
    if (size == 0) {
        free(head);
        return NULL;
    }
    void *moved = realloc(head, size + 2 * sizeof *head);
    assert_non_null(moved);
    head = moved;
    *head = size;
    return head + 2;
}

/* Gives the points of one model that another lacks. */
typedef struct {
    const model *more, *fewer;
    uint32_t rank, shared;
} difference;

static bool give_difference(void *context, pz_quadtree_item *next) {
    static char labels[POINTS][24];
    difference *both = context;
    for (; both->rank < both->more->count; both->rank++, both->shared++) {
        uint32_t rank = both->rank;
        uint64_t id = both->more->ids[rank];
        if (both->shared == both->fewer->count || both->fewer->ids[both->shared] != id) {
            *next = (pz_quadtree_item){id, both->more->points[both->rank++], label_of(id)};
            if (next->label.data) {
                next->label.data = memcpy(labels[rank], next->label.data, next->label.size);
            }
            return true;
        }
    }
    return false;
}

static model grown(model next, int spread, pz_rng *rng) {
    uint32_t room = POINTS - next.count;
    for (uint32_t count = pz_rng_below(rng, 1 + (room >> pz_rng_below(rng, 7))); count; count--) {
        next.points[next.count] = random_point(spread, rng);
        next.next_id += pz_rng_below(rng, 100) ? 0 : UINT64_C(1) << pz_rng_below(rng, 50);
        next.ids[next.count++] = next.next_id++;
    }
    return next;
}

static model thinned(model next, pz_rng *rng) {
    uint32_t one_in = 1U << pz_rng_below(rng, 6);
    uint32_t count = next.count;
    next.count = 0;
    for (uint32_t rank = 0; rank < count; rank++) {
        next.points[next.count] = next.points[rank];
        next.ids[next.count] = next.ids[rank];
        next.count += pz_rng_below(rng, one_in) > 0;
    }
    return next;
}

/* Some go to a new position, and some join another point. */
static model stirred(model next, int spread, pz_rng *rng) {
    uint32_t one_in = 1U << pz_rng_below(rng, 6);
    for (uint32_t rank = 0; rank < next.count; rank++) {
        if (pz_rng_below(rng, one_in) == 0) {
            next.points[rank] = pz_rng_below(rng, 3) ? random_point(spread, rng)
                                                     : next.points[pz_rng_below(rng, next.count)];
        }
    }
    return next;
}

static model changed(model next, int spread, pz_rng *rng) {
    if (pz_rng_below(rng, 3) == 0) {
        return stirred(next, spread, rng);
    }
    return pz_rng_below(rng, 2) ? grown(next, spread, rng) : thinned(next, rng);
}

static pz_status move_to(const model *from, const model *to, bool is_undo) {
    pz_quadtree_move moves[POINTS];
    size_t count = 0;
    for (uint32_t i = 0; i < to->count; i++) {
        uint32_t rank = is_undo ? to->count - 1 - i : i;
        pz_point target = to->points[rank];
        if (target.x != from->points[rank].x || target.y != from->points[rank].y) {
            moves[count++] = (pz_quadtree_move){to->ids[rank], target};
        }
    }
    return pz_quadtree_move_batch(from->tree, moves, count);
}

static pz_status change_to(const model *from, const model *to) {
    if (to->count == from->count) {
        return move_to(from, to, false);
    }
    if (to->count > from->count) {
        return pz_quadtree_insert_batch(from->tree, to->count - from->count, give_difference,
                                        &(difference){to, from});
    }
    pz_quadtree_remove_batch(from->tree, give_difference, &(difference){from, to});
    return PZ_OK;
}

static pz_status undo_to(const model *from, const model *to) {
    if (from->count == to->count) {
        return move_to(from, to, true);
    }
    if (from->count > to->count) {
        pz_quadtree_undo_insert(from->tree, from->count - to->count);
        return PZ_OK;
    }
    return pz_quadtree_undo_remove(from->tree, to->count - from->count, give_difference,
                                   &(difference){to, from});
}

/* Each change fails at ever later allocations, until it has enough. Returns how often that was. */
static size_t change_and_undo(int spread, uint32_t capacity) {
    enum { STEPS = 120 };
    static model past[STEPS + 1];
    metered_memory memory = {{resize_metered}, SIZE_MAX};
    pz_rng rng = pz_rng_from_number(capacity);
    size_t failures = 0;
    model *now = past;
    assert_int_equal(pz_quadtree_create(&memory.allocator, UNIT, capacity, &now->tree), PZ_OK);
    for (int step = 0; step < STEPS; step++) {
        if (now > past && pz_rng_below(&rng, 5) < 2) {
            assert_int_equal(undo_to(now, now - 1), PZ_OK);
            now--;
        } else {
            now[1] = changed(*now, spread, &rng);
            size_t bytes = memory.bytes;
            memory.grants = 0;
            for (size_t grants = 1; change_to(now, now + 1) != PZ_OK; grants *= 2, failures++) {
                assert_int_equal(memory.bytes, bytes);
                assert_agrees(now, spread, &rng);
                memory.grants = grants;
            }
            memory.grants = SIZE_MAX;
            now++;
        }
        assert_agrees(now, spread, &rng);
    }
    pz_quadtree_destroy(now->tree);
    assert_int_equal(memory.bytes, 0);
    return failures;
}

static void a_batch_that_fails_or_is_undone_leaves_no_trace(void **state) {
    static const uint32_t capacities[] = {1, 2, 5, 32};
    for (int spread = 0; spread < SPREADS; spread++) {
        for (size_t i = 0; i < PZ_COUNT(capacities); i++) {
            assert_true(change_and_undo(spread, capacities[i]) > 0);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(after_any_changes_a_tree_is_like_a_fresh_one),
        cmocka_unit_test(a_failed_change_changes_nothing),
        cmocka_unit_test(inserting_all_is_inserting_each_up_to_the_first_failure),
        cmocka_unit_test(a_batch_that_fails_or_is_undone_leaves_no_trace),
        cmocka_unit_test(endless_changes_need_no_more_memory),
        cmocka_unit_test(a_crowd_at_one_position_is_never_walked),
        cmocka_unit_test(distances_are_right_at_every_scale),
        cmocka_unit_test(distances_above_the_largest_double_keep_their_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
