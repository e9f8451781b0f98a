/* Shrinks the lists of commands for a search tree, a stack or a queue. */
#include "core/exercises/shrinking/shrinker.h"

enum { MAX_RENUMBERED_LINES = 50 }; /* no one follows more by hand */

static void write_commands(const pz_draft *draft, pz_text *input) {
    pz_text_printf(input, "%zu\n", draft->lines.count);
    pz_draft_write_lines(draft, input);
}

typedef struct {
    int64_t items[MAX_RENUMBERED_LINES * PZ_DRAFT_MAX_NUMBERS];
    size_t count;
} number_set;

static void add_to_set(number_set *set, int64_t number) {
    for (size_t i = 0; i < set->count; i++) {
        if (set->items[i] == number) {
            return;
        }
    }
    set->items[set->count++] = number;
}

/* Counted outwards from 0, so that signs are kept as well as the order. */
static int64_t rank_in(const number_set *set, int64_t number) {
    int64_t rank = 0;
    for (size_t i = 0; i < set->count; i++) {
        int64_t other = set->items[i];
        rank += (other > 0 && other <= number) - (other < 0 && other >= number);
    }
    return rank;
}

static size_t count_one_if_short(const pz_draft *draft) {
    return draft->lines.count <= MAX_RENUMBERED_LINES;
}

/* Turns 731, 48 and -205 into 2, 1 and -1. */
static void renumber(pz_draft *draft, size_t first, size_t end) {
    (void)first;
    (void)end;
    pz_draft_line *lines = draft->lines.items;
    number_set set = {0};
    for (size_t i = 0; i < draft->lines.count; i++) {
        for (size_t k = 0; k < lines[i].count; k++) {
            add_to_set(&set, lines[i].numbers[k]);
        }
    }
    for (size_t i = 0; i < draft->lines.count; i++) {
        for (size_t k = 0; k < lines[i].count; k++) {
            lines[i].numbers[k] = rank_in(&set, lines[i].numbers[k]);
        }
    }
}

static bool is_take(const pz_draft_line *line) {
    return pz_span_is(line->word, "pop") || pz_span_is(line->word, "dequeue");
}

static size_t count_takes(const pz_draft *draft) {
    size_t count = 0;
    for (size_t i = 0; i < draft->lines.count; i++) {
        count += is_take(&draft->lines.items[i]);
    }
    return count;
}

/* Drops the Nth add with the Nth take, which keeps the size that a bug in growing needs. */
static void remove_adds_with_takes(pz_draft *draft, size_t first, size_t end) {
    size_t adds = 0;
    size_t takes = 0;
    size_t kept = 0;
    for (size_t i = 0; i < draft->lines.count; i++) {
        pz_draft_line line = draft->lines.items[i];
        size_t place = SIZE_MAX;
        if (line.count) {
            place = adds++;
        } else if (is_take(&line)) {
            place = takes++;
        }
        if (place < first || place >= end) {
            draft->lines.items[kept++] = line;
        }
    }
    draft->lines.count = kept;
}

static const pz_reduction reductions[] = {
    {pz_draft_count_lines, pz_draft_remove_lines},
    {count_takes, remove_adds_with_takes},
    {count_one_if_short, renumber},
    {0},
};

static const char *const bst_probes[] = {
    /* An empty tree, a duplicate, and a successor that has a child. */
    "11\npreorder\ninsert 2\ninsert 1\ninsert 5\ninsert 3\ninsert 4\ninsert 5\nremove 2\n"
    "preorder\nremove 5\npostorder\n",
    /* One child on either side, down to nothing. */
    "11\ninsert 5\ninsert 1\ninsert 3\ninsert 2\nremove 1\nremove 5\ninorder\nremove 2\n"
    "remove 3\nfind 3\nremove 3\n",
    /* Values that do not fit a short or a float, or that pass for "none". */
    "11\ninsert 0\ninsert 1000000000\ninsert -1000000000\ninsert 999999999\ninsert -1\n"
    "insert 20\nfind 0\nfind -1\nfind 20\nremove 0\npreorder\n",
    /* Below the root, a successor that is the right child; then a value comes back. */
    "11\ninsert 9\ninsert 3\ninsert 1\ninsert 5\ninsert 7\nremove 3\npreorder\nremove 1\n"
    "insert 3\nremove 4\npostorder\n",
    /* A successor far down. */
    "10\ninsert 2\ninsert 1\ninsert 7\ninsert 8\ninsert 5\ninsert 3\nremove 2\npreorder\n"
    "remove 7\npreorder\n",
    NULL,
};

/* Order and peeking; emptying and filling again; more pairs than a first array holds. */
#define CONTAINER_PROBES(add, take)                                                                \
    (const char *const[]) {                                                                        \
        "11\n" add " 1 2\n" add " 0 0\n" add " 3 4\npeek\n" take "\nis-empty\n" take "\n" take     \
        "\nis-empty\n" take "\npeek\n",                                                            \
            "11\n" take "\n" add " 9999 9998\n" take "\n" add " 1 2\n" add " 1 2\n" take "\n" add  \
            " 3 4\npeek\n" take "\n" take "\nis-empty\n",                                          \
            "11\n" add " 1 1\n" add " 2 2\n" take "\n" add " 3 3\n" add " 4 4\n" add " 5 5\n" add  \
            " 6 6\n" take "\n" take "\n" take "\n" take "\n",                                      \
            NULL                                                                                   \
    }

const pz_shrinker pz_bst_shrinker = {bst_probes, pz_draft_read_head_and_lines, write_commands,
                                     reductions};
const pz_shrinker pz_stack_shrinker = {CONTAINER_PROBES("push", "pop"),
                                       pz_draft_read_head_and_lines, write_commands, reductions};
const pz_shrinker pz_queue_shrinker = {CONTAINER_PROBES("enqueue", "dequeue"),
                                       pz_draft_read_head_and_lines, write_commands, reductions};
