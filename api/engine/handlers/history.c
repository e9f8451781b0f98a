/* GET /KIND/{id}/history: the public side of the log. */
#include "api/engine/handlers/handlers.h"
#include "api/http/conditions.h"

typedef struct {
    value limit, after;
} history_args;

const field history_fields[] = {PAGE_FIELDS(history_args), {0}};

/* It has no writer, since it is made from the log and not from the state. */
const format history_format = {"json", MEDIA_JSON};

static const history_args *args_of(const exchange *job) {
    return (const history_args *)job->args.values;
}

static uint64_t first_version(const exchange *job) {
    const value *after = &args_of(job)->after;
    return after->given ? (uint64_t)after->integer + 1 : 0;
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

static void write_page(exchange *job) {
    pz_text *out = &job->out;
    decoder in = {pz_text_span(&job->records)};
    uint64_t version = first_version(job);
    uint64_t end = version + (uint64_t)args_of(job)->limit.integer;
    json_begin_object(out, NULL);
    json_begin_array(out, "entries");
    for (; in.rest.size && version < end; version++) {
        log_entry entry;
        if (!entry_decode(take_span(&in), &entry)) {
            replay_succeeded(job, PZ_INVALID);
            break;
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
    finish(job);
}

static void after_reading(exchange *job) {
    if (store_succeeded(job)) {
        proceed(job, job->records.size, write_page);
    } else {
        finish(job);
    }
}

/* One record more than the page tells whether another page follows. It reads none that is newer
 * than the ETag. */
static void read_page(exchange *job) {
    uint64_t first = first_version(job);
    uint64_t left = first <= job->past.version ? job->past.version + 1 - first : 0;
    uint64_t wanted = (uint64_t)args_of(job)->limit.integer + 1;
    read_log(job, first, wanted < left ? wanted : left, after_reading);
}

static void leave_session(exchange *job) {
    size_t work = job->place.held->log_size;
    job->past.version = job->place.held->now.version;
    release_session(job);
    if (needs_content(job, job->past.version)) {
        proceed(job, work, read_page);
    } else {
        finish(job);
    }
}

void handle_history(exchange *job) {
    with_session(job, leave_session);
}
