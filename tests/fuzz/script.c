/* Runs a script, and holds the API to the rules that span several requests. */
#include "tests/fuzz/script.h"

#include <string.h>

#include "api/base/ids.h"
#include "api/base/join_code.h"
#include "tests/fuzz/damage.h"
#include "tests/fuzz/rules.h"
#include "tests/support/players.h"
#include "tests/support/stream_client.h"

enum {
    MEMORY_LIMIT = 256 * 1024, /* so that a large puzzle is refused before it takes long */
    MAX_REQUESTS = 24,
    MAX_OPEN = 4,
    MAX_WAIT = 200000000, /* milliseconds; past a session's life */
};

typedef struct {
    pz_span rest;        /* of the script */
    const char *headers; /* for the next request */
    size_t request_count;
    const char *session; /* the latest one's path, or NULL */
    const char *id, *watch_id, *code;
    const char *shown; /* how the session looked, or NULL if it may have changed since */
    stream_client open[MAX_OPEN];
    size_t open_count;
    bool is_damaged; /* then any answer will do, so long as one comes and nothing leaks */
} run;

static const char *string_of(pz_span span) {
    return formatted("%.*s", (int)span.size, span.size ? span.data : "");
}

static void check_reply(const run *now, const answer *reply) {
    if (!now->is_damaged) {
        assert_well_formed(reply);
    }
}

/* The limit on memory is lifted meanwhile, so that the look does not depend on it. */
static const char *look_at_session(const run *now) {
    size_t limit = host.budget.limit;
    bool were_full = host.workers_are_full;
    run_tasks();
    host.budget.limit = SIZE_MAX;
    host.workers_are_full = false;
    const answer *reply = get(now->session);
    assert_well_formed(reply);
    const char *shown = reply->body;
    for (const player *who = players; who->path; who++) {
        if (who->view[0] && strstr(now->session, who->path) == now->session) {
            shown = formatted("%s%s", shown, look(now->session, who->view)->body);
        }
    }
    host.budget.limit = limit;
    host.workers_are_full = were_full;
    return reply->status == 404 ? "gone" : shown;
}

static void assert_unchanged(run *now) {
    if (now->session && !now->is_damaged) {
        const char *shown = look_at_session(now);
        if (now->shown) {
            assert_string_equal(shown, now->shown);
        }
        now->shown = shown;
    }
}

static void adopt_session(run *now, const char *path) {
    session_ticket pass;
    char watch_id[WATCH_ID_SIZE + 1];
    now->session = path;
    now->id = strrchr(path, '/') + 1;
    assert_true(ticket_read(pz_span_of(now->id), &pass));
    spell_watch_id(&pass.key, watch_id);
    now->watch_id = formatted("%s", watch_id);
    if (pass.who == VIEWER_CREATOR) {
        now->code = formatted("%s", join_code_of(&pass).text);
    }
}

static const char *replaced(const char *text, const char *mark, const char *filling) {
    const char *at = strstr(text, mark);
    return at ? formatted("%.*s%s%s", (int)(at - text), text, filling, at + strlen(mark)) : text;
}

static pz_span take_block(run *now) {
    size_t available = now->rest.size;
    pz_span block = {now->rest.data, 0};
    while (now->rest.size && !pz_span_is(pz_span_cut(&now->rest, '\n'), ".")) {
        block.size = available - now->rest.size;
    }
    return block;
}

static void begin(run *now, pending *request, pz_span line) {
    const char *method = string_of(pz_span_cut(&line, ' '));
    const char *target = string_of(pz_span_cut(&line, ' '));
    target = replaced(replaced(target, "{id}", now->id), "{watch_id}", now->watch_id);
    pz_span body = pz_span_is(line, "<<") ? take_block(now) : line;
    if (strstr(target, "/join")) {
        body = pz_span_of(replaced(string_of(body), "{code}", now->code));
    }
    begin_request(request, method, target, now->headers, body);
    now->headers = "";
    now->request_count++;
}

static void send_request(run *now, pz_span line) {
    bool only_reads = line.data[0] == 'G' || line.data[0] == 'H';
    if (!only_reads && !now->shown) {
        assert_unchanged(now);
    }
    stream_client reader = {0};
    begin(now, &reader.request, line);
    const answer *reply = hang_up(&reader);
    check_reply(now, reply);
    if (only_reads) {
        return;
    }
    if (reply->status >= 400) {
        assert_unchanged(now);
        return;
    }
    now->shown = NULL;
    if (reply->status == 201) {
        adopt_session(now, header_of(reply, "Location"));
    }
}

static void leave(run *now, pz_span argument) {
    while (now->open_count) {
        check_reply(now, hang_up(&now->open[--now->open_count]));
    }
}

static void read_streams(run *now, pz_span argument) {
    for (size_t i = 0; i < now->open_count; i++) {
        read_available(&now->open[i]);
    }
}

static void keep_open(run *now, pz_span line) {
    if (now->open_count < MAX_OPEN) {
        stream_client *reader = &now->open[now->open_count++];
        *reader = (stream_client){0};
        begin(now, &reader->request, line);
        now->shown = NULL;
    }
}

static void wait_for(run *now, pz_span argument) {
    int64_t milliseconds = 0;
    if (pz_span_to_integer(argument, &milliseconds) && milliseconds > 0) {
        run_tasks();
        pass_time(milliseconds < MAX_WAIT ? milliseconds : MAX_WAIT);
        api_expire(host.service);
        now->shown = NULL;
    }
}

static void restart_without_limit(void) {
    host.budget.limit = SIZE_MAX;
    restart_api();
    host.budget.limit = MEMORY_LIMIT;
}

static void assert_log_rebuilds_session(run *now) {
    leave(now, (pz_span){0});
    assert_unchanged(now);
    if (now->session) {
        restart_without_limit();
        assert_unchanged(now);
    }
}

/* Twice, so that the next request is the one that meets a session not yet rebuilt. */
static void restart(run *now, pz_span argument) {
    assert_log_rebuilds_session(now);
    restart_without_limit();
    now->request_count++;
}

static void damage(run *now, pz_span argument) {
    static const char *const views[] = {"", "?format=text", "?format=svg", "/history"};
    session_ticket pass;
    leave(now, argument);
    run_tasks();
    now->request_count++;
    if (!ticket_read(pz_span_of(now->id), &pass) || !damage_log(&pass.key, argument)) {
        return;
    }
    now->is_damaged = true;
    restart_without_limit();
    for (size_t i = 0; i < PZ_COUNT(views); i++) {
        get(formatted("%s%s", now->session, views[i]));
    }
}

static void toggle_workers(run *now, pz_span argument) {
    host.workers_are_full = !host.workers_are_full;
}

static const struct {
    const char *word;
    void (*perform)(run *now, pz_span argument);
} commands[] = {
    {"&", keep_open},     {"read", read_streams},   {"leave", leave},   {"wait", wait_for},
    {"restart", restart}, {"busy", toggle_workers}, {"damage", damage},
};

static void perform(run *now, pz_span line) {
    pz_span argument = line;
    pz_span word = pz_span_cut(&argument, ' ');
    for (size_t i = 0; i < PZ_COUNT(commands); i++) {
        if (pz_span_is(word, commands[i].word)) {
            commands[i].perform(now, argument);
            return;
        }
    }
    if (word.size && word.data[word.size - 1] == ':') {
        now->headers = formatted("%s%s\n", now->headers, string_of(line));
    } else if (word.size && word.data[0] >= 'A' && word.data[0] <= 'Z' && argument.size) {
        send_request(now, line);
    }
}

void run_script(pz_span script) {
    run now = {.rest = script, .headers = "", .id = "none", .watch_id = "none", .code = "none"};
    start_server(NULL);
    host.budget.limit = MEMORY_LIMIT;
    while (now.rest.size && now.request_count < MAX_REQUESTS) {
        perform(&now, pz_span_cut(&now.rest, '\n'));
    }
    assert_log_rebuilds_session(&now);
    stop_server(NULL); /* which asserts that nothing has leaked */
}
