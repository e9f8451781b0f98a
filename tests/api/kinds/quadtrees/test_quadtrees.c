/* The quadtree routes, as a client sees them. */
#include "tests/support/client.h"

/* Two points share the lower left quarter, and one lies on both of the root's split lines. */
static const char *small_tree(void) {
    const char *tree = create("/quadtrees", "{'bounds':[0,0,8,8]}");
    assert_status(act(tree, "insert", "{'points':[[1,1],[3,1],[4,4]],'labels':['a',null,'']}"),
                  200);
    return tree;
}

static int found(const char *tree, const char *region) {
    return (int)number_at(look(tree, formatted("query?%s", region)), "total");
}

static void a_new_tree_is_an_empty_unit_square(void **state) {
    const char *tree = create("/quadtrees", "");
    assert_member(get(tree), "capacity", "1");
    assert_member(get(tree), "count", "0");
    assert_member(look(tree, "query"), "points", "[]");
    assert_member(look(tree, "nodes"), "nodes",
                  "[{'bounds':[0,0,1,1],'depth':0,'count':0,'leaf':true}]");
}

static void points_come_back_by_id_with_their_labels(void **state) {
    const char *tree = small_tree();
    const answer *reply = act(tree, "insert", "x=8&y=0.5&label=corner");
    assert_member(reply, "inserted", "1");
    assert_member(reply, "first_id", "3");
    const char *all = "[{'id':0,'x':1,'y':1,'label':'a'},{'id':1,'x':3,'y':1,'label':null},"
                      "{'id':2,'x':4,'y':4,'label':''},{'id':3,'x':8,'y':0.5,'label':'corner'}]";
    assert_member(look(tree, "query"), "points", all);
    assert_member(look(tree, "query?box=0,0,8,8"), "points", all);
}

static void edges_count_and_corners_of_a_circle_do_not(void **state) {
    const char *tree = create("/quadtrees", "{'bounds':[-10,-10,10,10]}");
    act(tree, "insert", "{'points':[[3,4],[5,5],[0.6,0]]}");
    assert_int_equal(found(tree, "x=0&y=0&radius=5"), 2);
    assert_int_equal(found(tree, "x=0&y=0&radius=5&shape=Square"), 3);
    assert_int_equal(found(tree, "x=0&y=0&radius=0.5"), 0);
    assert_int_equal(found(tree, "box=3,4,3,4"), 1);
    assert_int_equal(found(tree, "x=100&y=100&radius=1"), 0);
}

static void numbers_come_back_with_the_digits_that_went_in(void **state) {
    const char *tree = create("/quadtrees", "{'bounds':[0.1,0.1,0.7,0.7]}");
    act(tree, "insert", "{'points':[[0.7,0.7],[0.6999999999999998,0.6999999999999998]]}");
    const char *const digits[] = {"0.7", "0.6999999999999998"};
    for (size_t i = 0; i < PZ_COUNT(digits); i++) {
        const answer *reply =
            look(tree, formatted("query?x=%s&y=%s&radius=0", digits[i], digits[i]));
        assert_member(reply, "total", "1");
        assert_contains(reply->body, formatted("\"x\":%s,\"y\":%s,", digits[i], digits[i]));
    }
}

static void the_closest_points_are_both_found(void **state) {
    const char *tree = create("/quadtrees", "");
    act(tree, "insert", "{'points':[[0,0],[5e-324,0]]}");
    assert_member(look(tree, "nodes?after=1073"), "nodes",
                  "[{'bounds':[0,0,5e-324,5e-324],'depth':1074,'count':1,'leaf':true},"
                  "{'bounds':[5e-324,0,1e-323,5e-324],'depth':1074,'count':1,'leaf':true}]");
    assert_int_equal(found(tree, "x=0&y=0&radius=5e-324"), 2);
}

static void a_node_too_small_to_halve_stays_whole(void **state) {
    const char *tree = create("/quadtrees", "{'bounds':[0,0,5e-324,5e-324]}");
    act(tree, "insert", "{'points':[[0,0],[5e-324,0],[0,5e-324],[-0.0,0]]}");
    assert_member(look(tree, "nodes"), "nodes",
                  "[{'bounds':[0,0,5e-324,5e-324],'depth':0,'count':4,'leaf':true}]");
    assert_contains(look(tree, "query?x=0&y=0&radius=0")->body, quoted("'id':3,'x':-0.0,"));
}

static const answer *insert_copies(const char *tree, size_t count) {
    pz_text body = {0};
    pz_text_add(&body, "{'points':[[0.5,0.5]");
    for (size_t i = 1; i < count; i++) {
        pz_text_add(&body, ",[0.5,0.5]");
    }
    pz_text_add(&body, "]}");
    const answer *reply = act(tree, "insert", body.data);
    pz_text_free(&body);
    return reply;
}

static void the_largest_batch_may_share_one_position(void **state) {
    const char *tree = create("/quadtrees", "");
    assert_problem(insert_copies(tree, 100001), 422, "invalid", "points", "100000");
    assert_member(insert_copies(tree, 100000), "inserted", "100000");
    assert_int_equal(found(tree, "x=0.5&y=0.5&radius=0"), 100000);
    assert_member(look(tree, "nodes"), "total", "1");
}

static void nodes_come_parents_first_in_pages(void **state) {
    const char *tree = small_tree();
    const answer *reply = look(tree, "nodes?limit=2");
    assert_member(reply, "total", "5");
    assert_member(reply, "next", "1");
    assert_member(reply, "nodes",
                  "[{'bounds':[0,0,8,8],'depth':0,'count':3,'leaf':false},"
                  "{'bounds':[0,0,4,4],'depth':1,'count':2,'leaf':false}]");
    reply = look(tree, "nodes?limit=3&after=1");
    assert_member(reply, "next", "null");
    assert_member(reply, "nodes",
                  "[{'bounds':[0,0,2,2],'depth':2,'count':1,'leaf':true},"
                  "{'bounds':[2,0,4,2],'depth':2,'count':1,'leaf':true},"
                  "{'bounds':[4,4,8,8],'depth':1,'count':1,'leaf':true}]");
    assert_contains(look(tree, "nodes?format=text")->body,
                    "\n  [4, 4, 8, 8]  depth 1, leaf of 1\n");
}

static void a_trace_lists_the_touched_nodes_up_to_the_limit(void **state) {
    const char *tree = small_tree();
    const answer *reply = look(tree, "query?x=7&y=7&radius=1&trace=true");
    assert_int_equal(cJSON_GetArraySize(member(reply, "nodes")), 2);
    assert_member(reply, "nodes.1.bounds", "[4,4,8,8]");
    assert_int_equal(cJSON_GetArraySize(member(look(tree, "query?trace=true&limit=3"), "nodes")),
                     3);
    assert_null(member(look(tree, "query"), "nodes"));
}

static void points_are_paged_by_id(void **state) {
    const char *tree = small_tree();
    act(tree, "insert", "{'random':5}");
    act(tree, "undo", "");
    act(tree, "insert", "{'x':2,'y':2}");
    const char *const queries[] = {"query?limit=2", "query?limit=2&box=0,0,4,4"};
    for (size_t i = 0; i < PZ_COUNT(queries); i++) {
        assert_member(look(tree, queries[i]), "next", "1");
        const answer *reply = look(tree, formatted("%s&after=1", queries[i]));
        assert_member(reply, "total", "4");
        assert_member(reply, "points.1.id", "8");
        assert_member(reply, "next", "null");
        assert_member(look(tree, formatted("%s&after=5", queries[i])), "points.0.id", "8");
        assert_member(look(tree, formatted("%s&after=8", queries[i])), "points", "[]");
    }
}

static void ids_are_not_reused_after_a_reset_or_an_undo(void **state) {
    const char *tree = small_tree();
    assert_member(act(tree, "reset", ""), "count", "0");
    assert_member(act(tree, "insert", "{'random':10}"), "first_id", "3");
    assert_member(act(tree, "undo", ""), "count", "0");
    assert_member(act(tree, "undo", ""), "count", "3");
    assert_member(look(tree, "query"), "points.0", "{'id':0,'x':1,'y':1,'label':'a'}");
    assert_member(act(tree, "insert", "{'x':0,'y':0}"), "first_id", "13");
    assert_member(get(formatted("%s?version=3", tree)), "count", "10");
}

static const char *random_points(const char *body) {
    const char *tree = create("/quadtrees", "{'bounds':[-5,10,5,11]}");
    assert_member(act(tree, "insert", body), "count", "50");
    const char *points = look(tree, "query")->body;
    act(tree, "reset", "");
    act(tree, "undo", "");
    assert_string_equal(look(tree, "query")->body, points);
    return points;
}

static void random_points_follow_from_the_seed(void **state) {
    const char *points = random_points("{'random':50,'seed':'a'}");
    assert_string_equal(random_points("{'random':50,'seed':'a'}"), points);
    assert_string_not_equal(random_points("{'random':50,'seed':'b'}"), points);
    assert_string_not_equal(random_points("{'random':50}"), random_points("{'random':50}"));
}

static void what_changes_nothing_keeps_the_version(void **state) {
    const char *tree = create("/quadtrees", "");
    assert_member(act(tree, "insert", "{'points':[]}"), "first_id", "null");
    assert_member(act(tree, "insert", "{'random':0}"), "inserted", "0");
    assert_member(act(tree, "reset", ""), "version", "0");
}

typedef struct {
    const char *request, *field, *words;
} refusal;

static void a_bad_insert_is_explained_and_inserts_nothing(void **state) {
    const refusal refusals[] = {
        {"{'points':[[1,1],[8.5,2]]}", "points", "points[1] is (8.5, 2), outside"},
        {"{'x':1,'y':-1}", "y", "bounds [0, 0, 8, 8]"},
        {"{}", "x", "nothing to insert"},
        {"{'x':1}", "y", "y is missing"},
        {"{'x':1,'y':1,'random':2}", "random", "do not go together"},
        {"{'points':[[1,1]],'label':'a'}", "label", "only with x and y"},
        {"{'random':1,'labels':['a']}", "labels", "only with points"},
        {"{'x':1,'y':1,'seed':'a'}", "seed", "only with random"},
        {"{'points':[[1,1]],'labels':['a','b']}", "labels", "labels has 2 where points has 1"},
        {"{'points':[[1,1,1]]}", "points", "points"},
        {"{'random':4999998}", "random", "room for 4999997 more"},
        {formatted("{'x':1,'y':1,'label':'%0256d'}", 0), "label", "255"},
    };
    const char *tree = small_tree();
    for (size_t i = 0; i < PZ_COUNT(refusals); i++) {
        assert_problem(act(tree, "insert", refusals[i].request), 422, "invalid", refusals[i].field,
                       refusals[i].words);
    }
    assert_member(get(tree), "version", "1");
    assert_member(act(tree, "insert", "{'x':1,'y':1}"), "first_id", "3");
}

static void a_bad_region_or_tree_is_explained(void **state) {
    static const refusal refusals[] = {
        {"query?x=1&y=1", "radius", "radius is missing"},
        {"query?shape=square", "x", "x is missing"},
        {"query?x=1&y=1&radius=-1", "radius", "0 or more"},
        {"query?x=1&y=1&radius=1&shape=star", "shape", "square"},
        {"query?box=0,2,1,1", "box", "min_y must not be above max_y"},
        {"query?box=0,0,1,1&x=1", "box", "one region"},
        {"query?box=0,0,1", "box", "4"},
    };
    const char *tree = small_tree();
    for (size_t i = 0; i < PZ_COUNT(refusals); i++) {
        assert_problem(look(tree, refusals[i].request), 422, "invalid", refusals[i].field,
                       refusals[i].words);
    }
    assert_problem(post("/quadtrees", "{'bounds':[2,0,2,1]}"), 422, "invalid", "bounds",
                   "min_x (2) must be less than max_x (2)");
    assert_problem(post("/quadtrees", "{'capacity':0}"), 422, "invalid", "capacity", "1024");
}

static void a_query_can_be_read_and_seen(void **state) {
    const char *tree = small_tree();
    const char *text = look(tree, "query?x=1&y=1&radius=2&limit=1&format=text")->body;
    assert_contains(text,
                    "2 found within 2 of (1, 1)\n      0  (1, 1)  a\nmore follow: add after=0");
    assert_contains(look(tree, "query?x=1&y=1&radius=2&format=svg")->body, "<ellipse");
    assert_contains(act(tree, "insert?format=text", "{'random':2}")->body,
                    "inserted points 3 to 4");
    assert_contains(get(formatted("%s?format=svg", tree))->body, "5 points");
}

static void a_text_page_past_the_last_node_says_so(void **state) {
    assert_contains(look(create("/quadtrees", ""), "nodes?after=0&format=text")->body,
                    "no more nodes: the last is number 0\n");
}

static void neighbours_come_nearest_first_and_ties_by_id(void **state) {
    const char *tree = small_tree();
    assert_member(look(tree, "nearest?x=2&y=1&k=2"), "points",
                  "[{'id':0,'x':1,'y':1,'label':'a','distance':1},"
                  "{'id':1,'x':3,'y':1,'label':null,'distance':1}]");
    assert_member(look(tree, "nearest?x=7&y=8&k=9&max_distance=5"), "points",
                  "[{'id':2,'x':4,'y':4,'label':'','distance':5}]");
    assert_member(look(create("/quadtrees", ""), "nearest?x=0&y=0"), "points", "[]");
    assert_contains(look(tree, "nearest?x=2&y=1&k=2&format=text")->body, "2 nearest to (2, 1)");
    assert_contains(look(tree, "nearest?x=2&y=1&format=svg")->body, "1 nearest to (2, 1)");
    assert_contains(look(tree, "nearest?x=-1.7e308&y=-1.7e308")->body, "\"distance\":null");
    assert_member(look(tree, "nearest?x=0&y=0&max_distance=-1"), "field", "'max_distance'");
    assert_member(look(tree, "nearest?x=0"), "field", "'y'");
}

static void removing_what_was_added_restores_the_nodes(void **state) {
    const char *tree = small_tree();
    const char *before = look(tree, "nodes")->body;
    act(tree, "insert", "{'points':[[1,1],[1.001,1],[7,7]]}");
    assert_member(act(tree, "remove", "{'ids':[5,3,4]}"), "removed", "3");
    assert_string_equal(look(tree, "nodes")->body, before);
    act(tree, "remove", "{'ids':[0]}");
    assert_member(act(tree, "undo", ""), "count", "3");
    assert_string_equal(look(tree, "nodes")->body, before);
}

static void a_bad_removal_is_explained_and_removes_nothing(void **state) {
    const char *tree = small_tree();
    act(tree, "remove", "{'ids':[1]}");
    assert_contains(act(tree, "remove", "{'ids':[0,1]}")->body,
                    "ids[1] is 1, but that point is no longer");
    assert_contains(act(tree, "remove", "{'ids':[0,3]}")->body, "no point has had that id");
    assert_contains(act(tree, "remove", "{'ids':[0,2,0]}")->body, "0 more than once");
    assert_member(act(tree, "remove", "{'ids':[]}"), "version", "2");
    assert_member(get(tree), "count", "2");
}

static void a_copy_has_the_points_ids_and_settings_but_no_history(void **state) {
    const char *tree = create("/quadtrees", "{'bounds':[0,0,8,8],'capacity':2}");
    act(tree, "insert",
        "{'points':[[1,1],[2,2],[1,1],[3,3],[4,4]],'labels':['a','b','',null,'e']}");
    act(tree, "remove", "{'ids':[1,4]}");
    const answer *made = act(tree, "copy", "");
    assert_status(made, 201);
    assert_member(made, "version", "0");
    assert_member(made, "bounds", "[0,0,8,8]");
    assert_member(made, "capacity", "2");
    const char *copy = header_of(made, "Location");
    assert_string_equal(look(copy, "query")->body, look(tree, "query")->body);
    assert_string_equal(look(copy, "nodes")->body, look(tree, "nodes")->body);
    assert_status(act(copy, "undo", ""), 409);
    assert_member(act(copy, "insert", "x=5&y=5"), "first_id", "5");
    assert_member(get(tree), "count", "3");
    assert_member(get(tree), "version", "2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(a_new_tree_is_an_empty_unit_square),
        server_test(points_come_back_by_id_with_their_labels),
        server_test(edges_count_and_corners_of_a_circle_do_not),
        server_test(numbers_come_back_with_the_digits_that_went_in),
        server_test(the_closest_points_are_both_found),
        server_test(a_node_too_small_to_halve_stays_whole),
        server_test(the_largest_batch_may_share_one_position),
        server_test(nodes_come_parents_first_in_pages),
        server_test(a_trace_lists_the_touched_nodes_up_to_the_limit),
        server_test(points_are_paged_by_id),
        server_test(ids_are_not_reused_after_a_reset_or_an_undo),
        server_test(random_points_follow_from_the_seed),
        server_test(what_changes_nothing_keeps_the_version),
        server_test(a_bad_insert_is_explained_and_inserts_nothing),
        server_test(a_bad_region_or_tree_is_explained),
        server_test(neighbours_come_nearest_first_and_ties_by_id),
        server_test(removing_what_was_added_restores_the_nodes),
        server_test(a_bad_removal_is_explained_and_removes_nothing),
        server_test(a_query_can_be_read_and_seen),
        server_test(a_text_page_past_the_last_node_says_so),
        server_test(a_copy_has_the_points_ids_and_settings_but_no_history),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
