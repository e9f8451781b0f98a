/* Quadtrees' files, in and out. */
#include <math.h>
#include <string.h>

#include "tests/support/direct.h"

#define TWO_POINTS "\xEF\xBB\xBFlabel,x,y,id\n\"Caf\xC3\xA9\",1234.5,-2,0\n,3,0.25,1\n"
#define FORM "Content-Type: application/x-www-form-urlencoded\n"
#define POINT "{'type':'Point','coordinates':[1,2]}"
#define FEATURE(properties) "{'type':'Feature','geometry':" POINT ",'properties':" properties "}"

static const answer *import(const char *query, const char *file) {
    return ask("POST", formatted("/quadtrees/import?%s", query), NULL, pz_span_of(file));
}

static const char *csv_of(const answer *created) {
    assert_status(created, 201);
    return look(header_of(created, "Location"), "?format=csv")->body;
}

static void every_way_to_save_a_table_gives_its_points(void **state) {
    const char *files[] = {
        TWO_POINTS,
        "\xEF\xBB\xBFLON, Lat ,Name\r\n1234.5, -2, Caf\xC3\xA9\r\n\r\n,,\r\n3,.25\r\n",
        "Places, \"mine\n\nx;y;label\n1.234,5;-2;Caf\xE9\n3;0,25;;;",
        "sep=;\rx;y;name\r1 234,5;-2;Caf\xE9\r3;2,5E-1;\r",
        "sep=:\nx:y:name\n1234.5:-2:Caf\xE9\n3:0.25:\n",
        "name\tlatitude\tlongitude\nCaf\xC3\xA9\t\u22122\t1,234.5\n\t0.25\t+3\n",
        "\"x\",\"y\",\"label\"\n\"1234,5\",\"-2\",\"Caf\xE9\"\n\"3\",\"0,25\",\"\"\n",
        "[draft]\nx|\"a\nnote\"|y|label\n1234.5|\"1|\n\"\"2\"|-2|Caf\xE9\n3|5\" nail|0.25|\n",
    };
    for (size_t i = 0; i < PZ_COUNT(files); i++) {
        assert_string_equal(csv_of(import("", files[i])), TWO_POINTS);
        assert_string_equal(csv_of(import("from=csv", files[i])), TWO_POINTS);
    }
    pz_span wide = BYTES("\xFF\xFEx\0\t\0y\0\n\0\x31\0\t\0\x32\0");
    assert_contains(csv_of(ask("POST", "/quadtrees/import", NULL, wide)), "\n,1,2,0\n");
}

static void every_form_of_geojson_gives_its_points(void **state) {
#define FIRST                                                                                      \
    "{'properties':{'Name':'Caf\\u00e9','more':[{},[]]},'type':'Feature',"                         \
    "'geometry':{'coordinates':[1234.5,-2,99],'type':'Point'}}"
#define SECOND "{'type':'MultiPoint','coordinates':[ [3, 25e-2] ]}"
    const char *files[] = {
        "{'features':[" FIRST " ,\r\n" SECOND "],'type':'FeatureCollection'}",
        FIRST "\n" SECOND "\n",
        "[" FIRST "," SECOND "]",
    };
    for (size_t i = 0; i < PZ_COUNT(files); i++) {
        assert_string_equal(csv_of(import("", quoted(files[i]))), TWO_POINTS);
    }
    const char *file = "{'type':'Feature','geometry':null,'properties':{'e':1,'n':'2','k':7}}";
    assert_contains(csv_of(import("x_column=e&y_column=n&label_column=k", quoted(file))),
                    "\n\"7\",1,2,0\n");
    assert_contains(csv_of(import("", quoted(FEATURE("{'label':'\\ud83d\\ude00'}")))),
                    "\xF0\x9F\x98\x80");
}

static void an_ambiguous_table_names_the_parameter_that_settles_it(void **state) {
    const struct {
        const char *file, *field, *query, *row;
    } cases[] = {
        {"x;y\n1.234;2\n", "decimal", "decimal=point", "\n,1.234,2,"},
        {"x\ty\n1,234\t2\n", "decimal", "decimal=comma", "\n,1.234,2,"},
        {"x;y\n1.234;2,5\n", "decimal", "decimal=comma", "\n,1234,2.5,"},
        {"lon;lat\n6.960.279;2\n", "decimal", "decimal=comma", "\n,6960279,2,"},
        {"x,lon,y,lat\n1,2,3,4\n", "x_column", "x_column=LON", "\n,2,4,"},
        {"a_lat,a_lon,b_lat,b_lon\n1,2,3,4\n", "x_column", "x_column=b_lon&y_column=b_lat",
         "\n,4,3,"},
        {"speed_x,speed_y\n1,2\n", "x_column", "x_column=2&y_column=1", "id\n,2,1,0"},
        {"Towns\n\neast;n;k\n1,5;2;a\n", "x_column", "x_column=1&y_column=2&label_column=3",
         "id\n\"a\",1.5,2,0"},
        {"7,1.5,2.5\n8,3,4\n", "x_column", "x_column=2&y_column=3", "id\n,1.5,2.5,0"},
        {"0,1\n3,4\n", "header", "header=false", "id\n,0,1,0"},
        {"0,1\n3,4\n", "header", "header=true&x_column=0&y_column=1", "id\n,3,4,0"},
        {"a,2020,2021\nb,3,4\n", "header", "header=false", "id\n\"a\",2020,2021,0"},
        {"k,at\na,POINT(1 2)\n", "x_column", "x_column=at&y_column=at", "\n,1,2,"},
        {"name,x,y\na,1,2\nb,3,4\nTotal,50,60\n", "totals", "totals=false", "\"Total\",50,60,"},
        {"x,y\n1,2\n3,4\n5,7\n9,13\n", "totals", "totals=false", "\n,9,13,"},
        {"[{\"e\":1,\"n\":2}]", "x_column", "x_column=e&y_column=n", "\n,1,2,"},
        {"x,north\n1,2\n", "y_column", "y_column=north", "\n,1,2,"},
        {"x,y,name,Name\n1,2,a,b\n", "label_column", "label_column=Name", "\n\"b\",1,2,"},
    };
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        assert_problem(import("", cases[i].file), 422, "invalid", cases[i].field, cases[i].field);
        assert_contains(csv_of(import(cases[i].query, cases[i].file)), cases[i].row);
    }
}

static void a_bad_row_or_feature_is_refused_by_its_line(void **state) {
    const struct {
        const char *query, *file, *field, *words;
    } cases[] = {
        {"", "x,y,label\n1,2,'a\nb'\n\n3,nan,c\n", NULL, "line 5 has \"nan\" for y"},
        {"", "x,y\r\n1,2\r\n3\r\n", NULL, "line 3 has \"\" for y"},
        {"", "x,y\n,2\n", NULL, "line 2 has \"\" for x, an empty cell; fill it in"},
        {"", "name,x,y\na;1;2\n", NULL, "use the header's separator"},
        {"", "x,y\n50.9\xB0,2\n", NULL, "write plain decimal degrees"},
        {"", "lat;lon\n50.937.531;6.960.279\n", "decimal", "keep the number with ?decimal="},
        {"", "x,y\n1e999,2\n", NULL, "line 2"},
        {"", "x,y\n1,5,2,5\n", NULL, "line 2 has 4 cells"},
        {"", "x,y,label\n1,2,'a\n3,4,b\n", NULL, "line 2 opens a quote"},
        {"", "1,2\nx,y\n3,4\n", NULL, "line 1 holds a point"},
        {"x_column=1&y_column=2", "1,2\n3,4\n", "header", "?header=false"},
        {"x_column=2&y_column=3", "a,1.2.3,4\nb,5,6\n", NULL, "line 1"},
        {"x_column=lat", "lon,lat\n1,2\n", "y_column", "no column for y"},
        {"x_column=2", "x,y\n1,2\n", "y_column", "no column for y"},
        {"", "k,x,y\na,1,2\nb,3,4\n,4,6\n", "totals", "line 4"},
        {"header=false", "x,y\n1,2\n", NULL, "line 1"},
        {"", "a_lat,b_lon\n1,2\n", "x_column", "no column"},
        {"", "WKT\n'LINESTRING (1 2, 3 4)'\n", NULL, "line 2"},
        {"metric=earth", "lon,lat\n34,-118\n", "y_column", "swapped"},
        {"skip_invalid=true", "x;y\n1.234;2\n", "decimal", "line 2"},
        {"", "x,y,label1,2,a", NULL, "single line"},
        {"", "x;y\n1,5;2\n3.5;4\n", "decimal", "line 3"},
        {"separator=tab", "x,y\n1,2\n", "x_column", "separator"},
        {"label_column=k", "x,y\n1,2\n", "label_column", "no column k"},
        {"bounds=0,0,1,1", "x,y\n1,1\n1,2\n", "bounds", "line 3"},
        {"bounds=0,0,0,1", "x,y\n0,1\n", "bounds", "min_x"},
        {"", formatted("x,y,label\n1,2,%0256d\n", 0), "label_column", "line 2"},
        {"", "[" POINT ",\n{'type':'Feature'}]", NULL, "feature 2, on line 2"},
        {"", "{'type':'LineString','coordinates':[[1,2],[3,4]]}", NULL, "LineString"},
        {"", "{'type':'MultiPoint','coordinates':[]}", NULL, "feature 1"},
        {"", "{'type':'Point','coordinates':[1]}", NULL, "two finite numbers"},
        {"", "{'features':[],\n'features':[]}", NULL, "line 2"},
        {"", "{'features':[\n" POINT ",]}", NULL, "line 2 is not JSON"},
        {"", "{'features':[" POINT, NULL, "cut short"},
        {"", FEATURE("{'name':'\\u0000'}"), "label_column", "not text"},
        {"", FEATURE("{'name':'\\ud83d'}"), "label_column", "not text"},
        {"", FEATURE("{'name':'a','Name':'b'}"), "label_column", "exactly with ?label_column="},
        {"from=geojson", " ", NULL, "line 1 is not JSON"},
        {"label_column=k", FEATURE("{}"), "label_column", "no feature"},
    };
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        assert_problem(import(cases[i].query, quoted(cases[i].file)), 422, "invalid",
                       cases[i].field, cases[i].words);
    }
}

static void columns_are_found_by_the_names_that_people_give_them(void **state) {
    const struct {
        const char *file, *geographic;
    } cases[] = {
        {"X,lat,long\n1,50.9,6.9\n", "true"},
        {"lon,Latitude (deg),y\n6.9,50.9,2024\n", "true"},
        {"x,y,Latitude (deg),Longitude (deg)\n6.9,50.9,1,2\n", "false"},
        {"lon,y,lat_error\n6.9,50.9,1\n", "false"},
        {"LAT_DD;LONG_DD\n50,9;6,9\n", "true"},
        {"X_COORD,Y_COORD\n6.9,50.9\n", "false"},
        {"decimalLatitude,decimalLongitude\n50.9,6.9\n", "true"},
        {"stop_id,stop_lat,stop_lon\n1,50.9,6.9\n", "true"},
        {"Latitude of towns, longitude of towns\nx,y\n6.9,50.9\n", "false"},
        {"6.9,50.9\n", "false"},
        {"POINT (6.9 50.9)\n", "false"},
        {"WKT\nPOINT (6.9 50.9)\n", "false"},
        {"6,9;50,9\r\n", "false"},
        {"k,WKT\na,POINT (6.9 50.9)\n", "false"},
        {"k,geom\na,SRID=4326;point z(6.9  50.9 3)\n", "true"},
        {"[{'type':'town','lat':50.9,'lon':'6.9'}]", "true"},
        {"{'geometry':'POINT (6.9 50.9)'}", "false"},
        {"\x1E{'type':'Point','coordinates':[6.9,50.9]}\n\x1E\n", "true"},
    };
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        const answer *created = import("", quoted(cases[i].file));
        assert_string_equal(csv_of(created), "label,x,y,id\n,6.9,50.9,0\n");
        assert_member(created, "geographic", cases[i].geographic);
    }
    assert_member(import("", "lon,lat\n500,2\n"), "geographic", "false");
    assert_member(import("", "Towns\nx,,y\n1,2,3\n"), "columns", "['x','','y']");
}

static void a_row_that_is_no_point_is_skipped_and_reported(void **state) {
    const struct {
        const char *query, *file, *lines;
    } cases[] = {
        {"", "name,lat,lon\na,1,2\nb,,\nc,3,4\n", "[3]"},
        {"", "x,y\r\nNA,NA\r\n1,2\r\n\r\nnull,nan\r\n3,4", "[2,5]"},
        {"", "k,wkt\na,POINT EMPTY\nb,POINT(1 2)\nc,POINT(3 4)\n", "[2]"},
        {"", "k,x,y\na,1,2\nb,3,4\nTotal:,4,6\nAverage,2,3\n,,\n", "[4,5]"},
        {"", "k,x,y\na,1,2\nb,3,4\nSum,,\n", "[4]"},
        {"totals=true", "k,x,y\na,1,2\nb,3,4\nAll,4,6\n,,\n", "[4]"},
        {"", "[" POINT ",\n{'type':'Feature','geometry':null},\n" POINT "]", "[2]"},
        {"", "[{'x':1,'y':2},\n{'x':null,'y':null},\n{},{'x':3,'y':4}]", "[2,3]"},
        {"skip_invalid=true", "x,y\n1,2\n3,\n4,5,6\nnote\n7,8\n", "[3,4,5]"},
        {"skip_invalid=true&metric=earth", "x,y\n1,2\n3,91\n7,8\n", "[3]"},
        {"skip_invalid=true", POINT "\n{'type':'Polygon','coordinates':[]}\n7\n" POINT, "[2,3]"},
        {"header=false&x_column=1&y_column=2", "1,2\n3,4\n", "[]"},
    };
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        const answer *created = import(cases[i].query, quoted(cases[i].file));
        assert_member(created, "count", "2");
        assert_member(created, "skipped_lines", cases[i].lines);
    }
    assert_member(import("", "name,x,y\na,1,2\nb,3,4\nTotal,2,3\n"), "count", "3");
    const char *file = "x,y\n";
    for (int row = 0; row < 150; row++) {
        file = formatted("%sNA,NA\n", file);
    }
    const answer *created = import("", file);
    assert_member(created, "skipped", "150");
    assert_contains(created->body, ",100,101]");
}

static void the_id_of_a_feature_can_be_its_label(void **state) {
    const char *file = quoted("{'type':'Feature','id':'n7','geometry':" POINT "}");
    assert_contains(csv_of(import("label_column=id", file)), "\n\"n7\",1,2,");
    assert_contains(csv_of(import("", file)), "\n,1,2,");
}

static void the_bounds_fit_the_points_unless_given(void **state) {
    assert_member(import("", "x,y\n3,-1\n1,5\n"), "bounds", "[1,-1,3,5]");
    assert_member(import("", "x,y\n3,1\n3,5\n"), "bounds", "[2.5,1,3.5,5]");
    assert_member(import("metric=earth", "x,y\n3,1\n"), "bounds", "[-180,-90,180,90]");
    assert_member(import("", "x,y\n"), "bounds", "[0,0,1,1]");
    assert_member(import("bounds=0,0,9,9", "x,y\n3,1\n"), "bounds", "[0,0,9,9]");
    assert_member(import("capacity=8", "x,y\n1.7976931348623157e308,-1e300\n"), "capacity", "8");
}

static void imported_points_outlast_an_undo_and_a_restart(void **state) {
    const char *tree = header_of(import("", TWO_POINTS), "Location");
    assert_member(act(tree, "insert", "x=3&y=0"), "first_id", "2");
    assert_status(act(tree, "undo", ""), 200);
    restart_api();
    assert_string_equal(look(tree, "?format=csv")->body, TWO_POINTS);
}

static const char *awkward_tree(void) {
    const char *labels[] = {"null",    "\"\"",        "\" \"",           "\"=1+1\"",
                            "\"'=1\"", "\"''-1\"",    "\"'a\"",          "\"@a\"",
                            "\" +1\"", "\"\\t=1\"",   "\"a\\r\\nb\\r\"", "\"\\\",;\"",
                            "\"007\"", "\"\\u20ac \""};
    const char *tree = create("/quadtrees", "{'bounds':[-1,-1,1e308,1]}");
    for (size_t i = 0; i < PZ_COUNT(labels); i++) {
        const char *body =
            formatted("{\"x\":%.17g,\"y\":%.17g,\"label\":%s}", ldexp(1.0 / 3, 160 * (int)i - 1070),
                      -0.1 / (double)(i + 1), labels[i]);
        assert_status(ask("POST", formatted("%s/insert", tree), NULL, pz_span_of(body)), 200);
    }
    return tree;
}

static void an_export_imports_as_the_same_points_and_labels(void **state) {
    const char *tree = awkward_tree();
    const char *exports[] = {"?format=csv", "?format=geojson"};
    for (size_t i = 0; i < PZ_COUNT(exports); i++) {
        const answer *copy = import("", look(tree, exports[i])->body);
        assert_status(copy, 201);
        assert_string_equal(look(header_of(copy, "Location"), "query")->body,
                            look(tree, "query")->body);
    }
}

static void no_label_is_a_formula_to_a_spreadsheet(void **state) {
    const char *file = look(awkward_tree(), "?format=csv")->body;
    const char *cells[] = {"\n\"'=1+1\",", "\n\"'@a\",", "\n\"' +1\",", "\n\"'\t=1\","};
    for (size_t i = 0; i < PZ_COUNT(cells); i++) {
        assert_contains(file, cells[i]);
    }
}

static void an_export_has_a_byte_order_mark_only_if_a_label_needs_it(void **state) {
    assert_string_equal(csv_of(import("", "x,y,name\n1,2,Bonn\n")),
                        "label,x,y,id\n\"Bonn\",1,2,0\n");
    assert_string_equal(csv_of(import("", "x,y,name\n1,2,\n3,4,K\xF6ln\n")),
                        "\xEF\xBB\xBFlabel,x,y,id\n,1,2,0\n\"K\xC3\xB6ln\",3,4,1\n");
}

static void a_failed_allocation_refuses_the_import(void **state) {
    const char *files[] = {"x;y;name\n1234,5;-2;Caf\xE9\n3;0,25\n",
                           quoted("{'feature\\u0073':[" FIRST "," SECOND "]}")};
    for (size_t i = 0; i < PZ_COUNT(files); i++) {
        allocation_walk walk = {0};
        const answer *reply = NULL;
        while ((reply = post_despite_failures(&walk, "/quadtrees/import", pz_span_of(files[i])))) {
            assert_string_equal(csv_of(reply), TWO_POINTS);
        }
    }
}

static void a_spreadsheet_or_an_archive_is_told_how_to_become_a_table(void **state) {
    const struct {
        pz_span file;
        const char *words;
    } cases[] = {
        {BYTES("PK\3\4\x14\0\6\0[Content_Types].xml"), "as CSV"},
        {BYTES("PK\3\4\x14"), "as CSV"}, /* curl -d stops at a NUL */
        {BYTES("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1\0\0"), "as CSV"},
        {BYTES("\x1F\x8B\x08\0\0\0"), "gunzip"},
    };
    const char *paths[] = {"/quadtrees/import", "/quadtrees/import?from=csv"};
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        for (size_t j = 0; j < PZ_COUNT(paths); j++) {
            assert_problem(ask("POST", paths[j], FORM, cases[i].file), 422, "invalid", NULL,
                           cases[i].words);
        }
    }
}

static void lost_line_ends_are_blamed_for_a_table_but_not_for_geojson(void **state) {
    const answer *reply = ask("POST", "/quadtrees/import", FORM, BYTES("x,y1,23,4"));
    assert_contains(reply->body, "--data-binary");
    reply = ask("POST", "/quadtrees/import?bounds=0,0,1,1", FORM, pz_span_of(quoted(POINT)));
    assert_problem(reply, 422, "invalid", "bounds", "outside the bounds");
    assert_null(strstr(reply->body, "--data-binary"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(every_way_to_save_a_table_gives_its_points),
        server_test(every_form_of_geojson_gives_its_points),
        server_test(an_ambiguous_table_names_the_parameter_that_settles_it),
        server_test(a_bad_row_or_feature_is_refused_by_its_line),
        server_test(a_spreadsheet_or_an_archive_is_told_how_to_become_a_table),
        server_test(lost_line_ends_are_blamed_for_a_table_but_not_for_geojson),
        server_test(columns_are_found_by_the_names_that_people_give_them),
        server_test(a_row_that_is_no_point_is_skipped_and_reported),
        server_test(the_id_of_a_feature_can_be_its_label),
        server_test(the_bounds_fit_the_points_unless_given),
        server_test(imported_points_outlast_an_undo_and_a_restart),
        server_test(an_export_imports_as_the_same_points_and_labels),
        server_test(no_label_is_a_formula_to_a_spreadsheet),
        server_test(an_export_has_a_byte_order_mark_only_if_a_label_needs_it),
        server_test(a_failed_allocation_refuses_the_import),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
