/* The entrants of a contest, in the order of their results.
 *
 * Winners come first: by time or by moves, then by the other, then by the earlier finish. The rest
 * follow by progress. Entrants who are level keep the order in which they were added.
 *
 * Only adding allocates, so taking a change back cannot fail. An entrant takes at most 112 bytes,
 * and one and a half times the size of the name. */
#ifndef PZ_STANDINGS_H
#define PZ_STANDINGS_H

#include "core/base/memory.h"
#include "core/base/span.h"
#include "core/base/status.h"

enum {
    PZ_ENTRANT_KEY_SIZE = 16,
    PZ_MAX_ENTRANT_NAME = UINT8_MAX, /* bytes */
    PZ_MAX_ENTRANTS = 1 << 24,       /* so that 32 bits reach every name */
};

typedef enum { PZ_RANK_BY_TIME, PZ_RANK_BY_MOVES } pz_rank_by;

typedef enum { PZ_RESULT_PLAYING, PZ_RESULT_WON, PZ_RESULT_LOST } pz_result_status;

/* A new entrant's is all zero. */
typedef struct {
    int64_t elapsed_ms;
    int64_t ended_at;
    uint64_t moves;
    pz_result_status status;
    unsigned progress; /* more is better */
} pz_result;

/* Its pointers last until the next entrant is added. */
typedef struct {
    const uint8_t *key;
    pz_span name;
    pz_result result;
    bool is_removed;
} pz_entrant;

typedef struct pz_standings pz_standings;

/* NULL if memory ran out. */
pz_standings *pz_standings_create(pz_allocator *memory, pz_rank_by rank_by);
void pz_standings_destroy(pz_standings *standings);

/* Changes. Each takes O(log n), and `entrant` must be from 1 to `pz_standings_added`. */

/* Adds the entrant with the next number, in amortised time. Keys should be hashes that no entrant
 * can choose. Fails with PZ_NO_MEMORY, PZ_FULL, or PZ_INVALID for a known key or too long a name,
 * and leaves the standings as they were. */
pz_status pz_standings_add(pz_standings *standings, const uint8_t key[PZ_ENTRANT_KEY_SIZE],
                           pz_span name);

/* Takes back the latest add, and frees its number and its key. */
void pz_standings_undo_add(pz_standings *standings);

/* Returns the result that it replaces: setting that takes the change back. */
pz_result pz_standings_set_result(pz_standings *standings, uint32_t entrant, pz_result result);

/* A removed entrant has no place and is not counted, but keeps its number, key and result. */
void pz_standings_set_removed(pz_standings *standings, uint32_t entrant, bool is_removed);

/* Questions */

/* The highest number given out. This and the two counts are O(1). */
uint32_t pz_standings_added(const pz_standings *standings);
/* How many have a place. */
uint32_t pz_standings_count(const pz_standings *standings);
/* How many of those have won or lost. */
uint32_t pz_standings_finished(const pz_standings *standings);

/* The entrant with that key, removed or not, or 0. O(1). */
uint32_t pz_standings_find(const pz_standings *standings, const uint8_t key[PZ_ENTRANT_KEY_SIZE]);

/* `entrant` must be from 1 to `pz_standings_added`. O(1). */
pz_entrant pz_standings_entrant(const pz_standings *standings, uint32_t entrant);

/* The place from 1, which is a winner's rank, or 0 for a removed or unknown entrant. O(log n). */
uint32_t pz_standings_place_of(const pz_standings *standings, uint32_t entrant);

/* The entrant in that place, or 0 if there is no such place. O(log n). */
uint32_t pz_standings_at(const pz_standings *standings, uint32_t place);

#endif
