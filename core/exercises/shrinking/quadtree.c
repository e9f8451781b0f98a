/* Shrinks a quadtree's input: fewer queries, fewer points, and a smaller square. */
#include <inttypes.h>

#include "core/exercises/shrinking/shrinker.h"

/* The points come first, and have no word. */
static size_t count_points(const pz_draft *draft) {
    size_t count = 0;
    while (count < draft->lines.count && !draft->lines.items[count].word.size) {
        count++;
    }
    return count;
}

static size_t count_queries(const pz_draft *draft) {
    return draft->lines.count - count_points(draft);
}

static void remove_queries(pz_draft *draft, size_t first, size_t end) {
    size_t points = count_points(draft);
    pz_draft_remove_lines(draft, points + first, points + end);
}

static size_t count_bits(const pz_draft *draft) {
    size_t bits = 0;
    while (draft->head.numbers[0] >> bits > 1) {
        bits++;
    }
    return bits;
}

/* Takes the same bits out of every number. Losing high ones moves a cluster to the corner, and
 * losing low ones scales the picture down. */
static void remove_bits(pz_draft *draft, size_t first, size_t end) {
    int64_t place = INT64_C(1) << first;
    draft->head.numbers[0] >>= (int)(end - first);
    for (size_t i = 0; i < draft->lines.count; i++) {
        pz_draft_line *line = &draft->lines.items[i];
        for (size_t k = 0; k < line->count; k++) {
            int64_t low = line->numbers[k] % place;
            line->numbers[k] = (line->numbers[k] >> end) * place + low;
        }
    }
}

static void write_input(const pz_draft *draft, pz_text *input) {
    pz_text_printf(input, "%" PRId64 " %zu %zu\n", draft->head.numbers[0], count_points(draft),
                   count_queries(draft));
    pz_draft_write_lines(draft, input);
}

static const char *const probes[] = {
    /* Points on split lines and on each edge of a query, a shared position, and ties. */
    "8 6 5\n4 4\n1 1\n7 1\n3 4\n1 1\n5 5\nbox 1 1 4 4\ncircle 0 0 5\nnearest 4 1\nnearest 1 1\n"
    "nearest 4 5\n",
    /* The nearest point is across a split line, or not the nearest by steps; empty answers. */
    "16 5 6\n0 0\n8 7\n15 15\n13 10\n12 12\nnearest 7 7\nnearest 10 10\nbox 1 1 2 2\n"
    "circle 15 15 0\ncircle 7 8 2\nbox 0 0 15 15\n",
    /* The greatest depth, and distances that a float rounds. */
    "32768 4 3\n32767 1\n32767 0\n32767 32767\n32766 32767\nnearest 0 0\ncircle 0 0 32767\n"
    "circle 0 0 32768\n",
    NULL,
};

static const pz_reduction reductions[] = {
    {count_queries, remove_queries},
    {count_points, pz_draft_remove_lines},
    {count_bits, remove_bits},
    {0},
};

const pz_shrinker pz_quadtree_shrinker = {probes, pz_draft_read_head_and_lines, write_input,
                                          reductions};
