/* The stored form of quadtree changes, which must stay readable and may be damaged. */
#include "api/kinds/quadtrees/kind.h"
#include "api/kinds/quadtrees/quadtrees.h"
#include "tests/support/testing.h"

#define ZERO "\0\0\0\0\0\0\0\0"
#define ONE "\0\0\0\0\0\0\xF0\x3F"
#define PAYLOAD(literal)                                                                           \
    { (literal), sizeof(literal) - 1 }

/* The unit square with capacity 1; ids 5 and 6 at (0, 1) and (1, 1); ids 5 to 7 at random. */
static const pz_span UNIT_TREE = PAYLOAD(ZERO ZERO ONE ONE "\1");
static const pz_span LISTED = PAYLOAD("\5\2\0" ZERO ONE "\0" ONE ONE "\3hi");
static const pz_span RANDOM = PAYLOAD("\5\3\1" ONE ONE ONE ONE);

/* The unit square with capacity 2 and the next id 9, holding the points of LISTED. */
static const pz_span COPY = PAYLOAD(ZERO ZERO ONE ONE "\0\2\11"
                                                      "\5" ZERO ONE "\0"
                                                      "\0" ONE ONE "\3hi");

static quadtree_state *start_tree(void) {
    void *session = NULL;
    assert_int_equal(quadtrees_kind.start(NULL, &(change){{UNIT_TREE}}, &session), PZ_OK);
    return session;
}

static pz_status replay(quadtree_state *session, pz_span payload) {
    return quadtree_apply_insert(session, &(change){{payload}, .replaying = true});
}

static pz_status replay_afresh(pz_span payload) {
    quadtree_state *session = start_tree();
    pz_status status = replay(session, payload);
    quadtrees_kind.destroy(session);
    return status;
}

static void a_stored_insert_gives_its_points_once(void **state) {
    quadtree_state *session = start_tree();
    assert_int_equal(replay(session, LISTED), PZ_OK);
    pz_quadtree_item item = pz_quadtree_item_at(session->tree, 1);
    assert_int_equal(item.id, 6);
    assert_true(item.position.x == 1 && pz_span_is(item.label, "hi"));
    assert_int_equal(replay(session, LISTED), PZ_INVALID);
    quadtrees_kind.destroy(session);
}

static void a_superseded_edit_only_uses_up_its_ids(void **state) {
    quadtree_state *session = start_tree();
    change insert = {{LISTED}, .replaying = true, .is_superseded = true};
    change removal = {{pz_span_of("\1\5")}, .replaying = true, .is_superseded = true};
    assert_int_equal(quadtree_apply_insert(session, &insert), PZ_OK);
    assert_int_equal(quadtree_apply_remove(session, &removal), PZ_OK);
    assert_int_equal(pz_quadtree_count(session->tree), 0);
    assert_int_equal(session->next_id, 7);
    quadtrees_kind.destroy(session);
}

static const action *action_named(const char *name) {
    const action *found = quadtrees_kind.actions;
    while (!pz_span_is(pz_span_of(name), found->name)) {
        found++;
    }
    return found;
}

static void assert_copy_is(const quadtree_state *session, pz_span expected) {
    pz_text copy = {0};
    quadtree_put_copy(&copy, session);
    assert_int_equal(copy.size, expected.size);
    assert_memory_equal(copy.data, expected.data, copy.size);
    pz_text_free(&copy);
}

static void each_change_is_reverted_to_the_same_points_and_next_id(void **state) {
    const struct {
        const action *made;
        pz_span payload;
    } changes[] = {
        {action_named("insert"), PAYLOAD("\11\3\1" ONE ONE ONE ONE)},
        {action_named("remove"), PAYLOAD("\1\6")},
        {action_named("remove"), PAYLOAD("\2\5\1")},
        {action_named("reset"), PAYLOAD("")},
        {&quadtrees_kind.undo, PAYLOAD("\77")},
    };
    void *session = NULL;
    assert_int_equal(quadtrees_kind.start(NULL, &(change){{COPY}}, &session), PZ_OK);
    for (size_t i = 0; i < PZ_COUNT(changes); i++) {
        pz_text inverse = {0};
        change entry = {{changes[i].payload}, .inverse = &inverse};
        assert_int_equal(changes[i].made->apply(session, &entry), PZ_OK);
        assert_int_equal(quadtree_revert(session, &(decoder){pz_text_span(&inverse)}), PZ_OK);
        assert_copy_is(session, COPY);
        pz_text_free(&inverse);
    }
    quadtrees_kind.destroy(session);
}

static void a_reset_of_too_many_points_has_no_inverse(void **state) {
    quadtree_state *session = start_tree();
    change insert = {{PAYLOAD("\0\x80\x80\x10\1" ONE ONE ONE ONE)}}; /* 2^18 points */
    pz_text inverse = {0};
    assert_int_equal(quadtree_apply_insert(session, &insert), PZ_OK);
    assert_int_equal(action_named("reset")->apply(session, &(change){.inverse = &inverse}), PZ_OK);
    assert_int_equal(inverse.size, 0);
    quadtrees_kind.destroy(session);
}

static void a_damaged_copy_is_refused(void **state) {
    static const pz_span damaged[] = {
        PAYLOAD(ZERO ZERO ONE ONE "\0\0\0"),                  /* no capacity */
        PAYLOAD(ZERO ZERO ONE ONE "\0\1"),                    /* no next id */
        PAYLOAD(ZERO ZERO ONE ONE "\0\1\5\5" ZERO ZERO "\0"), /* the next id is in use */
        PAYLOAD(ZERO ZERO ONE ONE "\0\1\7\5"),                /* an id with no point */
    };
    for (size_t i = 0; i < PZ_COUNT(damaged); i++) {
        void *session = NULL;
        assert_int_equal(quadtrees_kind.start(NULL, &(change){{damaged[i]}}, &session), PZ_INVALID);
    }
}

static void a_payload_cut_short_is_refused(void **state) {
    const pz_span inserts[] = {LISTED, RANDOM};
    for (size_t i = 0; i < PZ_COUNT(inserts); i++) {
        assert_int_equal(replay_afresh(inserts[i]), PZ_OK);
        for (size_t size = 0; size < inserts[i].size; size++) {
            assert_int_equal(replay_afresh((pz_span){inserts[i].data, size}), PZ_INVALID);
        }
    }
    for (size_t size = 0; size < UNIT_TREE.size; size++) {
        void *session = NULL;
        change entry = {{{UNIT_TREE.data, size}}};
        assert_int_equal(quadtrees_kind.start(NULL, &entry, &session), PZ_INVALID);
    }
}

static void a_payload_that_breaks_a_rule_is_refused(void **state) {
    static const pz_span damaged[] = {
        PAYLOAD("\0\1\2" ZERO ZERO "\0"),                /* an unknown source */
        PAYLOAD("\0\1\0" ZERO "\0\0\0\0\0\0\0\x40\0"),   /* y is 2 */
        PAYLOAD("\0\1\0" ZERO "\0\0\0\0\0\0\xF8\x7F\0"), /* y is not a number */
        PAYLOAD("\0\1\0" ZERO ZERO "\2\xFF"),            /* the label is not UTF-8 */
        PAYLOAD("\0\xFF\xFF\xFF\x7F\1" ONE ONE ONE ONE), /* too many points */
    };
    for (size_t i = 0; i < PZ_COUNT(damaged); i++) {
        assert_int_not_equal(replay_afresh(damaged[i]), PZ_OK);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stored_insert_gives_its_points_once),
        cmocka_unit_test(a_superseded_edit_only_uses_up_its_ids),
        cmocka_unit_test(each_change_is_reverted_to_the_same_points_and_next_id),
        cmocka_unit_test(a_reset_of_too_many_points_has_no_inverse),
        cmocka_unit_test(a_damaged_copy_is_refused),
        cmocka_unit_test(a_payload_cut_short_is_refused),
        cmocka_unit_test(a_payload_that_breaks_a_rule_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
