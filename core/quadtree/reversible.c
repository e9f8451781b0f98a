/* Linking a point and unlinking it mirror each other step by step, and the free lists are stacks.
 * So going back in reverse order finds each page and branch that it needs on top of its list, and
 * leaves every one where it was. */
#include "core/quadtree/reversible.h"

#include <string.h>

#include "core/quadtree/buckets.h"

/* A tree that takes at most this many bytes for each point of a batch is copied first, so that a
 * failure has nothing to walk back. That is under a fifth of what the points will take. */
enum { COPIED_BYTES_PER_POINT = 8 };

/* Expands `EACH(name)` for the tree's arrays. */
#define FOR_EACH_ARRAY(EACH) EACH(branches) EACH(pages) EACH(records) EACH(blocks) EACH(labels)

static size_t bytes_held(const pz_quadtree *tree) {
    size_t bytes = 0;
#define ADD(name) bytes += tree->name.capacity * sizeof *tree->name.items;
    FOR_EACH_ARRAY(ADD)
    return bytes;
}

static void *copy_items(pz_allocator *memory, const void *items, size_t bytes, bool *failed) {
    void *copy = items ? pz_reallocate(memory, NULL, bytes, 1) : NULL;
    *failed |= items && !copy;
    return copy ? memcpy(copy, items, bytes) : NULL;
}

/* Gives a copy of a tree's struct arrays of its own. The caller clears it, even after a failure. */
static bool copy_arrays(pz_quadtree *copy) {
    bool failed = false;
#define COPY(name)                                                                                 \
    copy->name.items = copy_items(copy->memory, copy->name.items,                                  \
                                  copy->name.capacity * sizeof *copy->name.items, &failed);
    FOR_EACH_ARRAY(COPY)
    return !failed;
}

static void *shrink(pz_allocator *memory, void *items, size_t *capacity, size_t kept, size_t size) {
    if (kept == 0) {
        pz_free(memory, items);
        *capacity = 0;
        return NULL;
    }
    void *smaller = kept < *capacity ? pz_reallocate(memory, items, kept, size) : NULL;
    *capacity = smaller ? kept : *capacity;
    return smaller ? smaller : items;
}

/* After a change was walked back. What it added to the arrays now ends their free lists. */
static void give_back_memory(pz_quadtree *tree, const pz_quadtree *before) {
    tree->free_branches.count = before->free_branches.count;
    tree->free_pages.count = before->free_pages.count;
#define SHRINK(name)                                                                               \
    tree->name.count = before->name.count;                                                         \
    tree->name.items = shrink(tree->memory, tree->name.items, &tree->name.capacity,                \
                              before->name.capacity, sizeof *tree->name.items);
    FOR_EACH_ARRAY(SHRINK)
}

static void drop_newest(pz_quadtree *tree, uint32_t kept) {
    while (tree->root.count > kept) {
        pz_drop_last_point(tree);
    }
}

static pz_status insert_or_walk_back(pz_quadtree *tree, pz_quadtree_source *source, void *context) {
    const pz_quadtree before = *tree;
    pz_status status = pz_quadtree_insert_all(tree, source, context);
    if (status != PZ_OK) {
        drop_newest(tree, before.root.count);
        give_back_memory(tree, &before);
    }
    return status;
}

/* Keeps `other` in place of `tree` if asked to, and frees the arrays of the one left over. */
static void keep_one(pz_quadtree *tree, pz_quadtree *other, bool keeps_other) {
    pz_quadtree_clear(keeps_other ? tree : other);
    if (keeps_other) {
        *tree = *other;
    }
}

pz_status pz_quadtree_insert_batch(pz_quadtree *tree, uint32_t count, pz_quadtree_source *source,
                                   void *context) {
    if (bytes_held(tree) > (size_t)count * COPIED_BYTES_PER_POINT) {
        return insert_or_walk_back(tree, source, context);
    }
    pz_quadtree backup = *tree;
    bool is_copied = copy_arrays(&backup);
    pz_status status = is_copied ? pz_quadtree_insert_all(tree, source, context) : PZ_NO_MEMORY;
    keep_one(tree, &backup, is_copied && status != PZ_OK);
    return status;
}

/* The first points of a tree and those of a source, merged in the order of their ids. */
typedef struct {
    const pz_quadtree *tree;
    uint32_t rank, end;
    pz_quadtree_source *source; /* NULL once it has ended */
    void *context;
    pz_quadtree_item waiting; /* the source's next point */
} merged_points;

static void read_ahead(merged_points *points) {
    if (points->source && !points->source(points->context, &points->waiting)) {
        points->source = NULL;
    }
}

static bool next_merged(void *context, pz_quadtree_item *next) {
    merged_points *points = context;
    if (points->rank < points->end) {
        *next = pz_quadtree_item_at(points->tree, points->rank);
        if (!points->source || next->id < points->waiting.id) {
            points->rank++;
            return true;
        }
    }
    bool has_more = points->source != NULL;
    *next = points->waiting;
    read_ahead(points);
    return has_more;
}

/* Leaves the tree as it was if it fails. */
static pz_status rebuild(pz_quadtree *tree, uint32_t kept, pz_quadtree_source *source,
                         void *context) {
    pz_quadtree fresh = pz_empty_tree_like(tree);
    merged_points points = {tree, .end = kept, .source = source, .context = context};
    read_ahead(&points);
    pz_status status = pz_quadtree_insert_all(&fresh, next_merged, &points);
    keep_one(tree, &fresh, status == PZ_OK);
    return status;
}

void pz_quadtree_undo_insert(pz_quadtree *tree, uint32_t count) {
    uint32_t kept = tree->root.count - count;
    /* If few are kept, building them anew is less work, and gives the memory back. */
    if (kept > count || rebuild(tree, kept, NULL, NULL) != PZ_OK) {
        drop_newest(tree, kept);
    }
}

void pz_quadtree_remove_batch(pz_quadtree *tree, pz_quadtree_source *source, void *context) {
    for (pz_quadtree_item item; source(context, &item);) {
        pz_make_hole(tree, pz_slot_of_id(tree, item.id));
    }
    pz_pack_if_sparse(tree);
}

bool pz_quadtree_undo_remove_rebuilds(const pz_quadtree *tree, uint32_t count) {
    return tree->records.count - tree->root.count < count;
}

pz_status pz_quadtree_undo_remove(pz_quadtree *tree, uint32_t count, pz_quadtree_source *source,
                                  void *context) {
    if (pz_quadtree_undo_remove_rebuilds(tree, count)) {
        return rebuild(tree, tree->root.count, source, context);
    }
    /* A hole has kept its point's id and label. */
    for (pz_quadtree_item item; source(context, &item);) {
        uint32_t slot = pz_slot_after(tree, item.id) - 1;
        if (!pz_link_point(tree, slot, item.position.x, item.position.y)) {
            return PZ_NO_MEMORY;
        }
        pz_slot_toggle_hole(tree, slot);
    }
    return PZ_OK;
}

/* The point keeps its slot, and so its id and its label. `move` gets its old position. */
static pz_status move_point(pz_quadtree *tree, pz_quadtree_move *move) {
    uint32_t slot = pz_slot_of_id(tree, move->id);
    if (slot == NOWHERE) {
        return PZ_INVALID;
    }
    if (!pz_box_holds(tree->bounds, move->position)) {
        return PZ_OUT_OF_BOUNDS;
    }
    pz_point from = position_of(tree, slot);
    pz_unlink_point(tree, slot);
    if (!pz_link_point(tree, slot, move->position.x, move->position.y)) {
        (void)pz_link_point(tree, slot, from.x, from.y);
        return PZ_NO_MEMORY;
    }
    move->position = from;
    return PZ_OK;
}

pz_status pz_quadtree_move_batch(pz_quadtree *tree, pz_quadtree_move *moves, size_t count) {
    const pz_quadtree before = *tree;
    for (size_t done = 0; done < count; done++) {
        pz_status status =
            pz_may_continue(tree->memory, done) ? move_point(tree, &moves[done]) : PZ_NO_MEMORY;
        if (status != PZ_OK) {
            while (done > 0) {
                (void)move_point(tree, &moves[--done]);
            }
            give_back_memory(tree, &before);
            return status;
        }
    }
    return PZ_OK;
}
