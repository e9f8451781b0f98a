/* GET /KIND/{id}/history: the public side of the log. */
#include "api/engine/handlers/handlers.h"
#include "api/engine/handlers/render.h"
#include "api/engine/sessions/load.h"
#include "api/engine/sessions/release.h"
#include "api/engine/store_errors.h"

typedef struct {
    value limit, after;
} history_args;

const field history_fields[] = {PAGE_FIELDS(history_args), {0}};

/* It has no writer, since it is made from the log and not from the state. */
const format history_formats[] = {{"json", MEDIA_JSON}, {0}};

static const history_args *args_of(const exchange *job) {
    return (const history_args *)job->args.values;
}

static uint64_t first_version(const exchange *job) {
    const value *previous = &args_of(job)->after;
    return previous->given ? (uint64_t)previous->integer + 1 : 0;
}

static step check_conditions, read_page, estimate_work, write_page;

next handle_history(exchange *job) {
    (void)job;
    return with_session(check_conditions);
}

static next check_conditions(exchange *job) {
    size_t work = job->session->log_size;
    job->history.last_version = job->session->now.version;
    release_session(job);
    return needs_content(job, job->history.last_version) ? after_work(work, read_page) : done();
}

/* One record more than the page tells whether another page follows. It reads none that is newer
 * than the ETag. */
static next read_page(exchange *job) {
    uint64_t first = first_version(job);
    uint64_t last = job->history.last_version;
    uint64_t left = first <= last ? last + 1 - first : 0;
    uint64_t wanted = (uint64_t)args_of(job)->limit.integer + 1;
    return after_reading(job, first, wanted < left ? wanted : left, estimate_work);
}

static next estimate_work(exchange *job) {
    return after_work(job->records.size, write_page);
}

static void write_entry(pz_text *out, uint64_t version, const log_entry *entry) {
    json_begin_object(out, NULL);
    json_integer(out, "version", (int64_t)version);
    json_time(out, "at", entry->at);
    if (entry->type == ENTRY_CREATE || entry->type == ENTRY_UNDO) {
        json_string(out, "action", entry->type == ENTRY_CREATE ? "create" : "undo");
    } else {
        json_span(out, "action", entry->name);
    }
    json_begin_object(out, "arguments");
    json_raw(out, NULL, entry->arguments);
    json_end_object(out);
    json_end_object(out);
}

static next write_page(exchange *job) {
    pz_text *out = &job->out;
    decoder in = {pz_text_span(&job->records)};
    uint64_t version = first_version(job);
    uint64_t end = version + (uint64_t)args_of(job)->limit.integer;
    json_begin_object(out, NULL);
    json_begin_array(out, "entries");
    for (; in.rest.size && version < end; version++) {
        log_entry entry;
        if (!log_succeeded(job, entry_decode(take_span(&in), &entry))) {
            return done();
        }
        write_entry(out, version, &entry);
    }
    json_end_array(out);
    if (in.rest.size) {
        json_integer(out, "next", (int64_t)version - 1);
    } else {
        json_null(out, "next");
    }
    pz_text_add(out, "}\n");
    pz_text_free(&job->records);
    return done();
}
