/* Nothing hidden shows. Twin games of minesweeper, which differ only in cells that are not open,
 * get the same requests and must give the same bytes. */
#include <string.h>

#include "api/engine/route_table.h"
#include "api/kinds/catalog.h"
#include "api/kinds/mines/kind.h"
#include "core/base/rng.h"
#include "tests/support/players.h"
#include "tests/support/stream_client.h"
#include "tests/support/transcript.h"

/* In a layout, column WALL is all mines. The twins agree to the left of it, and no number there
 * says anything of the right. */
enum { SIDE = 8, WALL = 4, GAMES = 16, CONTESTS = 6, TURNS = 12 };

static route_table routes;

typedef struct {
    const char *id, *watch_id;
} game;

typedef struct {
    game twins[2];
    pz_rng rng;
} pair;

static game start_game(const char *body, const char **transcript) {
    const answer *reply = post("/mines", body);
    assert_status(reply, 201);
    *transcript = transcript_of(reply);
    return (game){string_at(reply, "id"), string_at(reply, "watch_id")};
}

static pair start_pair(uint64_t seed, const char *first, const char *second) {
    const char *said[2];
    pair games = {{start_game(first, &said[0]), start_game(second, &said[1])},
                  pz_rng_from_number(seed)};
    assert_string_equal(said[0], said[1]);
    return games;
}

static const char *random_layout(uint64_t left_seed, uint64_t right_seed) {
    pz_rng left = pz_rng_from_number(left_seed);
    pz_rng right = pz_rng_from_number(right_seed);
    const char *rows = "";
    for (size_t row = 0; row < SIDE; row++) {
        char cells[SIDE + 1] = "....*...";
        cells[pz_rng_below(&left, WALL)] = pz_rng_below(&left, 3) == 0 ? '*' : '.';
        cells[WALL + 1 + pz_rng_below(&right, SIDE - WALL - 1)] = '*';
        rows = formatted("%s%s'%s'", rows, row ? "," : "", cells);
    }
    return formatted("{'layout':[%s]}", rows);
}

typedef struct {
    const char *method, *rest, *headers, *body;
    bool as_watcher;
} request;

static void assert_keeps_id(const answer *reply, const game *one) {
    assert_lacks(reply->headers, one->id);
    assert_null(memmem(reply->body, reply->size, one->id, strlen(one->id)));
}

static const answer *send_to(const game *one, request asked) {
    const char *target =
        formatted("/mines/%s%s", asked.as_watcher ? one->watch_id : one->id, asked.rest);
    const answer *reply =
        ask_briefly(asked.method, target, asked.headers, pz_span_of(quoted(asked.body)));
    if (asked.as_watcher) {
        assert_keeps_id(reply, one);
    }
    return reply;
}

static const answer *assert_same_answer(const pair *games, request asked) {
    const answer *reply = send_to(&games->twins[0], asked);
    assert_string_equal(transcript_of(reply), transcript_of(send_to(&games->twins[1], asked)));
    return reply;
}

static bool is_below_a_game(const route *row) {
    return row->kind == &mines_kind && strchr(row->pattern, '}');
}

static const char *rest_of(const route *row, const format *form) {
    return formatted("%s?format=%s", strchr(row->pattern, '}') + 1, form->name);
}

static void compare_reads(const pair *games, const char *rest, uint32_t version) {
    const char *options[] = {"", "&brief=true", "&limit=2", formatted("&version=%u", version)};
    for (size_t i = 0; i < 2 * PZ_COUNT(options); i++) {
        const char *target = formatted("%s%s", rest, options[i / 2]);
        assert_same_answer(games, (request){"GET", target, NULL, "", .as_watcher = i % 2});
    }
}

static void compare_refusals(const pair *games, const char *rest, const char *body) {
    const request refused[] = {
        {"POST", rest, NULL, body, .as_watcher = true},
        {"POST", rest, NULL, "{'row':99,'col':99}"},
        {"POST", rest, NULL, "{"},
        {"POST", rest, "If-Match: \"999\"\n", body},
        {"PUT", rest, NULL, body},
    };
    for (size_t i = 0; i < PZ_COUNT(refused); i++) {
        assert_in_range(assert_same_answer(games, refused[i])->status, 400, 422);
    }
}

static const char *random_moves(pz_rng *rng, uint32_t bound) {
    static const char *const actions[] = {"click", "mark", "mark", "chord"};
    const char *list = "";
    for (int i = 0; i < 3; i++) {
        uint32_t cell = pz_rng_below(rng, bound * bound);
        list = formatted("%s%s{'action':'%s','row':%u,'col':%u}", list, i ? "," : "",
                         ONE_OF(rng, actions), cell / bound, cell % bound);
    }
    return formatted("[%s]", list);
}

/* Gives each required field, so a row and a column, a number below `bound`. */
static const char *random_body(pz_rng *rng, const route *row, uint32_t bound) {
    const char *members = "";
    for (const field *each = row->fields; each && each->name; each++) {
        if (each->parts) {
            members = formatted("'%s':%s", each->name, random_moves(rng, bound));
        } else if (each->required) {
            members = formatted("%s%s'%s':%u", members, members[0] ? "," : "", each->name,
                                pz_rng_below(rng, bound));
        }
    }
    return formatted("{%s}", members);
}

static void compare_all_that_changes_nothing(pair *games) {
    const answer *present = assert_same_answer(games, (request){"GET", "", NULL, ""});
    uint32_t past = pz_rng_below(&games->rng, (uint32_t)number_at(present, "version") + 1);
    for (const route *row = routes.rows; row < routes.rows + routes.count; row++) {
        for (const format *const *form = row->formats; is_below_a_game(row) && *form; form++) {
            if (row->action) {
                compare_refusals(games, rest_of(row, *form), random_body(&games->rng, row, SIDE));
            } else {
                compare_reads(games, rest_of(row, *form), past);
            }
        }
    }
}

static request random_action(pz_rng *rng) {
    const route *row = NULL;
    do {
        row = &routes.rows[pz_rng_below(rng, (uint32_t)routes.count)];
    } while (!is_below_a_game(row) || !row->action);
    uint32_t count = 1;
    while (row->formats[count]) {
        count++;
    }
    const char *rest = rest_of(row, row->formats[pz_rng_below(rng, count)]);
    bool opens_nothing = strcmp(row->action->name, "mark") == 0;
    const char *key = formatted("Idempotency-Key: %u\n", pz_rng_below(rng, UINT32_MAX));
    return (request){"POST", rest, key, random_body(rng, row, opens_nothing ? SIDE : WALL)};
}

/* A loss shows the mines by right, and so does a solver that opens a cell beyond the wall. */
static bool has_earned_a_difference(const game *one, request asked) {
    const answer *reply = get(formatted("/mines/%s", one->id));
    bool chose_its_own_cell = strcmp(asked.body, "{}") == 0;
    for (size_t row = 0; chose_its_own_cell && row < SIDE; row++) {
        if (strpbrk(string_at(reply, formatted("board.%zu", row)) + WALL, "B12345678")) {
            return true;
        }
    }
    return strcmp(string_at(reply, "status"), "lost") == 0;
}

/* False once the games may differ. */
static bool compare_action(pair *games, request asked) {
    const answer *first = send_to(&games->twins[0], asked);
    const answer *second = send_to(&games->twins[1], asked);
    if (has_earned_a_difference(&games->twins[0], asked) ||
        has_earned_a_difference(&games->twins[1], asked)) {
        return false;
    }
    assert_string_equal(transcript_of(first), transcript_of(second));
    if (first->status == 200) {
        assert_same_answer(games,
                           asked); /* a repeat, which is answered from its idempotency record */
    }
    return true;
}

static void games_that_differ_in_hidden_cells_give_the_same_bytes(void **state) {
    size_t turns = 0;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        const char *layouts[] = {random_layout(seed, seed + 100), random_layout(seed, seed + 200)};
        assert_string_not_equal(layouts[0], layouts[1]);
        pair games = start_pair(seed, layouts[0], layouts[1]);
        for (int turn = 0; turn < TURNS && compare_action(&games, random_action(&games.rng));
             turn++, turns++) {
            pass_time(pz_rng_below(&games.rng, 3000));
            compare_all_that_changes_nothing(&games);
        }
        forget_answers();
    }
    assert_true(turns > GAMES * TURNS / 4);
}

static const char *seeded_game(int seed) {
    return formatted("{'rows':8,'cols':8,'mines':30,'first_click':'safe','seed':%d}", seed);
}

static const char *board_after_first_click(int seed) {
    return rows_at(act(create("/mines", seeded_game(seed)), "click", "{'row':3,'col':3}"), "board");
}

/* The player listens too, since subscribers share what is written for them. */
static void compare_what_subscribers_hear(const pair *games, request asked) {
    uint32_t version =
        (uint32_t)number_at(send_to(games->twins, (request){"GET", "", NULL, ""}), "version");
    const char *rests[] = {"/events", "/events?brief=true", formatted("?wait_after=%u", version)};
    const char *heard[2] = {"", ""};
    for (size_t twin = 0; twin < 2; twin++) {
        const game *one = &games->twins[twin];
        stream_client readers[2 * PZ_COUNT(rests)] = {0};
        for (size_t i = 0; i < PZ_COUNT(readers); i++) {
            const char *target =
                formatted("/mines/%s%s", i % 2 ? one->watch_id : one->id, rests[i / 2]);
            begin_request(&readers[i].request, "GET", target, NULL, pz_span_of(""));
            read_available(&readers[i]);
        }
        const answer *done = send_to(one, asked);
        assert_status(done, 200);
        heard[twin] = transcript_of(done);
        for (size_t i = 0; i < PZ_COUNT(readers); i++) {
            const answer *reply = hang_up(&readers[i]);
            assert_contains(reply->body, formatted("\"version\":%u,", version + 1));
            if (i % 2) {
                assert_keeps_id(reply, one);
            }
            heard[twin] = formatted("%s%s", heard[twin], transcript_of(reply));
        }
        assert_keeps_id(get("/metrics"), one);
    }
    assert_string_equal(heard[0], heard[1]);
}

static void a_seed_does_not_show_before_the_end(void **state) {
    int twin = 1;
    while (strcmp(board_after_first_click(0), board_after_first_click(twin)) != 0) {
        twin++;
    }
    pair games = start_pair(0, seeded_game(0), seeded_game(twin));
    compare_all_that_changes_nothing(&games);
    static const request actions[] = {
        {"POST", "/click", NULL, "{'row':3,'col':3}"},
        {"POST", "/mark", NULL, "{'row':2,'col':3}"},
        {"POST", "/pause", NULL, ""},
        {"POST", "/resume", NULL, ""},
        {"POST", "/undo", NULL, ""},
        {"POST", "/undo", NULL, ""},
    };
    for (size_t i = 0; i < PZ_COUNT(actions); i++) {
        compare_what_subscribers_hear(&games, actions[i]);
        compare_all_that_changes_nothing(&games);
    }
}

/* Contests */

typedef struct {
    pair games; /* an entrant's in each */
    game contests[2];
} contest_pair;

/* Loses a game by clicking `first` and then each cell in turn, and challenges others to it. */
static const answer *challenge(const char *body, const char *first, const char *mode) {
    const char *source = create("/mines", body);
    const answer *reply = act(source, "click", first);
    for (int cell = 0; strcmp(string_at(reply, "status"), "playing") == 0; cell++) {
        reply = act(source, "click", formatted("row=%d&col=%d", cell / SIDE, cell % SIDE));
    }
    reply = post("/contests", formatted("{'from':'%s','mode':'%s'}", string_at(reply, "id"), mode));
    assert_status(reply, 201);
    return reply;
}

static contest_pair enter_pair(uint64_t seed, const char *const bodies[2], const char *first) {
    bool is_race = seed % 2;
    contest_pair both = {.games.rng = pz_rng_from_number(seed)};
    const char *said[2];
    for (size_t twin = 0; twin < 2; twin++) {
        const answer *contest = challenge(bodies[twin], first, is_race ? "race" : "anytime");
        both.contests[twin] = (game){string_at(contest, "id"), string_at(contest, "watch_id")};
        const char *join = formatted("{'code':'%s'}", string_at(contest, "code"));
        const answer *reply = post("/contests/join", join);
        assert_status(reply, 201);
        said[twin] = transcript_of(reply);
        both.games.twins[twin] = (game){string_at(reply, "id"), string_at(reply, "watch_id")};
        assert_status(post("/contests/join", join), 201); /* who keeps a race from closing */
        if (is_race) {
            assert_status(post(formatted("/contests/%s/start", both.contests[twin].id), ""), 200);
        }
    }
    assert_string_equal(said[0], said[1]);
    return both;
}

static const char *public_page(const game *contest, const char *rest) {
    const char *target = formatted("/contests/%s%s", contest->watch_id, rest);
    return transcript_of(ask_briefly("GET", target, NULL, pz_span_of("")));
}

static void compare_contests(contest_pair *both) {
    compare_all_that_changes_nothing(&both->games);
    for (const route *row = routes.rows; row < routes.rows + routes.count; row++) {
        bool is_page = row->kind && row->kind->hosts_contests && strcmp(row->method, "GET") == 0;
        for (const format *const *form = row->formats; is_page && *form; form++) {
            assert_string_equal(public_page(&both->contests[0], rest_of(row, *form)),
                                public_page(&both->contests[1], rest_of(row, *form)));
        }
    }
    const char *said[2];
    for (size_t twin = 0; twin < 2; twin++) {
        const answer *reply = post("/contests", formatted("from=%s", both->games.twins[twin].id));
        assert_member(reply, "code", "'hidden'");
        said[twin] = transcript_of(reply);
    }
    assert_string_equal(said[0], said[1]);
}

/* The entrant's stream is open meanwhile, and the action is repeated. Gives its status. */
static int compare_entrants_action(contest_pair *both, request asked) {
    const char *heard[2];
    const answer *reply = NULL;
    for (size_t twin = 0; twin < 2; twin++) {
        const game *one = &both->games.twins[twin];
        stream_client reader = {0};
        begin_request(&reader.request, "GET", formatted("/mines/%s/events", one->id), NULL,
                      pz_span_of(""));
        read_available(&reader);
        reply = send_to(one, asked);
        heard[twin] = formatted("%s%s", transcript_of(reply), transcript_of(hang_up(&reader)));
    }
    assert_string_equal(heard[0], heard[1]);
    if (asked.headers) {
        assert_same_answer(&both->games, asked);
    }
    return reply->status;
}

/* The close shows that the twins did differ. */
static void assert_close_tells_them_apart(const contest_pair *both, const char *member_name) {
    const char *shown[2];
    for (size_t twin = 0; twin < 2; twin++) {
        assert_status(post(formatted("/contests/%s/close", both->contests[twin].id), ""), 200);
        const answer *reply = get(formatted("/mines/%s", both->games.twins[twin].watch_id));
        assert_member(reply, "status", "'lost'");
        shown[twin] = (strcmp(member_name, "board") == 0 ? rows_at : string_at)(reply, member_name);
    }
    assert_string_not_equal(shown[0], shown[1]);
}

static void a_contest_hides_its_mines_even_after_a_loss(void **state) {
    /* Flags beyond the wall, which are right in one twin or the other, and then a click on it. */
    static const request losing = {
        "POST", "/moves", NULL,
        "{'moves':[{'action':'mark','row':0,'col':5,'mark':'flag'},"
        "{'action':'mark','row':1,'col':6,'mark':'flag'},"
        "{'action':'mark','row':2,'col':7,'mark':'question'},"
        "{'action':'mark','row':7,'col':4,'mark':'none'},{'action':'click','row':7,'col':4}]}"};
    for (uint64_t seed = 0; seed < CONTESTS; seed++) {
        const char *layouts[] = {random_layout(seed, seed + 100), random_layout(seed, seed + 200)};
        const char *first = formatted("row=0&col=%d", layouts[0][strlen("{'layout':['")] == '*');
        contest_pair both = enter_pair(seed, layouts, first);
        compare_contests(&both);
        pass_time(4000);
        assert_int_equal(compare_entrants_action(&both, (request){"POST", "/click", NULL, first}),
                         200);
        for (int turn = 0; turn < TURNS; turn++) {
            compare_entrants_action(&both, random_action(&both.games.rng));
            pass_time(pz_rng_below(&both.games.rng, 3000));
        }
        compare_contests(&both);
        compare_entrants_action(&both, losing);
        compare_contests(&both);
        assert_close_tells_them_apart(&both, "board");
        forget_answers();
    }
}

/* What a player sees after the first click, and whether the corner then loses. */
static const char *seeded_outcome(int seed) {
    const char *path = create("/mines", seeded_game(seed));
    const char *board = rows_at(act(path, "click", "row=3&col=3"), "board");
    return formatted("%s %s", board, string_at(act(path, "click", "row=0&col=0"), "status"));
}

static void a_contest_hides_its_seed_even_after_a_loss(void **state) {
    int seeds[2] = {0};
    while (!strstr(seeded_outcome(seeds[0]), "lost")) {
        seeds[0]++;
    }
    const char *outcome = seeded_outcome(seeds[0]);
    for (seeds[1] = seeds[0] + 1; strcmp(seeded_outcome(seeds[1]), outcome) != 0;) {
        seeds[1]++;
    }
    const char *bodies[] = {seeded_game(seeds[0]), seeded_game(seeds[1])};
    contest_pair both = enter_pair(0, bodies, "row=3&col=3");
    static const char *const clicks[] = {"row=3&col=3", "row=0&col=0"};
    for (size_t i = 0; i < PZ_COUNT(clicks); i++) {
        assert_int_equal(
            compare_entrants_action(&both, (request){"POST", "/click", NULL, clicks[i]}), 200);
        compare_contests(&both);
    }
    assert_close_tells_them_apart(&both, "seed");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(games_that_differ_in_hidden_cells_give_the_same_bytes),
        server_test(a_seed_does_not_show_before_the_end),
        server_test(a_contest_hides_its_mines_even_after_a_loss),
        server_test(a_contest_hides_its_seed_even_after_a_loss),
    };
    routes_build(&routes, &full_catalog);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
