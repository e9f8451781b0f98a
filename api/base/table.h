/* A hash table from session keys to whatever holds a `table_node`, which threads can share. It is
 * cut into shards, each with a lock of its own. */
#ifndef API_TABLE_H
#define API_TABLE_H

#include <pthread.h>

#include "api/base/ids.h"
#include "core/base/memory.h"

/* Enough that threads seldom meet, and that sweeping one shard holds its lock only briefly. */
enum { TABLE_SHARDS = 256 };

typedef struct table_node {
    session_key key;
    struct table_node *next;
} table_node;

typedef struct {
    pthread_mutex_t lock;
    pz_allocator *memory;
    table_node **buckets;
    size_t bucket_count; /* 0 or a power of two */
    size_t count;
} shard;

typedef struct table {
    shard shards[TABLE_SHARDS];
} table;

void table_init(table *nodes, pz_allocator *memory);

/* The table must be empty. */
void table_destroy(table *nodes);

/* A look-up waits for memory three times in a row. Asking for each level in turn, with other work
 * between, hides those waits. It takes the lock itself. */
typedef enum { TABLE_SHARD, TABLE_BUCKET, TABLE_NODE } table_level;
void table_prefetch(table *nodes, const session_key *key, table_level level);

/* Locks and returns the shard where `key` belongs. The shard_ functions need that lock. */
shard *table_lock(table *nodes, const session_key *key);
void shard_lock(shard *part);
void shard_unlock(shard *part);

table_node *shard_find(const shard *part, const session_key *key);

/* False if memory ran out. */
bool shard_insert(shard *part, table_node *node);
void shard_remove(shard *part, table_node *node);

/* Puts a copy of a node in its place. */
void shard_replace(shard *part, const table_node *node, table_node *copy);

/* From `count` shards on from `first`, takes out each node that `is_due` picks, which it asks under
 * the shard's lock. `dispose` gets them after the lock is released. Returns how many there were. */
size_t table_sweep(table *nodes, size_t first, size_t count,
                   bool (*is_due)(const table_node *node, void *context),
                   void (*dispose)(table_node *node, void *context), void *context);

#endif
