/* Building, changing and walking a search tree. Links to parents take the place of a stack. */
#include "core/bst/bst.h"

#include <stdlib.h>

struct pz_bst {
    pz_allocator *memory;
    pz_bst_node *root;
    size_t max_count;
};

static size_t count_of(const pz_bst_node *node) {
    return node ? node->count : 0;
}

static size_t height_of(const pz_bst_node *node) {
    return node ? node->height : 0;
}

const pz_bst_node *pz_bst_root(const pz_bst *tree) {
    return tree->root;
}

size_t pz_bst_count(const pz_bst *tree) {
    return count_of(tree->root);
}

size_t pz_bst_height(const pz_bst *tree) {
    return height_of(tree->root);
}

static pz_bst_node *child_toward(const pz_bst_node *node, int64_t value) {
    if (value == node->value) {
        return NULL;
    }
    return value < node->value ? node->left : node->right;
}

const pz_bst_node *pz_bst_toward(const pz_bst_node *node, int64_t value) {
    return child_toward(node, value);
}

/* The node that holds `value`, or else the one that would be its parent; NULL in an empty tree. */
static pz_bst_node *last_compared(const pz_bst *tree, int64_t value) {
    pz_bst_node *last = NULL;
    for (pz_bst_node *node = tree->root; node; node = child_toward(node, value)) {
        last = node;
    }
    return last;
}

bool pz_bst_contains(const pz_bst *tree, int64_t value) {
    const pz_bst_node *node = last_compared(tree, value);
    return node && node->value == value;
}

/* Works out a node's count and height from its children's. */
static void measure(pz_bst_node *node) {
    size_t left = height_of(node->left);
    size_t right = height_of(node->right);
    node->height = 1 + (left > right ? left : right);
    node->count = 1 + count_of(node->left) + count_of(node->right);
}

static void measure_to_root(pz_bst_node *node) {
    for (; node; node = node->parent) {
        measure(node);
    }
}

/* Hangs a new node below `parent`, or at the root. What hung there becomes its child. */
static pz_bst_node *attach(pz_bst *tree, pz_bst_node *parent, int64_t value) {
    pz_bst_node *node = pz_allocate(tree->memory, 1, sizeof *node);
    if (!node) {
        return NULL;
    }
    pz_bst_node **link = &tree->root;
    if (parent) {
        link = value < parent->value ? &parent->left : &parent->right;
    }
    *node = (pz_bst_node){.value = value, .parent = parent};
    pz_bst_node *child = *link;
    if (child) {
        *(child->value < value ? &node->left : &node->right) = child;
        child->parent = node;
    }
    *link = node;
    return node;
}

/* Frees a node with at most one child, which takes its place. Returns its parent. */
static pz_bst_node *detach(pz_bst *tree, pz_bst_node *node) {
    pz_bst_node *parent = node->parent;
    pz_bst_node *child = node->left ? node->left : node->right;
    if (child) {
        child->parent = parent;
    }
    if (!parent) {
        tree->root = child;
    } else if (parent->left == node) {
        parent->left = child;
    } else {
        parent->right = child;
    }
    pz_free(tree->memory, node);
    return parent;
}

void pz_bst_set_max_count(pz_bst *tree, size_t most) {
    tree->max_count = most;
}

pz_status pz_bst_insert(pz_bst *tree, int64_t value) {
    pz_bst_node *parent = last_compared(tree, value);
    if (parent && parent->value == value) {
        return PZ_OK;
    }
    if (pz_bst_count(tree) >= tree->max_count) {
        return PZ_FULL;
    }
    pz_bst_node *node = attach(tree, parent, value);
    measure_to_root(node);
    return node ? PZ_OK : PZ_NO_MEMORY;
}

static pz_bst_node *leftmost(pz_bst_node *node) {
    while (node->left) {
        node = node->left;
    }
    return node;
}

bool pz_bst_remove(pz_bst *tree, int64_t value) {
    pz_bst_node *node = last_compared(tree, value);
    if (!node || node->value != value) {
        return false;
    }
    if (node->left && node->right) {
        pz_bst_node *successor = leftmost(node->right);
        node->value = successor->value;
        node = successor;
    }
    measure_to_root(detach(tree, node));
    return true;
}

static size_t depth_of(const pz_bst_node *node) {
    size_t depth = 0;
    for (; node->parent; node = node->parent) {
        depth++;
    }
    return depth;
}

pz_bst_removal pz_bst_plan_removal(const pz_bst *tree, int64_t value) {
    const pz_bst_node *node = last_compared(tree, value);
    const pz_bst_node *freed = node->left && node->right ? leftmost(node->right) : node;
    return (pz_bst_removal){value, depth_of(node), depth_of(freed)};
}

/* The node that a search for `value` compares at `depth`, which it must reach. */
static pz_bst_node *compared_at(const pz_bst *tree, int64_t value, size_t depth) {
    pz_bst_node *node = tree->root;
    for (; depth > 0; depth--) {
        node = child_toward(node, value);
    }
    return node;
}

/* Puts a new node at `depth` on the way to `value`, above whatever is there. */
static pz_status insert_at(pz_bst *tree, int64_t value, size_t depth) {
    pz_bst_node *node = attach(tree, depth ? compared_at(tree, value, depth - 1) : NULL, value);
    measure_to_root(node);
    return node ? PZ_OK : PZ_NO_MEMORY;
}

pz_status pz_bst_restore(pz_bst *tree, pz_bst_removal removal) {
    if (removal.freed_depth == removal.depth) {
        return insert_at(tree, removal.value, removal.depth);
    }
    pz_bst_node *node = compared_at(tree, removal.value, removal.depth);
    int64_t successor = node->value;
    node->value = removal.value;
    pz_status status = insert_at(tree, successor, removal.freed_depth);
    if (status != PZ_OK) {
        node->value = successor;
    }
    return status;
}

void pz_bst_destroy(pz_bst *tree) {
    if (!tree) {
        return;
    }
    for (pz_bst_node *node = tree->root; node;) {
        pz_bst_node *child = node->left ? node->left : node->right;
        node = child ? child : detach(tree, node);
    }
    pz_free(tree->memory, tree);
}

/* A value, and its place in the order of insertion. */
typedef struct {
    int64_t value;
    size_t turn;
} arrival;

static int by_value_then_turn(const void *first, const void *second) {
    const arrival *one = first;
    const arrival *other = second;
    if (one->value != other->value) {
        return one->value < other->value ? -1 : 1;
    }
    return (one->turn > other->turn) - (one->turn < other->turn);
}

/* Inserting sorted values one by one is quadratic. But only one search tree has every parent
 * arrive before its children, and it can be built in a single pass from the least value up: each
 * joins the tree's right edge, above those that arrived after it. */
static bool build(pz_bst *tree, arrival *arrivals, size_t count) {
    qsort(arrivals, count, sizeof *arrivals, by_value_then_turn);
    arrival *edge = arrivals; /* the right edge from the root down, kept in the part already read */
    size_t edge_size = 0;
    pz_bst_node *last = NULL;
    for (size_t i = 0; i < count; i++) {
        arrival next = arrivals[i];
        if (last && last->value == next.value) {
            continue;
        }
        for (; last && edge[edge_size - 1].turn > next.turn; last = last->parent) {
            measure(last);
            edge_size--;
        }
        last = attach(tree, last, next.value);
        if (!last) {
            return false;
        }
        edge[edge_size++] = next;
    }
    measure_to_root(last);
    return true;
}

pz_status pz_bst_create(pz_allocator *memory, const int64_t *values, size_t count, pz_bst **tree) {
    *tree = NULL;
    if (count > PZ_BST_MAX_COUNT) {
        return PZ_FULL;
    }
    pz_bst *made = pz_allocate(memory, 1, sizeof *made);
    if (!made) {
        return PZ_NO_MEMORY;
    }
    made->memory = memory;
    made->max_count = PZ_BST_MAX_COUNT;
    arrival *arrivals = pz_allocate(memory, count, sizeof *arrivals);
    for (size_t i = 0; arrivals && i < count; i++) {
        arrivals[i] = (arrival){values[i], i};
    }
    bool built = arrivals && build(made, arrivals, count);
    pz_free(memory, arrivals);
    if (!built) {
        pz_bst_destroy(made);
        return PZ_NO_MEMORY;
    }
    *tree = made;
    return PZ_OK;
}

pz_bst_walk pz_bst_down(pz_bst_walk walk, const pz_bst_node *child) {
    if (child == walk.node->left) {
        walk.rank -= 1 + count_of(child->right);
    } else {
        walk.rank += 1 + count_of(child->left);
    }
    walk.node = child;
    walk.depth++;
    return walk;
}

/* A walk passes each node three times: before, between and after its subtrees. Each order reports
 * one of those passes. This goes on from the pass `now`, and returns the one it comes to. */
static pz_bst_order next_pass(pz_bst_walk *walk, pz_bst_order now) {
    const pz_bst_node *node = walk->node;
    if (now != PZ_BST_POSTORDER) {
        const pz_bst_node *child = now == PZ_BST_PREORDER ? node->left : node->right;
        if (!child) {
            return now == PZ_BST_PREORDER ? PZ_BST_INORDER : PZ_BST_POSTORDER;
        }
        *walk = pz_bst_down(*walk, child);
        return PZ_BST_PREORDER;
    }
    walk->node = node->parent;
    if (!node->parent) {
        return walk->order;
    }
    walk->depth--;
    if (node == node->parent->left) {
        walk->rank += 1 + count_of(node->right);
        return PZ_BST_INORDER;
    }
    walk->rank -= 1 + count_of(node->left);
    return PZ_BST_POSTORDER;
}

static void go_to_reported_pass(pz_bst_walk *walk, pz_bst_order now) {
    while (walk->node && now != walk->order) {
        now = next_pass(walk, now);
    }
}

pz_bst_walk pz_bst_first(const pz_bst *tree, pz_bst_order order) {
    pz_bst_walk walk = {tree->root, 0, tree->root ? count_of(tree->root->left) : 0, order};
    go_to_reported_pass(&walk, PZ_BST_PREORDER);
    return walk;
}

void pz_bst_next(pz_bst_walk *walk) {
    go_to_reported_pass(walk, next_pass(walk, walk->order));
}
