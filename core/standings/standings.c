/* Standings as one array of rows, through which run a hash table and an AVL tree that knows the
 * size of each subtree. Links are entrants' numbers, and row 0 stands for none. */
#include "core/standings/standings.h"

#include <string.h>

#include "core/base/array.h"

enum { BEFORE, AFTER };

enum {
    FIRST_BUCKETS = 8,
    MAX_HEIGHT = 36, /* an AVL tree is under 1.45 log2(n + 2) high */
};

typedef struct {
    pz_result result;
    uint32_t child[2];
    uint32_t size; /* of its subtree */
    uint8_t height;
    uint8_t name_size;
    bool is_removed;
    uint32_t name_at;
    uint32_t next_in_bucket; /* always an earlier entrant */
    uint8_t key[PZ_ENTRANT_KEY_SIZE];
} row;

struct pz_standings {
    pz_allocator *memory;
    pz_rank_by rank_by;
    PZ_ARRAY(row) rows;
    PZ_ARRAY(char) names;
    uint32_t *buckets;
    size_t bucket_count; /* a power of two */
    uint32_t root;
    uint32_t finished;
};

/* The order */

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static int compare_wins(pz_rank_by rank_by, const pz_result *a, const pz_result *b) {
    int by_time = COMPARE(a->elapsed_ms, b->elapsed_ms);
    int by_moves = COMPARE(a->moves, b->moves);
    if (by_time && (rank_by == PZ_RANK_BY_TIME || !by_moves)) {
        return by_time;
    }
    return by_moves ? by_moves : COMPARE(a->ended_at, b->ended_at);
}

/* On which side of `other` the entrant stands. */
static int side_of(const pz_standings *standings, uint32_t entrant, uint32_t other) {
    const pz_result *a = &standings->rows.items[entrant].result;
    const pz_result *b = &standings->rows.items[other].result;
    bool has_won = a->status == PZ_RESULT_WON;
    if (has_won != (b->status == PZ_RESULT_WON)) {
        return has_won ? BEFORE : AFTER;
    }
    int order =
        has_won ? compare_wins(standings->rank_by, a, b) : COMPARE(b->progress, a->progress);
    return (order ? order < 0 : entrant < other) ? BEFORE : AFTER;
}

/* The tree */

/* The links that lead down from the root. */
typedef struct {
    uint32_t *links[MAX_HEIGHT];
    size_t count;
} path;

static void measure(row *rows, uint32_t top) {
    const row *before = &rows[rows[top].child[BEFORE]];
    const row *after = &rows[rows[top].child[AFTER]];
    rows[top].size = before->size + after->size + 1;
    rows[top].height =
        (uint8_t)(1 + (before->height > after->height ? before->height : after->height));
}

/* Lifts the child on that side into its parent's place. */
static void rotate(row *rows, uint32_t *link, int side) {
    uint32_t parent = *link;
    uint32_t child = rows[parent].child[side];
    rows[parent].child[side] = rows[child].child[!side];
    rows[child].child[!side] = parent;
    *link = child;
    measure(rows, parent);
    measure(rows, child);
}

/* How much higher the subtree on that side is than the other. */
static int lean(const row *rows, uint32_t top, int side) {
    return rows[rows[top].child[side]].height - rows[rows[top].child[!side]].height;
}

static void rebalance(row *rows, path *walked) {
    while (walked->count) {
        uint32_t *link = walked->links[--walked->count];
        int side = lean(rows, *link, AFTER) > 0 ? AFTER : BEFORE;
        if (lean(rows, *link, side) < 2) {
            measure(rows, *link);
            continue;
        }
        uint32_t *heavy = &rows[*link].child[side];
        if (lean(rows, *heavy, side) < 0) {
            rotate(rows, heavy, !side);
        }
        rotate(rows, link, side);
    }
}

/* Returns the link that holds the entrant, or the empty one that would. */
static uint32_t *descend(pz_standings *standings, uint32_t entrant, path *walked) {
    uint32_t *link = &standings->root;
    walked->count = 0;
    while (*link && *link != entrant) {
        walked->links[walked->count++] = link;
        link = &standings->rows.items[*link].child[side_of(standings, entrant, *link)];
    }
    return link;
}

static void give_place(pz_standings *standings, uint32_t entrant) {
    row *rows = standings->rows.items;
    path walked;
    *descend(standings, entrant, &walked) = entrant;
    rows[entrant].child[BEFORE] = rows[entrant].child[AFTER] = 0;
    measure(rows, entrant);
    rebalance(rows, &walked);
    standings->finished += rows[entrant].result.status != PZ_RESULT_PLAYING;
}

/* Moves the next in order into the node at `link`, which has two children. */
static void replace_by_next(row *rows, uint32_t *link, path *walked) {
    row *leaving = &rows[*link];
    walked->links[walked->count++] = link;
    size_t first_below = walked->count;
    uint32_t *to_next = &leaving->child[AFTER];
    while (rows[*to_next].child[BEFORE]) {
        walked->links[walked->count++] = to_next;
        to_next = &rows[*to_next].child[BEFORE];
    }
    uint32_t next = *to_next;
    *to_next = rows[next].child[AFTER];
    memcpy(rows[next].child, leaving->child, sizeof leaving->child);
    *link = next;
    if (walked->count > first_below) {
        walked->links[first_below] = &rows[next].child[AFTER];
    }
}

static void take_place(pz_standings *standings, uint32_t entrant) {
    row *rows = standings->rows.items;
    const uint32_t *child = rows[entrant].child;
    path walked;
    uint32_t *link = descend(standings, entrant, &walked);
    if (child[BEFORE] && child[AFTER]) {
        replace_by_next(rows, link, &walked);
    } else {
        *link = child[BEFORE] ? child[BEFORE] : child[AFTER];
    }
    rebalance(rows, &walked);
    standings->finished -= rows[entrant].result.status != PZ_RESULT_PLAYING;
}

/* The hash table */

static uint32_t *bucket_of(const pz_standings *standings, const uint8_t *key) {
    uint32_t hash = 0;
    memcpy(&hash, key, sizeof hash);
    return &standings->buckets[hash & (standings->bucket_count - 1)];
}

static void index_key(pz_standings *standings, uint32_t entrant) {
    row *added = &standings->rows.items[entrant];
    uint32_t *bucket = bucket_of(standings, added->key);
    added->next_in_bucket = *bucket;
    *bucket = entrant;
}

/* Keeps a bucket for every two rows. */
static bool reserve_buckets(pz_standings *standings) {
    if (standings->rows.count < 2 * standings->bucket_count) {
        return true;
    }
    size_t count = standings->bucket_count ? 2 * standings->bucket_count : FIRST_BUCKETS;
    uint32_t *buckets = pz_allocate(standings->memory, count, sizeof *buckets);
    if (!buckets) {
        return false;
    }
    pz_free(standings->memory, standings->buckets);
    standings->buckets = buckets;
    standings->bucket_count = count;
    for (uint32_t entrant = 1; entrant < standings->rows.count; entrant++) {
        index_key(standings, entrant);
    }
    return true;
}

/* Changes */

static bool reserve_row(pz_standings *standings, size_t name_size) {
    return PZ_ARRAY_RESERVE(standings->memory, standings->rows, 1) &&
           PZ_ARRAY_RESERVE(standings->memory, standings->names, name_size) &&
           reserve_buckets(standings);
}

pz_standings *pz_standings_create(pz_allocator *memory, pz_rank_by rank_by) {
    pz_standings *standings = pz_allocate(memory, 1, sizeof *standings);
    if (!standings) {
        return NULL;
    }
    *standings = (pz_standings){.memory = memory, .rank_by = rank_by};
    if (!reserve_row(standings, 1)) {
        pz_standings_destroy(standings);
        return NULL;
    }
    standings->rows.items[standings->rows.count++] = (row){0};
    return standings;
}

void pz_standings_destroy(pz_standings *standings) {
    if (standings) {
        pz_free(standings->memory, standings->rows.items);
        pz_free(standings->memory, standings->names.items);
        pz_free(standings->memory, standings->buckets);
        pz_free(standings->memory, standings);
    }
}

pz_status pz_standings_add(pz_standings *standings, const uint8_t key[PZ_ENTRANT_KEY_SIZE],
                           pz_span name) {
    if (name.size > PZ_MAX_ENTRANT_NAME || pz_standings_find(standings, key)) {
        return PZ_INVALID;
    }
    if (pz_standings_added(standings) == PZ_MAX_ENTRANTS) {
        return PZ_FULL;
    }
    row added = {.name_at = (uint32_t)standings->names.count, .name_size = (uint8_t)name.size};
    memcpy(added.key, key, sizeof added.key);
    if (!reserve_row(standings, name.size)) {
        return PZ_NO_MEMORY;
    }
    memcpy(standings->names.items + added.name_at, name.size ? name.data : "", name.size);
    standings->names.count += name.size;
    uint32_t entrant = (uint32_t)standings->rows.count++;
    standings->rows.items[entrant] = added;
    index_key(standings, entrant);
    give_place(standings, entrant);
    return PZ_OK;
}

void pz_standings_undo_add(pz_standings *standings) {
    uint32_t entrant = pz_standings_added(standings);
    const row *last = &standings->rows.items[entrant];
    pz_standings_set_removed(standings, entrant, true);
    *bucket_of(standings, last->key) = last->next_in_bucket;
    standings->names.count = last->name_at;
    standings->rows.count--;
}

pz_result pz_standings_set_result(pz_standings *standings, uint32_t entrant, pz_result result) {
    row *changed = &standings->rows.items[entrant];
    pz_result before = changed->result;
    bool was_removed = changed->is_removed;
    pz_standings_set_removed(standings, entrant, true);
    changed->result = result;
    pz_standings_set_removed(standings, entrant, was_removed);
    return before;
}

void pz_standings_set_removed(pz_standings *standings, uint32_t entrant, bool is_removed) {
    row *changed = &standings->rows.items[entrant];
    if (is_removed && !changed->is_removed) {
        take_place(standings, entrant);
    } else if (!is_removed && changed->is_removed) {
        give_place(standings, entrant);
    }
    changed->is_removed = is_removed;
}

/* Questions */

uint32_t pz_standings_added(const pz_standings *standings) {
    return (uint32_t)standings->rows.count - 1;
}

uint32_t pz_standings_count(const pz_standings *standings) {
    return standings->rows.items[standings->root].size;
}

uint32_t pz_standings_finished(const pz_standings *standings) {
    return standings->finished;
}

uint32_t pz_standings_find(const pz_standings *standings, const uint8_t key[PZ_ENTRANT_KEY_SIZE]) {
    const row *rows = standings->rows.items;
    uint32_t entrant = *bucket_of(standings, key);
    while (entrant && memcmp(rows[entrant].key, key, PZ_ENTRANT_KEY_SIZE) != 0) {
        entrant = rows[entrant].next_in_bucket;
    }
    return entrant;
}

pz_entrant pz_standings_entrant(const pz_standings *standings, uint32_t entrant) {
    const row *found = &standings->rows.items[entrant];
    return (pz_entrant){.key = found->key,
                        .name = {standings->names.items + found->name_at, found->name_size},
                        .result = found->result,
                        .is_removed = found->is_removed};
}

uint32_t pz_standings_place_of(const pz_standings *standings, uint32_t entrant) {
    const row *rows = standings->rows.items;
    if (entrant == 0 || entrant >= standings->rows.count || rows[entrant].is_removed) {
        return 0;
    }
    uint32_t ahead = rows[rows[entrant].child[BEFORE]].size;
    for (uint32_t at = standings->root; at != entrant;) {
        int side = side_of(standings, entrant, at);
        ahead += side == AFTER ? rows[rows[at].child[BEFORE]].size + 1 : 0;
        at = rows[at].child[side];
    }
    return ahead + 1;
}

uint32_t pz_standings_at(const pz_standings *standings, uint32_t place) {
    const row *rows = standings->rows.items;
    uint32_t at = standings->root;
    while (at) {
        uint32_t own_place = rows[rows[at].child[BEFORE]].size + 1;
        if (place == own_place) {
            break;
        }
        at = rows[at].child[place < own_place ? BEFORE : AFTER];
        place -= place < own_place ? 0 : own_place;
    }
    return at;
}
