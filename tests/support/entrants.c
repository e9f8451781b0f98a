/* Creating, entering and playing contests in tests. */
#include "tests/support/entrants.h"

#include <string.h>

const char *id_in(const char *path) {
    return strrchr(path, '/') + 1;
}

contest create_contest(const char *body) {
    const answer *created = post("/contests", body);
    assert_status(created, 201);
    return (contest){header_of(created, "Location"),
                     formatted("/contests/%s", string_at(created, "watch_id")),
                     string_at(created, "code")};
}

contest create_challenge(const char *fields) {
    const char *game = create("/mines", "{'layout':['.*.*.*.*.']}");
    win_after(game, 0);
    return create_contest(formatted("{'from':'%s'%s}", id_in(game), fields));
}

const answer *ask_to_enter(contest held, const char *name) {
    return post("/contests/join",
                formatted("{'code':'%s','name':'%s','player':'the secret of %s.!'}", held.code,
                          name, name));
}

const char *enter(contest held, const char *name) {
    const answer *joined = ask_to_enter(held, name);
    assert_status(joined, 201);
    return header_of(joined, "Location");
}

const answer *click_at(const char *game, int col) {
    return act(game, "click", formatted("{'row':0,'col':%d}", col));
}

const answer *win_after(const char *game, int64_t milliseconds) {
    for (int col = 0; col < 8; col += 2) {
        assert_status(click_at(game, col), 200);
    }
    pass_time(milliseconds);
    const answer *won = click_at(game, 8);
    assert_member(won, "status", "'won'");
    return won;
}

const answer *lose(const char *game) {
    assert_status(click_at(game, 0), 200);
    const answer *lost = click_at(game, 1);
    assert_member(lost, "status", "'lost'");
    return lost;
}

const char *standings_of(contest held, const char *query) {
    const answer *page = look(held.page, formatted("standings%s", query));
    assert_status(page, 200);
    const char *line = "";
    for (int i = 0; i < cJSON_GetArraySize(member(page, "standings")); i++) {
        line = formatted("%s%s%s %s", line, i ? ", " : "",
                         string_at(page, formatted("standings.%d.name", i)),
                         string_at(page, formatted("standings.%d.status", i)));
    }
    return line;
}
