/* The standings, against a sort. */
#include <stdlib.h>
#include <string.h>

#include "core/base/rng.h"
#include "core/standings/standings.h"
#include "tests/support/testing.h"

enum { MOST = 150 };

static const uint8_t *key_of(uint32_t entrant) {
    static uint64_t key[2];
    pz_rng rng = pz_rng_from_number(entrant);
    key[0] = pz_rng_next(&rng);
    key[1] = entrant;
    return (const uint8_t *)key;
}

static pz_span name_of(uint32_t entrant) {
    return (pz_span){&"0123456789abcdefghij"[entrant % 7], entrant % 11};
}

static pz_status add_next(pz_standings *standings) {
    uint32_t entrant = pz_standings_added(standings) + 1;
    return pz_standings_add(standings, key_of(entrant), name_of(entrant));
}

typedef struct {
    pz_rank_by rank_by;
    uint32_t added;
    pz_result results[MOST + 1];
    bool is_removed[MOST + 1];
} model;

/* One digit for each rule of the order, and then the entrant's number. */
static int64_t sort_key(const model *plain, uint32_t entrant) {
    pz_result result = plain->results[entrant];
    int64_t moves = (int64_t)result.moves;
    int64_t score = plain->rank_by == PZ_RANK_BY_TIME ? result.elapsed_ms * 10 + moves
                                                      : moves * 10 + result.elapsed_ms;
    int64_t digits =
        result.status == PZ_RESULT_WON ? score * 10 + result.ended_at : 2000 - result.progress;
    return digits * 1000 + entrant;
}

static int compare_keys(const void *a, const void *b) {
    return (int)(*(const int64_t *)a - *(const int64_t *)b);
}

static void assert_agree(const pz_standings *standings, const model *plain) {
    int64_t sorted[MOST] = {0};
    uint32_t count = 0;
    uint32_t finished = 0;
    for (uint32_t entrant = 1; entrant <= plain->added; entrant++) {
        pz_entrant found = pz_standings_entrant(standings, entrant);
        assert_int_equal(pz_standings_find(standings, key_of(entrant)), entrant);
        assert_int_equal(found.name.size, name_of(entrant).size);
        assert_memory_equal(found.name.data, name_of(entrant).data, found.name.size);
        assert_memory_equal(&found.result, &plain->results[entrant], sizeof found.result);
        assert_int_equal(found.is_removed, plain->is_removed[entrant]);
        if (found.is_removed) {
            assert_int_equal(pz_standings_place_of(standings, entrant), 0);
        } else {
            sorted[count++] = sort_key(plain, entrant);
            finished += found.result.status != PZ_RESULT_PLAYING;
        }
    }
    qsort(sorted, count, sizeof *sorted, compare_keys);
    for (uint32_t place = 1; place <= count; place++) {
        uint32_t entrant = (uint32_t)(sorted[place - 1] % 1000);
        assert_int_equal(pz_standings_at(standings, place), entrant);
        assert_int_equal(pz_standings_place_of(standings, entrant), place);
    }
    assert_int_equal(pz_standings_added(standings), plain->added);
    assert_int_equal(pz_standings_count(standings), count);
    assert_int_equal(pz_standings_finished(standings), finished);
    assert_int_equal(pz_standings_at(standings, 0), 0);
    assert_int_equal(pz_standings_at(standings, count + 1), 0);
    assert_int_equal(pz_standings_place_of(standings, plain->added + 1), 0);
    assert_int_equal(pz_standings_find(standings, key_of(plain->added + 1)), 0);
}

static pz_result random_result(pz_rng *rng) {
    pz_result result = {.status = (pz_result_status)pz_rng_below(rng, 3)};
    result.elapsed_ms = pz_rng_below(rng, 3);
    result.ended_at = pz_rng_below(rng, 3);
    result.moves = pz_rng_below(rng, 3);
    result.progress = pz_rng_below(rng, 11);
    return result;
}

static void change_at_random(pz_standings *standings, model *plain, pz_rng *rng) {
    uint32_t choice = plain->added ? pz_rng_below(rng, 10) : 0;
    uint32_t entrant = plain->added ? 1 + pz_rng_below(rng, plain->added) : 0;
    if (choice < 2 && plain->added < MOST) {
        assert_int_equal(add_next(standings), PZ_OK);
        plain->results[++plain->added] = (pz_result){0};
        plain->is_removed[plain->added] = false;
    } else if (choice == 2) {
        pz_standings_undo_add(standings);
        plain->added--;
    } else if (choice == 3) {
        plain->is_removed[entrant] = pz_rng_below(rng, 2);
        pz_standings_set_removed(standings, entrant, plain->is_removed[entrant]);
    } else {
        pz_result result = random_result(rng);
        pz_result before = pz_standings_set_result(standings, entrant, result);
        assert_memory_equal(&before, &plain->results[entrant], sizeof before);
        plain->results[entrant] = result;
    }
}

static void after_any_changes_the_places_are_those_of_a_sort(void **state) {
    for (unsigned seed = 0; seed < 4; seed++) {
        pz_rng rng = pz_rng_from_number(seed);
        model plain = {.rank_by = seed % 2 ? PZ_RANK_BY_MOVES : PZ_RANK_BY_TIME};
        pz_standings *standings = pz_standings_create(NULL, plain.rank_by);
        for (int turn = 0; turn < 2000; turn++) {
            assert_agree(standings, &plain);
            change_at_random(standings, &plain, &rng);
        }
        pz_standings_destroy(standings);
    }
}

static void a_known_key_or_too_long_a_name_is_refused(void **state) {
    static const char name[PZ_MAX_ENTRANT_NAME + 1];
    pz_standings *standings = pz_standings_create(NULL, PZ_RANK_BY_TIME);
    assert_int_equal(add_next(standings), PZ_OK);
    assert_int_equal(pz_standings_add(standings, key_of(1), name_of(2)), PZ_INVALID);
    assert_int_equal(pz_standings_add(standings, key_of(2), (pz_span){name, sizeof name}),
                     PZ_INVALID);
    assert_agree(standings, &(model){.added = 1});
    pz_standings_destroy(standings);
}

static void an_add_without_memory_changes_nothing(void **state) {
    for (size_t call = 1, calls = 1; call <= calls; call++) {
        test_memory memory = test_memory_failing_at(call);
        pz_standings *standings = pz_standings_create(&memory.allocator, PZ_RANK_BY_TIME);
        for (model plain = {0}; standings && plain.added < 50;) {
            plain.added += add_next(standings) == PZ_OK;
            assert_agree(standings, &plain);
        }
        calls = memory.calls + !standings;
        pz_standings_destroy(standings);
        assert_int_equal(memory.live, 0);
    }
}

typedef struct {
    pz_allocator allocator;
    size_t bytes;
} scales;

/* Each block starts with its size. */
static void *weigh(pz_allocator *self, void *block, size_t size) {
    size_t *start = block ? (size_t *)block - 1 : NULL;
    ((scales *)self)->bytes += size - (start ? *start : 0);
    if (size == 0) {
        free(start);
        return NULL;
    }
    size_t *moved = realloc(start, sizeof *moved + size);
    assert_non_null(moved);
    *moved = size;
    return moved + 1;
}

/* Results that arrive in order would make a list of a tree that did not balance itself. */
static void a_large_contest_stays_within_200_bytes_an_entrant(void **state) {
    enum { LARGE = 100000 };
    scales memory = {.allocator = {weigh}};
    pz_standings *standings = pz_standings_create(&memory.allocator, PZ_RANK_BY_TIME);
    for (uint32_t entrant = 1; entrant <= LARGE; entrant++) {
        pz_span name = BYTES("a name of forty letters, the most we let");
        assert_int_equal(pz_standings_add(standings, key_of(entrant), name), PZ_OK);
        pz_standings_set_result(
            standings, entrant,
            (pz_result){.status = PZ_RESULT_WON, .elapsed_ms = LARGE - entrant});
        assert_true(entrant < 100 || memory.bytes <= entrant * (112 + name.size * 3 / 2));
    }
    assert_int_equal(pz_standings_at(standings, 1), LARGE);
    assert_int_equal(pz_standings_place_of(standings, 1), LARGE);
    pz_standings_destroy(standings);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(after_any_changes_the_places_are_those_of_a_sort),
        cmocka_unit_test(a_known_key_or_too_long_a_name_is_refused),
        cmocka_unit_test(an_add_without_memory_changes_nothing),
        cmocka_unit_test(a_large_contest_stays_within_200_bytes_an_entrant),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
