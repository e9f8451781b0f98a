/* The exercise `bst`: insert, find and remove whole numbers, and print traversals. */
#include "core/bst/bst.h"

#include <string.h>

#include "core/exercises/table.h"

enum {
    MAX_COMMANDS = 5000,    /* each may walk a chain of all the values before it */
    MAX_VALUE = 1000000000, /* fits an int */
    MAX_PRINTED = 50000,    /* values in all traversals, of at most twelve bytes each */
    MAX_SCALED_COMMANDS = 400000,
};

static const char statement[] =
    "Keep a binary search tree of distinct whole numbers. It starts empty. Smaller values go to "
    "the left and larger ones to the right, a new value always becomes a leaf, and the tree is "
    "never rebalanced.\n\n"
    "## Input\n\n"
    "The first line holds the number of commands, from 1 to 5000. One command follows on each "
    "line. `V` is a whole number from -1000000000 to 1000000000. The traversals print at most "
    "50000 values in all. In graded cases the tree is at most 500 nodes high.\n\n"
    "## Output\n\n"
    "Carry out the commands in order. Each prints one line.\n\n"
    "| command | prints |\n|---|---|\n"
    "| `insert V` | `inserted`, or `duplicate` if `V` is there already, which changes nothing |\n"
    "| `find V` | `found` or `missing` |\n"
    "| `remove V` | `removed`, or `missing` if `V` is not there, which changes nothing |\n"
    "| `preorder` | the values: a node, its left subtree, then its right subtree |\n"
    "| `inorder` | the values: the left subtree, the node, then the right subtree |\n"
    "| `postorder` | the values: the left subtree, the right subtree, then the node |\n\n"
    "A traversal puts a space between values. For an empty tree it prints `empty`.\n\n"
    "## Removing\n\n"
    "A leaf is dropped. A node with one child is replaced by that child, with all that is below "
    "it. A node with two children takes the value of its **successor**, the smallest value in its "
    "right subtree, and the successor's old node is then removed by these same rules.\n";

static const char *const samples[] = {
    "8\ninsert 5\ninsert 2\ninsert 8\ninsert 2\nfind 8\nfind -3\ninorder\npostorder\n",
    "9\npreorder\ninsert 50\ninsert 30\ninsert 70\ninsert 60\ninsert 65\nremove 50\n"
    "remove 50\npreorder\n",
    NULL,
};

typedef enum { INSERT, FIND, REMOVE, PREORDER, INORDER, POSTORDER } command;

static const char *const words[] = {"insert",  "find",      "remove", "preorder",
                                    "inorder", "postorder", NULL};

static void print_traversal(const pz_bst *tree, command asked, pz_text *output) {
    static const pz_bst_order orders[] = {
        [PREORDER] = PZ_BST_PREORDER, [INORDER] = PZ_BST_INORDER, [POSTORDER] = PZ_BST_POSTORDER};
    const char *gap = "";
    for (pz_bst_walk at = pz_bst_first(tree, orders[asked]); at.node; pz_bst_next(&at)) {
        pz_text_add(output, gap);
        pz_text_add_integer(output, at.node->value);
        gap = " ";
    }
    pz_text_add(output, pz_bst_root(tree) ? "\n" : "empty\n");
}

static pz_status use_value(pz_bst *tree, command asked, int64_t value, pz_text *output) {
    if (asked == FIND) {
        pz_text_add(output, pz_bst_contains(tree, value) ? "found\n" : "missing\n");
        return PZ_OK;
    }
    if (asked == REMOVE) {
        pz_text_add(output, pz_bst_remove(tree, value) ? "removed\n" : "missing\n");
        return PZ_OK;
    }
    size_t before = pz_bst_count(tree);
    pz_status status = pz_bst_insert(tree, value);
    pz_text_add(output, pz_bst_count(tree) > before ? "inserted\n" : "duplicate\n");
    return status;
}

static pz_status run_commands(pz_bst *tree, pz_scanner *in, pz_text *output) {
    int64_t count = 0;
    pz_expect_line(in, "the number of commands");
    pz_expect_integer(in, "the number of commands", 1,
                      in->is_scaled ? MAX_SCALED_COMMANDS : MAX_COMMANDS, &count);
    pz_bst_set_max_count(tree, (size_t)count);
    pz_status status = PZ_OK;
    size_t printed = 0;
    for (; count > 0 && status == PZ_OK && pz_expect_line(in, "a command"); count--) {
        size_t asked = 0;
        pz_expect_choice(in, words, &asked);
        printed += asked >= PREORDER ? pz_bst_count(tree) : 0;
        if (printed > MAX_PRINTED) {
            pz_scan_fail(in, "the traversals print more than %d values; ask for fewer",
                         MAX_PRINTED);
        } else if (asked >= PREORDER) {
            print_traversal(tree, (command)asked, output);
        } else {
            int64_t value = 0;
            pz_expect_integer(in, "a value", -MAX_VALUE, MAX_VALUE, &value);
            status = use_value(tree, (command)asked, value, output);
        }
    }
    return status;
}

static pz_status solve(pz_allocator *scratch, pz_scanner *in, pz_text *output) {
    pz_bst *tree = NULL;
    pz_status status = pz_bst_create(scratch, NULL, 0, &tree);
    if (status == PZ_OK) {
        status = run_commands(tree, in, output);
    }
    pz_bst_destroy(tree);
    return status;
}

static void write_command(command asked, int64_t value, pz_text *input) {
    pz_text_add(input, words[asked]);
    if (asked < PREORDER) {
        pz_text_add_char(input, ' ');
        pz_text_add_integer(input, value);
    }
    pz_text_add_char(input, '\n');
}

static void write_traversals(pz_text *input) {
    pz_text_add(input, "preorder\ninorder\npostorder\n");
}

typedef enum { ONE_NODE, TRAVERSALS, DUPLICATES, EXTREMES, ONE_CHILD, TWO_CHILDREN } script_name;

/* Small cases are scripted to give the tree a certain shape. Each word is a command, then a digit
 * for a value: 0 is the least allowed, 9 the greatest, 5 is zero, and the others are random. */
static const char script_commands[] = "+?-<=>"; /* in the order of `command` */
static const char *const scripts[] = {
    [ONE_NODE] = "< ?7 -7 +7 ?7 = -7 ?7 = >",
    [TRAVERSALS] = "+4 +2 +7 +1 +3 +6 +8 ?3 ?5 < = >",
    [DUPLICATES] = "+4 +4 +2 +7 +2 +7 < -2 ?2 -2 +2 >",
    [EXTREMES] = "+5 +9 +0 +3 +7 ?0 ?9 ?5 = -9 -0 -5 <",
    [ONE_CHILD] = "+8 +1 +6 +3 +2 +4 +7 -1 < -8 < -7 -6 < >",
    [TWO_CHILDREN] = "+2 +1 +7 +8 +3 +5 +4 +6 -2 < -7 < -5 < -3 < >",
};

static void scripted(pz_allocator *scratch, pz_rng *rng, uint32_t name, pz_text *input) {
    (void)scratch;
    enum { RANKS = 10, ZERO_RANK = 5, MAX_GAP = 400 };
    int64_t values[RANKS] = {[0] = -MAX_VALUE, [RANKS - 1] = MAX_VALUE};
    for (size_t rank = ZERO_RANK + 1; rank < RANKS - 1; rank++) {
        values[rank] = values[rank - 1] + 1 + pz_rng_below(rng, MAX_GAP);
    }
    for (size_t rank = ZERO_RANK - 1; rank > 0; rank--) {
        values[rank] = values[rank + 1] - 1 - pz_rng_below(rng, MAX_GAP);
    }
    size_t count = 0;
    for (pz_span rest = pz_span_of(scripts[name]); pz_take_word(&rest).size;) {
        count++;
    }
    pz_text_printf(input, "%zu\n", count);
    for (pz_span rest = pz_span_of(scripts[name]); rest.size;) {
        pz_span word = pz_take_word(&rest);
        ptrdiff_t asked = strchr(script_commands, word.data[0]) - script_commands;
        write_command((command)asked, word.size > 1 ? values[word.data[1] - '0'] : 0, input);
    }
}

/* Values in order, up or down, make one long chain. Every third is then removed. */
static void chain(pz_allocator *scratch, pz_rng *rng, uint32_t size, pz_text *input) {
    (void)scratch;
    int64_t first = pz_rng_below(rng, 100000);
    int64_t step = 1 + (int64_t)pz_rng_below(rng, 1000);
    step = pz_rng_below(rng, 2) ? step : -step;
    pz_text_printf(input, "%u\n", (unsigned)(size + (size + 2) / 3 + 3));
    for (uint32_t i = 0; i < size; i++) {
        write_command(INSERT, first + i * step, input);
    }
    for (uint32_t i = 0; i < size; i += 3) {
        write_command(REMOVE, first + i * step, input);
    }
    write_traversals(input);
}

/* Values come from a pool small enough that finds and removals often hit. */
static void mixed(pz_allocator *scratch, pz_rng *rng, uint32_t size, pz_text *input) {
    (void)scratch;
    static const command any[] = {INSERT, INSERT, FIND, REMOVE};
    uint32_t pool = size / 3;
    int64_t step = 1 + (int64_t)pz_rng_below(rng, size * 10);
    pz_text_printf(input, "%u\n", (unsigned)size);
    for (uint32_t i = 0; i + 3 < size; i++) {
        command asked = i < pool / 2 ? INSERT : any[pz_rng_below(rng, PZ_COUNT(any))];
        write_command(asked, ((int64_t)pz_rng_below(rng, pool) - pool / 2) * step, input);
    }
    write_traversals(input);
}

/* Inserts `count` values of a balanced tree, one for each rank from `least`. The larger half goes
 * first, so each value belongs near the front of a sorted list. */
/* NOLINTNEXTLINE(misc-no-recursion): as deep as a balanced tree */
static void insert_balanced(pz_rng *rng, uint32_t least, uint32_t count, pz_text *input) {
    enum { VALUES_PER_RANK = 4 };
    if (count > 0) {
        uint32_t middle = least + count / 2;
        write_command(INSERT, middle * VALUES_PER_RANK + pz_rng_below(rng, VALUES_PER_RANK), input);
        insert_balanced(rng, middle + 1, count - count / 2 - 1, input);
        insert_balanced(rng, least, count / 2, input);
    }
}

/* A large tree to the right of the root, and then a few values that come and go on its left. Each
 * of those costs a tree a step or two, and a list a pass over all that it holds. */
static void many_values(pz_allocator *scratch, pz_rng *rng, uint32_t size, pz_text *input) {
    (void)scratch;
    enum { CHANGES = 120000, FEW = 4, FINDS = 1000 };
    pz_text_printf(input, "%u\n", 1 + size + CHANGES + FINDS);
    write_command(INSERT, 0, input);
    insert_balanced(rng, 1, size, input);
    bool is_present[FEW] = {false};
    for (uint32_t i = 0; i < CHANGES; i++) {
        uint32_t which = pz_rng_below(rng, FEW);
        write_command(is_present[which] ? REMOVE : INSERT, -1 - (int64_t)which, input);
        is_present[which] = !is_present[which];
    }
    for (uint32_t i = 0; i < FINDS; i++) {
        write_command(FIND, pz_rng_below(rng, size), input);
    }
}

static const pz_case cases[] = {
    {"one-node", scripted, ONE_NODE},
    {"traversals", scripted, TRAVERSALS},
    {"duplicates", scripted, DUPLICATES},
    {"extreme-values", scripted, EXTREMES},
    {"remove-one-child", scripted, ONE_CHILD},
    {"remove-two-children", scripted, TWO_CHILDREN},
    {"mixed", mixed, 60},
    {"medium", mixed, 500},
    {"chain", chain, 500},
    {"large", mixed, MAX_COMMANDS},
    {0},
};

const pz_exercise pz_bst_exercise = {
    .name = "bst",
    .title = "A binary search tree",
    .statement = statement,
    .samples = samples,
    .cases = cases,
    .solve = solve,
    .scale_cases = (const pz_case[]){{"scale-many-values", many_values, 200000}, {0}},
    .scale_statement = "There may be up to 400000 commands. Each must follow one path down the "
                       "tree: a list that is searched or shifted each time is too slow.\n",
};
