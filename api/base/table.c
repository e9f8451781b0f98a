/* Separate chaining. Keys are hashes of the server's own random ids, so they need no mixing. */
#include "api/base/table.h"

#include <string.h>

#include "core/base/prefetch.h"

enum { FIRST_BUCKETS = 4 };

void table_init(table *nodes, pz_allocator *memory) {
    for (size_t i = 0; i < TABLE_SHARDS; i++) {
        nodes->shards[i] = (shard){.memory = memory};
        pthread_mutex_init(&nodes->shards[i].lock, NULL);
    }
}

void table_destroy(table *nodes) {
    for (size_t i = 0; i < TABLE_SHARDS; i++) {
        pthread_mutex_destroy(&nodes->shards[i].lock);
    }
}

static shard *shard_of(table *nodes, const session_key *key) {
    return &nodes->shards[key->bytes[KEY_SIZE - 1] % TABLE_SHARDS];
}

shard *table_lock(table *nodes, const session_key *key) {
    shard *part = shard_of(nodes, key);
    shard_lock(part);
    return part;
}

void shard_lock(shard *part) {
    pthread_mutex_lock(&part->lock);
}

void shard_unlock(shard *part) {
    pthread_mutex_unlock(&part->lock);
}

static table_node **bucket_of(const shard *part, const session_key *key) {
    size_t hash = 0;
    memcpy(&hash, key->bytes, sizeof hash);
    return &part->buckets[hash & (part->bucket_count - 1)];
}

void table_prefetch(table *nodes, const session_key *key, table_level level) {
    enum { USUAL_NODE_SIZE = 256 };
    if (level == TABLE_SHARD) {
        pz_prefetch_bytes(shard_of(nodes, key), sizeof(shard));
        return;
    }
    shard *part = table_lock(nodes, key);
    table_node **bucket = part->count ? bucket_of(part, key) : NULL;
    const void *wanted = bucket && level == TABLE_NODE ? (void *)*bucket : (void *)bucket;
    shard_unlock(part);
    if (wanted) {
        pz_prefetch_bytes(wanted, level == TABLE_NODE ? USUAL_NODE_SIZE : 1);
    }
}

table_node *shard_find(const shard *part, const session_key *key) {
    table_node *node = part->count ? *bucket_of(part, key) : NULL;
    while (node && memcmp(node->key.bytes, key->bytes, KEY_SIZE) != 0) {
        node = node->next;
    }
    return node;
}

static void link_in(shard *part, table_node *node) {
    table_node **bucket = bucket_of(part, &node->key);
    node->next = *bucket;
    *bucket = node;
}

static bool double_buckets(shard *part) {
    size_t old_count = part->bucket_count;
    size_t new_count = old_count ? old_count * 2 : FIRST_BUCKETS;
    table_node **old_buckets = part->buckets;
    table_node **new_buckets = pz_allocate(part->memory, new_count, sizeof(table_node *));
    if (!new_buckets) {
        return false;
    }
    part->buckets = new_buckets;
    part->bucket_count = new_count;
    for (size_t i = 0; i < old_count; i++) {
        while (old_buckets[i]) {
            table_node *node = old_buckets[i];
            old_buckets[i] = node->next;
            link_in(part, node);
        }
    }
    pz_free(part->memory, old_buckets);
    return true;
}

bool shard_insert(shard *part, table_node *node) {
    if (part->count == part->bucket_count && !double_buckets(part)) {
        return false;
    }
    link_in(part, node);
    part->count++;
    return true;
}

static table_node **link_to(const shard *part, const table_node *node) {
    table_node **link = bucket_of(part, &node->key);
    while (*link != node) {
        link = &(*link)->next;
    }
    return link;
}

void shard_replace(shard *part, const table_node *node, table_node *copy) {
    *link_to(part, node) = copy;
}

void shard_remove(shard *part, table_node *node) {
    *link_to(part, node) = node->next;
    if (--part->count == 0) {
        pz_free(part->memory, part->buckets);
        part->buckets = NULL;
        part->bucket_count = 0;
    }
}

/* Returns the nodes that it took out, as a list. */
static table_node *take_due(shard *part, bool (*is_due)(const table_node *, void *),
                            void *context) {
    table_node *due = NULL;
    pthread_mutex_lock(&part->lock);
    for (size_t i = 0; i < part->bucket_count; i++) {
        table_node *next = NULL;
        for (table_node *node = part->buckets[i]; node; node = next) {
            next = node->next;
            if (is_due(node, context)) {
                shard_remove(part, node);
                node->next = due;
                due = node;
            }
        }
    }
    pthread_mutex_unlock(&part->lock);
    return due;
}

size_t table_sweep(table *nodes, size_t first, size_t count,
                   bool (*is_due)(const table_node *node, void *context),
                   void (*dispose)(table_node *node, void *context), void *context) {
    size_t taken = 0;
    for (size_t i = first; i < first + count; i++) {
        table_node *next = NULL;
        for (table_node *node = take_due(&nodes->shards[i], is_due, context); node; node = next) {
            next = node->next;
            dispose(node, context);
            taken++;
        }
    }
    return taken;
}
