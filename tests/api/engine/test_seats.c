/* Seats, join codes and deadlines, shown on the smallest two-player game: the players take turns to
 * hit a ball, and one who waits for ten seconds has lost. */
#include <ctype.h>
#include <string.h>

#include "api/base/join_code.h"
#include "api/kind.h"
#include "tests/support/flaky_store.h"
#include "tests/support/stream_client.h"

/* The game */

enum { PATIENCE = 10000 };

typedef struct {
    pz_allocator *memory;
    seats seats;
    int64_t last_hit_at;
    int hits;
    bool is_over;
} rally;

static decision decide_seats(const call *request, proposal *out) {
    put_seats(out->payload, request->seats);
    return CHANGED;
}

static pz_status apply_seats(void *state, change *entry) {
    rally *game = state;
    game->seats = take_seats(&entry->payload);
    game->last_hit_at = entry->at;
    return entry->payload.failed ? PZ_INVALID : PZ_OK;
}

static pz_status start(pz_allocator *memory, change *entry, void **state) {
    rally *game = pz_allocate(memory, 1, sizeof *game);
    if (!game) {
        return PZ_NO_MEMORY;
    }
    game->memory = memory;
    *state = game;
    return apply_seats(game, entry);
}

static void destroy(void *state) {
    pz_free(((rally *)state)->memory, state);
}

static decision decide_hit(const call *request, proposal *out) {
    const rally *game = request->state;
    if (game->is_over || request->who != (game->hits % 2 ? VIEWER_GUEST : VIEWER_CREATOR)) {
        return refuse(request->fault, game->is_over ? PROBLEM_GAME_OVER : PROBLEM_NOT_YOUR_TURN,
                      NULL, "no");
    }
    put_unsigned(out->payload, request->who);
    return CHANGED;
}

static pz_status apply_hit(void *state, change *entry) {
    rally *game = state;
    game->hits++;
    game->last_hit_at = entry->at;
    return PZ_OK;
}

static pz_status apply_end(void *state, change *entry) {
    ((rally *)state)->is_over = true;
    return PZ_OK;
}

static const action actions[] = {
    {"timeout", .apply = apply_end, .caller = BY_ENGINE},
    {"join", NULL, decide_seats, apply_seats, .not_a_move = true, .caller = BY_JOINING},
    {"hit", NULL, decide_hit, apply_hit},
    {"end", .apply = apply_end, .caller = BY_CREATOR},
    {0},
};

static void describe(const void *state, session_view shown, pz_text *out) {
    json_integer(out, "viewer", shown.who);
    json_bool(out, "over", ((const rally *)state)->is_over);
}

static size_t size_of(const void *state) {
    return 1;
}

static const seats *seats_of(const void *state) {
    return &((const rally *)state)->seats;
}

static const char *author(pz_span action_name, decoder payload) {
    return !pz_span_is(action_name, "hit")              ? NULL
           : take_unsigned(&payload, 2) == VIEWER_GUEST ? "guest"
                                                        : "creator";
}

static deadline next_deadline(const void *state) {
    const rally *game = state;
    return (deadline){game->seats.has_guest && !game->is_over ? actions : NULL,
                      game->last_hit_at + PATIENCE};
}

static const kind rallies = {.name = "rallies",
                             .create = {"create", NULL, decide_seats},
                             .start = start,
                             .destroy = destroy,
                             .actions = actions,
                             .describe = describe,
                             .size = size_of,
                             .seats = seats_of,
                             .author = author,
                             .next_deadline = next_deadline};

/* The tests */

#define PLAYER "0123456789abcdef"

static int start_rallies(void **state) {
    static const kind *const kinds[] = {&rallies, NULL};
    static const query *const no_routes[] = {NULL};
    static const catalog offered = {kinds, no_routes};
    start_flaky_server(true);
    host.setup.catalog = &offered;
    restart_api();
    return 0;
}

static const answer *join(const char *code, const char *more) {
    return post("/rallies/join", formatted("code=%s%s", code, more));
}

typedef struct {
    const char *creator, *code, *guest, *watcher;
} table;

static table new_game(void) {
    table game = {create("/rallies", "")};
    game.code = string_at(get(game.creator), "code");
    game.watcher = formatted("/rallies/%s", string_at(get(game.creator), "watch_id"));
    return game;
}

static table joined_game(void) {
    table game = new_game();
    const answer *joined = join(game.code, "&player=" PLAYER);
    assert_status(joined, 201);
    game.guest = header_of(joined, "Location");
    return game;
}

static void open_stream(stream_client *stream, const char *session) {
    begin_request(&stream->request, "GET", formatted("%s/events", session), NULL, pz_span_of(""));
    read_available(stream);
}

static void a_code_is_read_as_people_type_it(void **state) {
    table game = new_game();
    const char *code = game.code;
    assert_int_equal(strlen(code), 8);
    assert_problem(join("22222222", ""), 404, "not_found", "code", "has that code");
    assert_problem(join("hello", ""), 404, "not_found", "code", "has that code");
    assert_problem(join(code, "&player=short"), 422, "invalid", "player", "16 to 256");
    assert_problem(join(code, "&name=a%0Ab"), 422, "invalid", "name", "U+000A");
    assert_problem(join(code, formatted("&name=%041d", 0)), 422, "invalid", "name", "at most 40");
    const char *typed = formatted("%c%.3s-%.2s+%s", tolower(code[0]), code + 1, code + 4, code + 6);
    assert_member(join(typed, ""), "viewer", "2");
    assert_problem(join(code, ""), 409, "full", NULL, "already joined");
}

static void the_same_player_gets_the_same_id_however_late(void **state) {
    table game = joined_game();
    for (int day = 0; day < 10; day++) {
        assert_status(act(game.creator, "end", ""), 200);
        pass_time(host.setup.session_ttl - 1);
        api_expire(host.service);
        if (day % 3 == 0) {
            restart_api();
        }
        const answer *again = join(game.code, "&player=" PLAYER);
        assert_status(again, 200);
        assert_string_equal(header_of(again, "Location"), game.guest);
    }
    assert_problem(join(game.code, "&player=another-" PLAYER), 409, "full", NULL, "joined");
    assert_status(ask("DELETE", game.creator, NULL, pz_span_of("")), 204);
    assert_problem(join(game.code, "&player=" PLAYER), 404, "not_found", "code", "has that code");
}

static void a_deadline_renews_the_code_as_any_change_does(void **state) {
    host.setup.session_ttl = PATIENCE + 2;
    restart_api();
    table game = new_game();
    pass_time(PATIENCE);
    assert_status(join(game.code, "&player=" PLAYER), 201);
    for (int i = 0; i < 2; i++) {
        pass_time(PATIENCE);
        api_expire(host.service);
        assert_member(get(game.creator), "over", "true");
    }
    assert_status(join(game.code, "&player=" PLAYER), 200);
}

static void the_code_of_an_expired_session_is_unknown(void **state) {
    table game = new_game();
    pass_time(host.setup.session_ttl);
    assert_problem(join(game.code, ""), 404, "not_found", "code", "has that code");
}

static void a_watch_id_cannot_tell_whether_a_code_is_in_use(void **state) {
    join_code code;
    assert_true(join_code_read(pz_span_of(new_game().code), &code));
    session_key key = join_code_key("rallies", &code);
    char watch_id[WATCH_ID_SIZE + 1];
    spell_watch_id(&key, watch_id);
    const char *unknown = get(formatted("/rallies/w%026d", 0))->body;
    const char *routes[] = {"", "/history", "/events", "?version=0"};
    for (size_t i = 0; i < PZ_COUNT(routes); i++) {
        assert_string_equal(get(formatted("/rallies/%s%s", watch_id, routes[i]))->body, unknown);
    }
}

static void no_one_learns_an_id_or_a_code_that_is_not_theirs(void **state) {
    table game = new_game();
    stream_client streams[3] = {0};
    open_stream(&streams[0], game.watcher);
    open_stream(&streams[1], game.creator);
    assert_member(get(game.watcher), "code", "null");
    const char *guest = header_of(join(game.code, "&player=" PLAYER), "Location");
    open_stream(&streams[2], guest);
    act(game.creator, "hit", "");
    const char *paths[] = {game.watcher, game.creator, guest};
    for (size_t who = 0; who < PZ_COUNT(paths); who++) {
        const char *events = hang_up(&streams[who])->body;
        assert_contains(events, formatted("data: %s", get(paths[who])->body));
        assert_contains(events, formatted("\"viewer\":%zu", who));
        const char *seen = formatted("%s%s%s", events, look(paths[who], "?version=0")->body,
                                     look(paths[who], "history")->body);
        assert_int_equal(strstr(seen, game.code) != NULL, who == VIEWER_CREATOR);
        assert_int_equal(strstr(seen, strrchr(game.creator, '/') + 1) != NULL,
                         who == VIEWER_CREATOR);
        assert_int_equal(strstr(seen, strrchr(guest, '/') + 1) != NULL, who == VIEWER_GUEST);
        assert_lacks(seen, PLAYER);
    }
    for (uint64_t version = 0; version < 3; version++) {
        pz_span record = stored_record(game.creator, version);
        assert_null(memmem(record.data, record.size, PLAYER, strlen(PLAYER)));
        assert_null(memmem(record.data, record.size, game.code, strlen(game.code)));
    }
}

static void a_seat_does_only_what_it_may(void **state) {
    table game = joined_game();
    assert_problem(act(game.guest, "end", ""), 403, "forbidden", NULL, "creator");
    assert_status(ask("DELETE", game.guest, NULL, pz_span_of("")), 403);
    assert_status(act(game.creator, "timeout", ""), 404);
    const char *forged = formatted("/rallies/s%s%026d", strrchr(game.watcher, '/') + 2, 0);
    assert_status(get(forged), 404);
    assert_status(look(forged, "history"), 404);
    assert_status(act(forged, "hit", ""), 404);
}

static void idempotency_keys_belong_to_a_seat(void **state) {
    table game = joined_game();
    for (int i = 0; i < 4; i++) {
        const char *target = formatted("%s/hit", i % 2 ? game.guest : game.creator);
        assert_status(ask("POST", target, "Idempotency-Key: 1\n", pz_span_of("")), 200);
    }
    const answer *history = look(game.watcher, "history");
    assert_int_equal(cJSON_GetArraySize(member(history, "entries")), 4);
    assert_member(history, "entries.1.by", "null");
    assert_member(history, "entries.3.by", "'guest'");
}

static void a_deadline_is_a_change_dated_at_its_time(void **state) {
    table game = joined_game();
    pass_time(PATIENCE - 1);
    assert_status(act(game.creator, "hit", ""), 200);
    assert_string_equal(string_at(get(game.guest), "updated_at"), "2023-11-14T22:13:29.999Z");
    pass_time(5 * PATIENCE);
    restart_api();
    assert_problem(act(game.guest, "hit", ""), 409, "game_over", NULL, "no");
    const answer *history = look(game.watcher, "history");
    assert_member(history, "entries.3.action", "'timeout'");
    assert_member(history, "entries.3.at", "'2023-11-14T22:13:39.999Z'");
}

static void streams_and_long_polls_wake_for_a_deadline(void **state) {
    const char *waits[] = {"/events", "?wait_after=1"};
    for (size_t i = 0; i < PZ_COUNT(waits); i++) {
        table game = joined_game();
        stream_client reader = {0};
        begin_request(&reader.request, "GET", formatted("%s%s", game.guest, waits[i]), NULL,
                      pz_span_of(""));
        read_available(&reader);
        pass_time(PATIENCE);
        size_t calls = flaky.calls;
        tick(&reader.request);
        assert_true(flaky.calls > calls && reader.request.is_answered);
        assert_contains(hang_up(&reader)->body, "\"over\":true");
    }
}

static table raced;

static void on_another_server(const char *method, const char *target, const char *body) {
    api *present = host.service;
    host.service = api_create(&host.setup);
    assert_in_range(ask(method, target, NULL, pz_span_of(body))->status, 200, 201);
    api_destroy(host.service);
    host.service = present;
}

static void join_first(void) {
    on_another_server("POST", "/rallies/join", formatted("code=%s", raced.code));
}

static void read_first(void) {
    on_another_server("GET", raced.watcher, "");
}

static void two_servers_give_a_seat_once_and_meet_a_deadline_once(void **state) {
    raced = new_game();
    flaky.before_append = join_first;
    const answer *late = join(raced.code, "");
    assert_problem(late, 409, "full", NULL, "joined");
    assert_null(header_of(late, "Location"));
    pass_time(PATIENCE);
    flaky.before_append = read_first;
    assert_member(get(raced.creator), "version", "2");
    assert_null(flaky.before_append);
}

#define rally_test(test) cmocka_unit_test_setup_teardown(test, start_rallies, stop_server)

int main(void) {
    const struct CMUnitTest tests[] = {
        rally_test(a_code_is_read_as_people_type_it),
        rally_test(the_same_player_gets_the_same_id_however_late),
        rally_test(a_deadline_renews_the_code_as_any_change_does),
        rally_test(the_code_of_an_expired_session_is_unknown),
        rally_test(a_watch_id_cannot_tell_whether_a_code_is_in_use),
        rally_test(no_one_learns_an_id_or_a_code_that_is_not_theirs),
        rally_test(a_seat_does_only_what_it_may),
        rally_test(idempotency_keys_belong_to_a_seat),
        rally_test(a_deadline_is_a_change_dated_at_its_time),
        rally_test(streams_and_long_polls_wake_for_a_deadline),
        rally_test(two_servers_give_a_seat_once_and_meet_a_deadline_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
