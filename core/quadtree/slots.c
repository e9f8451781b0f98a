/* Slots, ranks and ids: counting the holes that removals leave among the records. */
#include "core/quadtree/layout.h"

/* Adds the bits in pairs, then fours, then bytes. */
static uint32_t count_bits(uint64_t bits) {
    bits -= bits >> 1 & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + (bits >> 2 & 0x3333333333333333U);
    return (uint32_t)(((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56);
}

static uint64_t lowest_bits(uint64_t bits, uint32_t count) {
    return bits & ((UINT64_C(1) << count) - 1);
}

static uint32_t lowest_set_bit(uint32_t number) {
    return number & (0U - number);
}

static uint32_t holes_in_first(const pz_quadtree *tree, uint32_t blocks) {
    uint32_t holes = 0;
    for (; blocks > 0; blocks -= lowest_set_bit(blocks)) {
        holes += tree->blocks.items[blocks - 1].sum;
    }
    return holes;
}

uint32_t pz_slot_to_rank(const pz_quadtree *tree, uint32_t slot) {
    if (!has_holes(tree)) {
        return slot;
    }
    uint32_t index = slot / SLOTS_IN_BLOCK;
    uint64_t nearby = lowest_bits(tree->blocks.items[index].holes, slot % SLOTS_IN_BLOCK);
    return slot - holes_in_first(tree, index) - count_bits(nearby);
}

/* More than half of the most blocks: a tree has at most as many holes as points. */
enum { LONGEST_STRIDE = 1 << 17 };
_Static_assert(LONGEST_STRIDE > PZ_QUADTREE_MAX_POINTS / SLOTS_IN_BLOCK + 1,
               "must span the blocks");

/* Skips ever shorter runs of blocks, and then of slots, that hold no more than `rank` points. */
uint32_t pz_slot_of_rank(const pz_quadtree *tree, uint32_t rank) {
    if (!has_holes(tree)) {
        return rank;
    }
    uint32_t index = 0;
    for (uint32_t stride = LONGEST_STRIDE; stride > 0; stride /= 2) {
        if (index + stride < tree->blocks.count) {
            uint32_t points = stride * SLOTS_IN_BLOCK - tree->blocks.items[index + stride - 1].sum;
            if (points <= rank) {
                rank -= points;
                index += stride;
            }
        }
    }
    uint32_t offset = 0;
    for (uint32_t stride = SLOTS_IN_BLOCK / 2; stride > 0; stride /= 2) {
        uint32_t points =
            count_bits(lowest_bits(~tree->blocks.items[index].holes >> offset, stride));
        if (points <= rank) {
            rank -= points;
            offset += stride;
        }
    }
    return index * SLOTS_IN_BLOCK + offset;
}

/* A hole keeps its id, so the slots stay sorted. */
uint32_t pz_slot_after(const pz_quadtree *tree, uint64_t id) {
    uint32_t low = 0;
    uint32_t high = (uint32_t)tree->records.count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (tree->records.items[middle].id <= id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

uint32_t pz_slot_of_id(const pz_quadtree *tree, uint64_t id) {
    uint32_t after = pz_slot_after(tree, id);
    bool found = after > 0 && tree->records.items[after - 1].id == id && !is_hole(tree, after - 1);
    return found ? after - 1 : NOWHERE;
}

bool pz_quadtree_has(const pz_quadtree *tree, uint64_t id) {
    return pz_slot_of_id(tree, id) != NOWHERE;
}

uint32_t pz_quadtree_rank_after(const pz_quadtree *tree, uint64_t id) {
    uint32_t slot = pz_slot_after(tree, id);
    return slot < tree->records.count ? pz_slot_to_rank(tree, slot) : tree->root.count;
}

static bool are_blocks_full(const pz_quadtree *tree) {
    return tree->records.count % SLOTS_IN_BLOCK == 0;
}

bool pz_slot_reserve(pz_quadtree *tree) {
    return PZ_ARRAY_RESERVE(tree->memory, tree->records, 1) &&
           (!are_blocks_full(tree) || PZ_ARRAY_RESERVE(tree->memory, tree->blocks, 1));
}

void pz_slot_take(pz_quadtree *tree) {
    if (are_blocks_full(tree)) {
        uint32_t number = (uint32_t)++tree->blocks.count;
        uint32_t unsummed = holes_in_first(tree, number - lowest_set_bit(number));
        tree->blocks.items[number - 1] =
            (block){.sum = holes_in_first(tree, number - 1) - unsummed};
    }
    tree->records.count++;
}

void pz_slot_drop_last(pz_quadtree *tree) {
    tree->records.count--;
    tree->blocks.count -= are_blocks_full(tree);
}

void pz_slot_toggle_hole(pz_quadtree *tree, uint32_t slot) {
    uint32_t index = slot / SLOTS_IN_BLOCK;
    tree->blocks.items[index].holes ^= UINT64_C(1) << (slot % SLOTS_IN_BLOCK);
    bool is_made = is_hole(tree, slot);
    for (uint32_t number = index + 1; number <= tree->blocks.count;
         number += lowest_set_bit(number)) {
        uint32_t *sum = &tree->blocks.items[number - 1].sum;
        *sum = is_made ? *sum + 1 : *sum - 1;
    }
}
