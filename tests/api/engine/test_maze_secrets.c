/* Nothing in fog shows. Twin mazes from two seeds, which agree on the cells where the player
 * stands, get the same requests and must give the same bytes. */
#include <string.h>

#include "api/engine/route_table.h"
#include "api/kinds/catalog.h"
#include "api/kinds/mazes/kind.h"
#include "tests/support/stream_client.h"
#include "tests/support/transcript.h"

/* As large as `maz` needs. The goal is close to the start, so that twins are easy to find. */
enum { SIDE = 16, PAIRS = 2 };
#define SETTINGS "'width':16,'height':16,'goals':[[1,1]],'generator':'kruskal'"

/* The player bumps, walks to the goal's door, turns back and returns. */
static const char *const approach[] = {"NE", "", "EN", "x", "WW", "E"};
#define LAST_STEP "S"

static route_table routes;

typedef struct {
    const char *paths[2]; /* by its id, and by its watch id */
} twin;

static const char *maze_from(int seed, bool in_fog) {
    return formatted("{" SETTINGS ",'seed':%d,'fog':%s}", seed, in_fog ? "true" : "false");
}

/* The first seed after `seed` whose maze has these cells on the way to the goal. */
static int next_seed(int seed) {
    const char *cells = NULL;
    do {
        cells = rows_at(post("/mazes", maze_from(++seed, false)), "cells");
    } while (strncmp(cells, "4e", 2) != 0 || cells[SIDE + 2] != '3');
    return seed;
}

static twin twin_of(const answer *created) {
    assert_status(created, 201);
    return (twin){
        {header_of(created, "Location"), formatted("/mazes/%s", string_at(created, "watch_id"))}};
}

static void compare(const twin *twins, const char *method, const char *rest, const char *body) {
    for (size_t seat = 0; seat < 2; seat++) {
        const char *said[2];
        for (size_t i = 0; i < 2; i++) {
            const char *target = formatted("%s%s", twins[i].paths[seat], rest);
            said[i] = transcript_of(ask_briefly(method, target, NULL, pz_span_of(quoted(body))));
        }
        assert_string_equal(said[0], said[1]);
    }
}

/* Every route in every format. No body has directions, so the player stays. */
static void compare_every_route(const twin *twins) {
    static const char *const options[] = {
        "", "&brief=true", "&version=0", "&version=1", "&x=0&y=0", "&x=1&y=0", "&x=9&y=9",
    };
    for (const route *row = routes.rows; row < routes.rows + routes.count; row++) {
        const char *id_end = row->kind == &mazes_kind ? strchr(row->pattern, '}') : NULL;
        for (const format *const *form = row->formats; id_end && *form; form++) {
            for (size_t i = 0; i < PZ_COUNT(options); i++) {
                const char *rest =
                    formatted("%s?format=%s%s", id_end + 1, (*form)->name, options[i]);
                compare(twins, row->action ? "POST" : "GET", rest, "");
            }
        }
    }
}

static void compare_move(const twin *twins, const char *directions) {
    const char *heard[2];
    for (size_t i = 0; i < 2; i++) {
        stream_client reader = {0};
        begin_request(&reader.request, "GET", formatted("%s/events", twins[i].paths[0]), NULL,
                      pz_span_of(""));
        read_available(&reader);
        const answer *moved =
            act(twins[i].paths[0], "move", formatted("{'directions':'%s'}", directions));
        assert_status(moved, directions[0] == 'x' ? 422 : 200);
        heard[i] = formatted("%s%s", transcript_of(moved), transcript_of(hang_up(&reader)));
    }
    assert_string_equal(heard[0], heard[1]);
    compare_every_route(twins);
}

static void compare_approach(const answer *first, const answer *second, twin *twins) {
    assert_string_equal(transcript_of(first), transcript_of(second));
    twins[0] = twin_of(first);
    twins[1] = twin_of(second);
    compare_every_route(twins);
    for (size_t i = 0; i < PZ_COUNT(approach); i++) {
        pass_time(100);
        compare_move(twins, approach[i]);
    }
}

static void assert_twins_differ(const twin *twins) {
    assert_string_not_equal(rows_at(get(twins[0].paths[1]), "cells"),
                            rows_at(get(twins[1].paths[1]), "cells"));
}

static void mazes_that_differ_in_fog_give_the_same_bytes_until_they_are_won(void **state) {
    int seed = 0;
    for (int pair = 0; pair < PAIRS; pair++) {
        const answer *created[2];
        for (size_t i = 0; i < 2; i++) {
            seed = next_seed(seed);
            created[i] = post("/mazes", maze_from(seed, true));
        }
        twin twins[2];
        compare_approach(created[0], created[1], twins);
        for (size_t i = 0; i < 2; i++) {
            act(twins[i].paths[0], "move", "{'directions':'" LAST_STEP "'}");
        }
        assert_twins_differ(twins);
        forget_answers();
    }
}

/* A contest whose maze is that of `seed`. */
static const answer *challenge_on(int seed) {
    const answer *won =
        act(create("/mazes", maze_from(seed, false)), "move", "{'directions':'ES'}");
    return post("/contests", formatted("{'from':'%s'}", string_at(won, "id")));
}

static void entrants_mazes_give_the_same_bytes_until_the_close_even_if_won(void **state) {
    int seed = next_seed(0);
    const answer *contests[] = {challenge_on(seed), challenge_on(next_seed(seed))};
    const answer *joined[2];
    for (size_t i = 0; i < 2; i++) {
        joined[i] =
            post("/contests/join", formatted("{'code':'%s'}", string_at(contests[i], "code")));
    }
    twin twins[2];
    compare_approach(joined[0], joined[1], twins);
    compare_move(twins, LAST_STEP);
    assert_member(get(twins[0].paths[0]), "status", "'won'");
    restart_api();
    compare_every_route(twins);

    static const char *const pages[] = {"", "/standings", "/standings?format=csv", "/history"};
    for (size_t page = 0; page < PZ_COUNT(pages); page++) {
        const char *said[2];
        for (size_t i = 0; i < 2; i++) {
            const char *watch_id = string_at(contests[i], "watch_id");
            said[i] = transcript_of(get(formatted("/contests/%s%s", watch_id, pages[page])));
        }
        assert_string_equal(said[0], said[1]);
    }
    for (size_t i = 0; i < 2; i++) {
        act(header_of(contests[i], "Location"), "close", "{}");
    }
    assert_twins_differ(twins);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(mazes_that_differ_in_fog_give_the_same_bytes_until_they_are_won),
        server_test(entrants_mazes_give_the_same_bytes_until_the_close_even_if_won),
    };
    routes_build(&routes, &full_catalog);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
