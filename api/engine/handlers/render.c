/* What the engine puts round a kind's own output. */
#include "api/engine/handlers/render.h"

#include <inttypes.h>
#include <string.h>

#include "api/engine/handlers/handlers.h"
#include "api/http/conditions.h"

/* It has no writer: the engine writes it, with the kind's `describe`. */
const format session_json_format = {"json", MEDIA_JSON};

bool format_allows(exchange *job, const void *state) {
    return !job->form->check || job->form->check(state, &job->fault);
}

size_t json_work(const kind *owner, const void *state, bool brief) {
    return brief ? 0 : (owner->json_size ? owner->json_size : owner->size)(state);
}

size_t render_work(const exchange *job, const void *state) {
    const kind *owner = job->match.found->owner;
    if (job->form != &session_json_format) {
        return owner->size(state);
    }
    return json_work(owner, state, job->args.brief.truth);
}

static bool was_written(exchange *job) {
    return !job->out.failed || refuse_for_memory(&job->fault);
}

bool render_query(exchange *job, const void *state) {
    bool is_json = strcmp(job->form->media_type, MEDIA_JSON) == 0;
    call request = call_for(job, state);
    pz_text_add(&job->out, is_json ? "{" : "");
    if (!format_allows(job, state) || !job->form->write(&request, &job->out)) {
        return false;
    }
    pz_text_add(&job->out, is_json ? "}\n" : "");
    return was_written(job);
}

static void write_id(pz_text *out, const char *name, const char *id, size_t size) {
    char *room = json_plain_string(out, name, size);
    if (room) {
        memcpy(room, id, size);
    }
}

void render_members(const kind *owner, const session_key *key, const snapshot *shown, bool brief,
                    pz_text *out) {
    char watch_id[WATCH_ID_SIZE + 1];
    spell_watch_id(key, watch_id);
    write_id(out, "watch_id", watch_id, WATCH_ID_SIZE);
    json_integer(out, "version", (int64_t)shown->version);
    json_time(out, "updated_at", shown->updated_at);
    if (shown->expires_at == NEVER) {
        json_null(out, "expires_at");
    } else {
        json_time(out, "expires_at", shown->expires_at);
    }
    owner->describe(shown->state, brief, out);
}

static void write_json(exchange *job, const snapshot *shown) {
    pz_text *out = &job->out;
    pz_text_reserve(out, LARGE_POCKET_SIZE - 1); /* so a usual reply never moves as it grows */
    json_begin_object(out, NULL);
    if (job->pass.id[0]) {
        write_id(out, "id", job->pass.id, ID_SIZE);
    } else {
        json_null(out, "id");
    }
    render_members(job->match.found->owner, &job->pass.key, shown, job->args.brief.truth, out);
    json_raw(out, NULL, pz_text_span(&job->change.members));
    json_raw(out, NULL, pz_text_span(&job->change.large));
    pz_text_add(out, "}\n");
}

static void write_footer(exchange *job, const snapshot *shown) {
    char watch_id[WATCH_ID_SIZE + 1];
    spell_watch_id(&job->pass.key, watch_id);
    pz_text_add_span(&job->out, pz_text_span(&job->change.note));
    pz_text_printf(&job->out, "/%s/%s  version %" PRIu64 "\n", job->match.found->owner->name,
                   job->pass.id[0] ? job->pass.id : watch_id, shown->version);
}

bool render_session(exchange *job, const snapshot *shown) {
    tag_reply(job, shown->version);
    if (job->form == &session_json_format) {
        write_json(job, shown);
    } else if (!render_query(job, shown->state)) {
        return false;
    } else if (strcmp(job->form->name, "text") == 0) {
        write_footer(job, shown);
    }
    return was_written(job);
}

static void render_present(exchange *job) {
    render_session(job, &job->place.held->now);
    finish(job);
}

void show_present(exchange *job) {
    proceed(job, render_work(job, job->place.held->now.state), render_present);
}
