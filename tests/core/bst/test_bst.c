/* Search trees, against examples and a naive model. */
#include "core/bst/bst.h"

#include "core/base/rng.h"
#include "tests/support/testing.h"

enum { MODEL_VALUES = 40, NONE = -1 };

/* The textbook's recursive tree, in which each value is the index of its own node. */
typedef struct {
    int root, left[MODEL_VALUES], right[MODEL_VALUES];
} model;

static int *model_link(model *tree, int *link, int value) {
    if (*link == NONE || *link == value) {
        return link;
    }
    return model_link(tree, value < *link ? &tree->left[*link] : &tree->right[*link], value);
}

static void model_insert(model *tree, int value) {
    int *link = model_link(tree, &tree->root, value);
    if (*link == NONE) {
        *link = value;
        tree->left[value] = tree->right[value] = NONE;
    }
}

static bool model_remove(model *tree, int value) {
    int *link = model_link(tree, &tree->root, value);
    if (*link == NONE) {
        return false;
    }
    if (tree->left[value] == NONE || tree->right[value] == NONE) {
        *link = tree->left[value] == NONE ? tree->right[value] : tree->left[value];
        return true;
    }
    int successor = value + 1;
    while (!model_remove(tree, successor)) {
        successor++;
    }
    tree->left[successor] = tree->left[value];
    tree->right[successor] = tree->right[value];
    *link = successor;
    return true;
}

/* Holds the walk to a recursive traversal of the model, and returns the subtree's height. */
static size_t follow(const model *tree, int node, size_t depth, size_t *rank, pz_bst_walk *walk) {
    if (node == NONE) {
        return 0;
    }
    pz_bst_walk seen = *walk;
    if (walk->order == PZ_BST_PREORDER) {
        pz_bst_next(walk);
    }
    size_t left = follow(tree, tree->left[node], depth + 1, rank, walk);
    size_t own_rank = (*rank)++;
    if (walk->order == PZ_BST_INORDER) {
        seen = *walk;
        pz_bst_next(walk);
    }
    size_t right = follow(tree, tree->right[node], depth + 1, rank, walk);
    if (walk->order == PZ_BST_POSTORDER) {
        seen = *walk;
        pz_bst_next(walk);
    }
    assert_int_equal(seen.node->value, node);
    assert_int_equal(seen.depth, depth);
    assert_int_equal(seen.rank, own_rank);
    return 1 + (left > right ? left : right);
}

static void assert_same(const pz_bst *tree, const model *expected) {
    static const pz_bst_order orders[] = {PZ_BST_PREORDER, PZ_BST_INORDER, PZ_BST_POSTORDER};
    for (size_t i = 0; i < PZ_COUNT(orders); i++) {
        size_t count = 0;
        pz_bst_walk walk = pz_bst_first(tree, orders[i]);
        assert_int_equal(pz_bst_height(tree), follow(expected, expected->root, 0, &count, &walk));
        assert_int_equal(pz_bst_count(tree), count);
        assert_null(walk.node);
    }
}

static void random_changes_match_the_textbook_tree(void **state) {
    for (uint64_t seed = 0; seed < 100; seed++) {
        pz_rng rng = pz_rng_from_number(seed);
        model expected = {.root = NONE};
        int64_t values[MODEL_VALUES];
        size_t count = seed % MODEL_VALUES;
        for (size_t i = 0; i < count; i++) {
            values[i] = pz_rng_below(&rng, MODEL_VALUES);
            model_insert(&expected, (int)values[i]);
        }
        pz_bst *tree = NULL;
        assert_int_equal(pz_bst_create(NULL, values, count, &tree), PZ_OK);
        for (int step = 0; step < 100; step++) {
            assert_same(tree, &expected);
            int value = (int)pz_rng_below(&rng, MODEL_VALUES);
            assert_int_equal(pz_bst_contains(tree, value),
                             *model_link(&expected, &expected.root, value) != NONE);
            if (pz_rng_below(&rng, 2)) {
                assert_int_equal(pz_bst_insert(tree, value), PZ_OK);
                model_insert(&expected, value);
            } else {
                assert_int_equal(pz_bst_remove(tree, value), model_remove(&expected, value));
            }
        }
        pz_bst_destroy(tree);
    }
}

static void a_full_chain_works_and_takes_no_more(void **state) {
    static int64_t values[PZ_BST_MAX_COUNT + 1];
    for (int64_t direction = -1; direction <= 1; direction += 2) {
        for (size_t i = 0; i < PZ_COUNT(values); i++) {
            values[i] = direction * (int64_t)i;
        }
        pz_bst *tree = NULL;
        assert_int_equal(pz_bst_create(NULL, values, PZ_COUNT(values), &tree), PZ_FULL);
        assert_int_equal(pz_bst_create(NULL, values, PZ_BST_MAX_COUNT, &tree), PZ_OK);
        assert_int_equal(pz_bst_height(tree), PZ_BST_MAX_COUNT);
        assert_int_equal(pz_bst_insert(tree, values[PZ_BST_MAX_COUNT]), PZ_FULL);
        assert_int_equal(pz_bst_insert(tree, values[1]), PZ_OK);
        assert_true(pz_bst_remove(tree, values[PZ_BST_MAX_COUNT - 1]));
        assert_int_equal(pz_bst_insert(tree, -direction), PZ_OK);
        assert_int_equal(pz_bst_height(tree), PZ_BST_MAX_COUNT - 1);
        pz_bst_destroy(tree);
    }
}

static void running_out_of_memory_leaks_and_changes_nothing(void **state) {
    static const int64_t values[] = {5, INT64_MIN, INT64_MAX, 3, 5, 7};
    pz_status status = PZ_NO_MEMORY;
    for (size_t call = 1; status == PZ_NO_MEMORY; call++) {
        test_memory memory = test_memory_failing_at(call);
        pz_bst *tree = NULL;
        status = pz_bst_create(&memory.allocator, values, PZ_COUNT(values), &tree);
        if (status == PZ_OK) {
            status = pz_bst_insert(tree, 4);
            assert_int_equal(pz_bst_count(tree), status == PZ_OK ? 6 : 5);
        }
        pz_bst_destroy(tree);
        assert_int_equal(memory.live, 0);
    }
    assert_int_equal(status, PZ_OK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_changes_match_the_textbook_tree),
        cmocka_unit_test(a_full_chain_works_and_takes_no_more),
        cmocka_unit_test(running_out_of_memory_leaks_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
