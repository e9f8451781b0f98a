/* Quadtrees on the earth, moving points, and finding them by label and as files. */
#include <math.h>
#include <string.h>

#include "tests/support/client.h"

static const char *earth_with(const char *points) {
    const char *tree = create("/quadtrees", "{'metric':'earth'}");
    assert_status(act(tree, "insert", formatted("{'points':%s}", points)), 200);
    return tree;
}

static const char *towns(void) {
    const char *tree = create("/quadtrees", "{'bounds':[0,0,8,8]}");
    act(tree, "insert",
        "{'points':[[1,1],[3,4],[6,8],[7,7]],'labels':['New York',null,'=york, UK','Yor']}");
    return tree;
}

static int found(const char *tree, const char *region) {
    return (int)number_at(look(tree, formatted("query?%s", region)), "total");
}

static void assert_neighbour(const answer *reply, int place, int id, long metres) {
    assert_int_equal(number_at(reply, formatted("points.%d.id", place)), id);
    assert_int_equal(lround(number_at(reply, formatted("points.%d.distance", place))), metres);
}

static void the_metric_sets_the_bounds_and_a_copy_keeps_it(void **state) {
    assert_member(get(create("/quadtrees", "")), "metric", "'plane'");
    const char *tree = earth_with("[[179.9,0]]");
    assert_member(get(tree), "bounds", "[-180,-90,180,90]");
    assert_member(act(tree, "copy", ""), "metric", "'earth'");
    assert_member(act(tree, "reset", ""), "metric", "'earth'");
    assert_member(act(tree, "undo", ""), "metric", "'earth'");
}

static void neighbours_and_boxes_cross_the_date_line(void **state) {
    const char *tree = earth_with("[[179.9,0],[-179.9,0],[179,0]]");
    const answer *reply = look(tree, "nearest?x=179.95&y=0&k=2");
    assert_neighbour(reply, 0, 0, 5560);
    assert_neighbour(reply, 1, 1, 16679);
    assert_int_equal(found(tree, "box=179.5,-1,-179.5,1"), 2);
    assert_int_equal(found(tree, "box=-179.5,-1,179.5,1"), 1);
    assert_contains(look(tree, "query?box=170,-9,-170,9&format=svg")->body, "M0.0 144.0H17.8");
    assert_contains(look(tree, "nearest?x=179.95&y=0&format=text")->body, " 5560 m ");
}

static void a_circle_crosses_the_pole(void **state) {
    const char *tree = earth_with("[[0,89.9],[180,89.9]]");
    assert_int_equal(found(tree, "x=0&y=89.9&radius=23000"), 2);
    assert_int_equal(found(tree, "x=0&y=89.9&radius=22000"), 1);
    const char *picture = look(tree, "query?x=0&y=89.9&radius=23000&format=svg")->body;
    assert_contains(picture, "2 found within 23000 m of (0, 89.9)");
    assert_null(strstr(picture, "nan"));
}

static void degrees_of_longitude_shrink_to_the_north(void **state) {
    const answer *reply = look(earth_with("[[10,60],[11.5,60],[10,61]]"), "nearest?x=10&y=60&k=3");
    assert_neighbour(reply, 1, 1, 83395);
    assert_neighbour(reply, 2, 2, 111195);
}

static void what_is_not_on_the_earth_is_explained(void **state) {
    const char *tree = earth_with("[[0,0]]");
    const struct {
        const answer *reply;
        const char *field, *words;
    } refusals[] = {
        {post("/quadtrees", "{'metric':'earth','bounds':[30,-120,50,-70]}"), "bounds", "swapped"},
        {act(tree, "insert", "x=37&y=-122"), "y", "swapped"},
        {act(tree, "insert", "x=200&y=0"), "x", "subtract 360"},
        {act(tree, "insert", "{'points':[[0,0],[37,-122]]}"), "points", "points[1] has the lat"},
        {act(tree, "move", "{'ids':[0],'points':[[37,-122]]}"), "points", "swapped"},
        {look(tree, "nearest?x=37&y=-122"), "y", "swapped"},
        {look(tree, "query?x=37&y=-122&radius=1"), "y", "swapped"},
        {look(tree, "query?box=30,-120,50,-70"), "box", "swapped"},
        {look(tree, "query?box=9,9,0,0"), "box", "min_y must not be above"},
        {look(tree, "query?x=0&y=0&radius=1&shape=square"), "shape", "a circle or a box"},
    };
    for (size_t i = 0; i < PZ_COUNT(refusals); i++) {
        assert_problem(refusals[i].reply, 422, "invalid", refusals[i].field, refusals[i].words);
    }
    assert_member(get(tree), "version", "1");
}

static void a_move_keeps_ids_and_labels_and_can_be_undone(void **state) {
    const char *tree = towns();
    const char *nodes = look(tree, "nodes")->body;
    assert_member(act(tree, "move", "{'ids':[2,0],'points':[[1,1],[3,4]]}"), "moved", "2");
    assert_member(look(tree, "query?box=0,0,4,4"), "points",
                  "[{'id':0,'x':3,'y':4,'label':'New York'},{'id':1,'x':3,'y':4,'label':null},"
                  "{'id':2,'x':1,'y':1,'label':'=york, UK'}]");
    assert_member(act(tree, "move", "{'ids':[2],'points':[[1,1]]}"), "version", "2");
    assert_status(act(tree, "undo", ""), 200);
    assert_string_equal(look(tree, "nodes")->body, nodes);
}

static void a_bad_move_is_explained_and_moves_nothing(void **state) {
    static const char *const refusals[][3] = {
        {"{'ids':[0,1],'points':[[2,2]]}", "points", "points has 1 where ids has 2"},
        {"{'ids':[0,9],'points':[[2,2],[2,2]]}", "ids", "ids[1] is 9"},
        {"{'ids':[0,0],'points':[[2,2],[3,3]]}", "ids", "more than once"},
        {"{'ids':[0,1],'points':[[2,2],[9,2]]}", "points", "points[1] is (9, 2), outside"},
    };
    const char *tree = towns();
    for (size_t i = 0; i < PZ_COUNT(refusals); i++) {
        assert_problem(act(tree, "move", refusals[i][0]), 422, "invalid", refusals[i][1],
                       refusals[i][2]);
    }
    assert_int_equal(found(tree, "box=1,1,1,1"), 1);
}

static void a_label_is_found_by_any_part_in_any_case(void **state) {
    const char *tree = towns();
    assert_int_equal(found(tree, "label=YORK"), 2);
    assert_int_equal(found(tree, "label=york&box=0,0,4,4"), 1);
    assert_int_equal(found(tree, "label=yorks"), 0);
    assert_member(look(tree, "query?label=yor&limit=1&after=0"), "next", "2");
}

static void results_come_as_files(void **state) {
    const char *tree = towns();
    assert_string_equal(look(tree, "query?label=york&format=csv")->body,
                        "label,x,y,id\n\"New York\",1,1,0\n\"'=york, UK\",6,8,2\n");
    assert_string_equal(look(tree, "nearest?x=3&y=2.5&format=csv")->body,
                        "label,x,y,id,distance\n,3,4,1,1.5\n");
    assert_member(look(tree, "nearest?x=3&y=2.5&format=geojson"), "features.0.properties",
                  "{'label':null,'distance':1.5}");
    assert_member(look(tree, "query?label=none&format=geojson"), "features", "[]");
}

static void a_file_has_every_hit_unless_a_limit_is_sent(void **state) {
    const char *tree = create("/quadtrees", "");
    act(tree, "insert", "random=1001");
    assert_member(look(tree, "query?format=geojson"), "features.1000.id", "1000");
    assert_member(look(tree, "query?box=0,0,1,1&format=geojson"), "features.1000.id", "1000");
    const answer *page = look(tree, "query?format=geojson&limit=1&after=4");
    assert_member(page, "features.0.id", "5");
    assert_null(member(page, "features.1"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(the_metric_sets_the_bounds_and_a_copy_keeps_it),
        server_test(neighbours_and_boxes_cross_the_date_line),
        server_test(a_circle_crosses_the_pole),
        server_test(degrees_of_longitude_shrink_to_the_north),
        server_test(what_is_not_on_the_earth_is_explained),
        server_test(a_move_keeps_ids_and_labels_and_can_be_undone),
        server_test(a_bad_move_is_explained_and_moves_nothing),
        server_test(a_label_is_found_by_any_part_in_any_case),
        server_test(results_come_as_files),
        server_test(a_file_has_every_hit_unless_a_limit_is_sent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
