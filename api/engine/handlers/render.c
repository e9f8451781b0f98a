/* What the engine puts round a kind's own output. */
#include "api/engine/handlers/render.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "api/base/join_code.h"
#include "api/engine/sessions/describe.h"
#include "api/http/headers.h"

/* It has no writer: the engine writes it, with the kind's `describe`. */
const format session_json_format = {"json", MEDIA_JSON};

bool version_matches(exchange *job) {
    return conditions_hold(&job->request, present_version(job), &job->etag, &job->fault);
}

bool needs_content(exchange *job, uint64_t version) {
    if (!conditions_hold(&job->request, version, &job->etag, &job->fault)) {
        return false;
    }
    entity_tag_set(&job->etag, version);
    if (is_cached_by_client(&job->request, version)) {
        job->reply.status = 304;
        job->reply.is_length_unknown = true;
        return false;
    }
    return true;
}

void add_location(exchange *job) {
    snprintf(job->location, sizeof job->location, "/%s/%s", kind_of(job)->name, job->ticket.id);
    add_header(&job->reply, "Location", job->location);
}

bool format_allows(exchange *job, const void *state) {
    return !job->format->check || job->format->check(state, &job->fault);
}

size_t render_work(const exchange *job, const void *state) {
    if (job->format != &session_json_format) {
        return kind_of(job)->size(state);
    }
    return describe_work(kind_of(job), state, job->args.omitted);
}

static bool was_written(exchange *job) {
    return !job->out.failed || refuse_for_memory(&job->fault);
}

bool render_query(exchange *job, const void *state) {
    bool is_json = strcmp(job->format->media_type, MEDIA_JSON) == 0;
    call request = call_for(job, state);
    pz_text_add(&job->out, is_json ? "{" : "");
    if (!format_allows(job, state) || !job->format->write(&request, &job->out)) {
        return false;
    }
    pz_text_add(&job->out, is_json ? "}\n" : "");
    return was_written(job);
}

static void write_json(exchange *job, const snapshot *shown, const reply_extras *added) {
    pz_text *out = &job->out;
    pz_text_reserve(out, LARGE_BUFFER_SIZE - 1); /* so a usual reply never moves as it grows */
    json_begin_object(out, NULL);
    describe_secrets(kind_of(job), &job->ticket, shows_code(kind_of(job), shown->state), out);
    describe_session(kind_of(job), &job->ticket.key, shown,
                     (session_view){job->ticket.who, job->args.omitted}, out);
    if (added) {
        json_raw(out, NULL, pz_text_span(&added->members));
        json_raw(out, NULL, pz_text_span(&added->large));
    }
    pz_text_add(out, "}\n");
}

static void write_footer(exchange *job, const snapshot *shown, const reply_extras *added) {
    char watch_id[WATCH_ID_SIZE + 1];
    spell_watch_id(&job->ticket.key, watch_id);
    if (added) {
        pz_text_add_span(&job->out, pz_text_span(&added->note));
    }
    if (job->ticket.who == VIEWER_CREATOR && shows_code(kind_of(job), shown->state)) {
        pz_text_printf(&job->out, "code to join: %s\n", join_code_of(&job->ticket).text);
    }
    pz_text_printf(&job->out, "/%s/%s  version %" PRIu64 "\n", kind_of(job)->name,
                   job->ticket.id[0] ? job->ticket.id : watch_id,
                   shown_version(kind_of(job), shown));
}

bool render_session(exchange *job, const snapshot *shown, const reply_extras *added) {
    entity_tag_set(&job->etag, shown_version(kind_of(job), shown));
    if (job->format == &session_json_format) {
        write_json(job, shown, added);
    } else if (!render_query(job, shown->state)) {
        return false;
    } else if (strcmp(job->format->name, "text") == 0) {
        write_footer(job, shown, added);
    }
    return was_written(job);
}

static next write_held_session(exchange *job) {
    render_session(job, &job->session->cache.now, &job->change.extras);
    return done();
}

next answer_with_session(exchange *job) {
    return after_work(render_work(job, job->session->cache.now.state), write_held_session);
}
