/* Putting a point into the stored tree. Mostly its leaf has room. If not, the leaf, or a crowd in
 * its way, becomes a chain of branches down to the first cell that tells the points apart. */
#include "core/quadtree/descent.h"

/* The points that a split must deal out: the new one, and a full bucket or a sample of a crowd. */
enum { NEW_POINT = 0, SAMPLE = 1 };
typedef struct {
    entry points[BUCKET_POINTS + 1];
    uint8_t children[BUCKET_POINTS + 1]; /* to which each goes */
    uint32_t count;
    pz_box cell;
    uint32_t chain; /* the branches above the fork, each with one child */
    node fork;      /* the branch that parts them */
    pz_point split;
} split_plan;

static void gather(const pz_quadtree *tree, const node *full, entry point, split_plan *plan) {
    plan->count = 0;
    plan->points[plan->count++] = point;
    if (is_crowd(full)) {
        plan->points[plan->count++] = sample_of(tree, full);
        return;
    }
    prefetch_bucket(tree, full);
    for (uint32_t i = 0; i < full->count; i++) {
        entry moved = entry_in(tree, full, i);
        pz_prefetch(&tree->records.items[moved.slot]);
        plan->points[plan->count++] = moved;
    }
}

static pz_box extent_of(const split_plan *plan) {
    pz_box extent = {plan->points[0].position, plan->points[0].position};
    for (uint32_t i = 1; i < plan->count; i++) {
        pz_point each = plan->points[i].position;
        extent.min.x = each.x < extent.min.x ? each.x : extent.min.x;
        extent.min.y = each.y < extent.min.y ? each.y : extent.min.y;
        extent.max.x = each.x > extent.max.x ? each.x : extent.max.x;
        extent.max.y = each.y > extent.max.y ? each.y : extent.max.y;
    }
    return extent;
}

static pz_box cell_at(const pz_quadtree *tree, const place *at, pz_point position) {
    pz_box cell = tree->bounds;
    for (uint32_t i = 0; i < at->depth; i++) {
        pz_point split = split_of(tree, at->ancestors[i]);
        cell = quadrant_box(cell, split, quadrant_of(position, split));
    }
    return cell;
}

static void plan_by_position(pz_box extent, split_plan *plan) {
    pz_box cell = plan->cell;
    pz_point centre = pz_box_centre(cell);
    while (can_halve(cell) && quadrant_of(extent.min, centre) == quadrant_of(extent.max, centre)) {
        cell = quadrant_box(cell, centre, quadrant_of(extent.min, centre));
        centre = pz_box_centre(cell);
        plan->chain++;
    }
    /* A cell too small to halve still has four corners to tell apart. */
    plan->split = can_halve(cell) ? centre : cell.max;
    for (uint32_t i = 0; i < plan->count; i++) {
        plan->children[i] = (uint8_t)quadrant_of(plan->points[i].position, plan->split);
    }
}

static void plan_by_id(const record *records, split_plan *plan) {
    uint64_t differing = 0;
    for (uint32_t i = 1; i < plan->count; i++) {
        differing |= records[plan->points[i].slot].id ^ records[plan->points[0].slot].id;
    }
    plan->split = plan->points[0].position;
    plan->fork.id_shift = 0;
    while (differing >> plan->fork.id_shift >= QUADRANTS) {
        plan->fork.id_shift += 2;
    }
    for (uint32_t i = 0; i < plan->count; i++) {
        plan->children[i] = (uint8_t)child_for_id(&plan->fork, records[plan->points[i].slot].id);
    }
}

static void plan_split(const pz_quadtree *tree, const place *at, entry point, split_plan *plan) {
    gather(tree, at->end, point, plan);
    plan->cell = cell_at(tree, at, point.position);
    plan->chain = 0;
    plan->fork = (node){at->end->count + 1, .id_shift = NO_CROWD};
    pz_box extent = extent_of(plan);
    if (is_same_position(extent.min, extent.max)) {
        plan_by_id(tree->records.items, plan);
    } else {
        plan_by_position(extent, plan);
    }
}

/* Asks for no more than the split takes, so that a return to an earlier state needs nothing. */
static bool reserve_split(pz_quadtree *tree, const node *full, const split_plan *plan) {
    uint32_t sizes[QUADRANTS] = {0};
    for (uint32_t i = 0; i < plan->count; i++) {
        sizes[plan->children[i]]++;
    }
    uint32_t pages = 0;
    for (unsigned child = 0; child < QUADRANTS; child++) {
        pages += pages_for(sizes[child]);
    }
    uint32_t branches = plan->chain + 1;
    uint32_t spare = tree->free_branches.count;
    /* A crowd stays as it is, and a full bucket gives its pages back first. */
    return reserve_pages(tree, is_crowd(full) ? 1 : pages - BUCKET_PAGES) &&
           (branches <= spare || PZ_ARRAY_RESERVE(tree->memory, tree->branches, branches - spare));
}

/* Returns the four, which are empty. */
static node *add_children(pz_quadtree *tree, node *parent, pz_point split) {
    if (tree->free_branches.count == 0) {
        parent->branch = (uint32_t)tree->branches.count++;
    } else {
        parent->branch = tree->free_branches.top;
        tree->free_branches =
            (free_list){children_of(tree, parent)->branch, tree->free_branches.count - 1};
    }
    tree->branches.items[parent->branch] = (branch){split};
    return children_of(tree, parent);
}

/* Returns the fork's children. */
static node *add_branches(pz_quadtree *tree, const place *at, const split_plan *plan) {
    node *here = at->end;
    pz_box cell = plan->cell;
    for (uint32_t i = 0; i < plan->chain; i++) {
        pz_point centre = pz_box_centre(cell);
        unsigned quadrant = quadrant_of(plan->points[0].position, centre);
        cell = quadrant_box(cell, centre, quadrant);
        *here = (node){plan->fork.count, .id_shift = NO_CROWD};
        here = add_children(tree, here, centre) + quadrant;
    }
    uint32_t depth = at->depth + plan->chain + 1;
    tree->longest_descent = depth > tree->longest_descent ? depth : tree->longest_descent;
    *here = plan->fork;
    return add_children(tree, here, plan->split);
}

/* Pages and branches are taken in the very opposite order to that in which unlink.c releases them.
 */
static void run_split(pz_quadtree *tree, const place *at, const split_plan *plan) {
    const node full = *at->end;
    node *children = add_branches(tree, at, plan);
    if (is_crowd(&full)) {
        children[plan->children[SAMPLE]] = full;
    } else {
        for (uint32_t number = BUCKET_PAGES; number-- > 0;) {
            release_page(tree, full.pages[number]);
        }
        for (unsigned child = 0; child < QUADRANTS; child++) {
            for (uint32_t i = NEW_POINT + 1; i < plan->count; i++) {
                if (plan->children[i] == child) {
                    append_entry(tree, &children[child], plan->points[i]);
                }
            }
        }
    }
    append_entry(tree, &children[plan->children[NEW_POINT]], plan->points[NEW_POINT]);
}

static bool divide(pz_quadtree *tree, place *at, entry point) {
    split_plan plan;
    plan_split(tree, at, point, &plan);
    if (!reserve_split(tree, at->end, &plan)) {
        return false;
    }
    find_place(tree, point, at); /* the branches may have moved */
    run_split(tree, at, &plan);
    return true;
}

static bool append(pz_quadtree *tree, node *leaf, entry point) {
    if (leaf->count % PAGE_POINTS == 0 && !reserve_pages(tree, 1)) {
        return false;
    }
    append_entry(tree, leaf, point);
    return true;
}

bool pz_link_point(pz_quadtree *tree, uint32_t slot, double x, double y) {
    entry point = {{x, y}, slot};
    place at;
    find_place(tree, point, &at);
    bool has_room = at.end->count < BUCKET_POINTS;
    if (!(has_room ? append(tree, at.end, point) : divide(tree, &at, point))) {
        return false;
    }
    for (uint32_t i = 0; i < at.depth; i++) {
        at.ancestors[i]->count++;
    }
    return true;
}
