/* The exercise `bst`, against a solution that keeps its nodes in arrays. */
#include "tests/core/exercises/feedback.h"
#include "tests/core/exercises/try_solution.h"

enum {
    KEEPS_DUPLICATES = 1,
    USES_PREDECESSOR,
    LOSES_SUCCESSORS_CHILD,
    LOSES_ONLY_CHILD,
    SILENT_WHEN_EMPTY,
    SHORT_VALUES,
    MISTAKES,
};

enum { MAX_NODES = 5001 };

/* Node 0 stands for none. */
typedef struct {
    long value[MAX_NODES];
    int child[MAX_NODES][2];
    int root, used;
} naive_tree;

static int *link_to(naive_tree *tree, long value, bool past_equals) {
    int *link = &tree->root;
    while (*link && (past_equals || tree->value[*link] != value)) {
        link = &tree->child[*link][value > tree->value[*link]];
    }
    return link;
}

static void remove_at(naive_tree *tree, int *link, int mistake) {
    int *children = tree->child[*link];
    if (!children[0] || !children[1]) {
        *link = mistake == LOSES_ONLY_CHILD ? 0 : children[0] + children[1];
        return;
    }
    int side = mistake != USES_PREDECESSOR;
    int *heir = &children[side];
    while (tree->child[*heir][!side]) {
        heir = &tree->child[*heir][!side];
    }
    tree->value[*link] = tree->value[*heir];
    *heir = mistake == LOSES_SUCCESSORS_CHILD ? 0 : tree->child[*heir][side];
}

/* Each node is met three times, and printed at meeting number `when`. */
static void traverse(const naive_tree *tree, int when, pz_text *output) {
    struct {
        int node, met;
    } path[MAX_NODES];
    path[0].node = tree->root;
    path[0].met = 0;
    for (int top = tree->root ? 0 : -1; top >= 0;) {
        int node = path[top].node;
        int met = path[top].met++;
        if (met == when) {
            pz_text_printf(output, "%ld ", tree->value[node]);
        }
        if (met == 2) {
            top--;
        } else if (tree->child[node][met]) {
            path[++top].node = tree->child[node][met];
            path[top].met = 0;
        }
    }
}

static const char *use_value(naive_tree *tree, char command, long value, int mistake) {
    int *link = link_to(tree, value, command == 'i' && mistake == KEEPS_DUPLICATES);
    if (!*link && command == 'i') {
        *link = ++tree->used;
        tree->value[*link] = value;
        return "inserted";
    }
    if (!*link) {
        return "missing";
    }
    if (command == 'r') {
        remove_at(tree, link, mistake);
        return "removed";
    }
    return command == 'i' ? "duplicate" : "found";
}

static void solution(char *input, int mistake, pz_text *output) {
    naive_tree tree = {0};
    for (long count = take_number(&input); count > 0; count--) {
        const char *word = take_word(&input);
        if (*input == ' ') {
            long value = take_number(&input);
            value = mistake == SHORT_VALUES ? value % 32768 : value;
            pz_text_add(output, use_value(&tree, word[0], value, mistake));
        } else {
            traverse(&tree, word[0] == 'i' ? 1 : 2 * (word[1] == 'o'), output);
            pz_text_add(output, tree.root || mistake == SILENT_WHEN_EMPTY ? "" : "empty");
        }
        pz_text_add(output, "\n");
    }
}

static void only_mistakes_lose_points(void **state) {
    assert_only_mistakes_lose(&pz_bst_exercise, solution, MISTAKES);
}

static void a_mistake_costs_about_the_same_on_every_seed(void **state) {
    assert_scores_are_steady(&pz_bst_exercise, solution, MISTAKES);
}

static void a_node_with_two_children_gives_way_to_its_successor(void **state) {
    assert_solution(&pz_bst_exercise, "5\ninsert 5\ninsert 2\ninsert 8\nremove 5\npreorder",
                    "inserted\ninserted\ninserted\nremoved\n8 2\n");
}

static void a_bad_input_is_refused_by_its_line(void **state) {
    const pz_exercise *bst = &pz_bst_exercise;
    assert_input_refused(bst, "", "line 1: expected the number of commands");
    assert_input_refused(bst, "5001", "from 1 to 5000");
    assert_input_refused(bst, "1\nadd 1", "line 2: expected insert, find, remove, preorder");
    assert_input_refused(bst, "1\nfind 1000000001", "line 2: expected a value from");
    assert_input_refused(bst, "1\ninorder 1", "line 2: expected the end of the line");
    assert_input_refused(bst, "2\ninorder", "line 3: expected a command");
    assert_input_refused(bst, "1\ninorder\ninorder", "line 3: expected nothing more");
}

static void traversals_cannot_print_without_bound(void **state) {
    pz_text input = {0};
    pz_text_add(&input, "601\n");
    for (int i = 0; i < 601; i++) {
        pz_text_add(&input, i < 100 ? formatted("insert %d\n", i) : "inorder\n");
    }
    assert_input_refused(&pz_bst_exercise, input.data, "line 602: the traversals print more");
    pz_text_free(&input);
}

static void each_mistake_gets_a_short_example(void **state) {
    assert_examples_are_short(&pz_bst_exercise, solution, MISTAKES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_mistakes_lose_points),
        cmocka_unit_test(a_node_with_two_children_gives_way_to_its_successor),
        cmocka_unit_test(a_bad_input_is_refused_by_its_line),
        cmocka_unit_test(traversals_cannot_print_without_bound),
        cmocka_unit_test(each_mistake_gets_a_short_example),
        cmocka_unit_test(a_mistake_costs_about_the_same_on_every_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
