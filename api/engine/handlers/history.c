/* GET /KIND/{id}/history: the public side of the log. */
#include "api/engine/handlers/handlers.h"
#include "api/engine/handlers/render.h"
#include "api/engine/open.h"
#include "api/engine/sessions/release.h"
#include "api/engine/sessions/replay.h"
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

static step begin_list, read_starts, read_whole_entry, estimate_work, write_entries, end_list;

next handle_history(exchange *job) {
    (void)job;
    return with_log(begin_list);
}

/* It lists no entry that is newer than the ETag. */
static next begin_list(exchange *job) {
    release_session(job);
    if (!needs_content(job, job->first_version + job->log_version)) {
        return done();
    }
    const history_args *args = args_of(job);
    uint64_t first = args->after.given ? (uint64_t)args->after.integer + 1 : 0;
    first = first > job->first_version ? first - job->first_version : 0;
    uint64_t end = first + (uint64_t)args->limit.integer;
    job->history = (history_state){first, end <= job->log_version ? end : job->log_version + 1};
    json_begin_object(&job->out, NULL);
    json_begin_array(&job->out, "entries");
    return then(read_starts);
}

/* Payloads can be large and the history shows none, so only the start of each entry is read, unless
 * the kind needs the payload to name the author. */
static next read_starts(exchange *job) {
    const history_state *own = &job->history;
    if (own->next >= own->end) {
        return then(end_list);
    }
    next reading = after_reading(job, own->next, own->end - own->next, estimate_work);
    job->store_call.most_bytes = LOG_PAGE_SIZE;
    job->store_call.cut_at = kind_of(job)->author ? 0 : ENTRY_START_SIZE;
    return reading;
}

static next read_whole_entry(exchange *job) {
    return after_reading(job, job->history.next, 1, estimate_work);
}

static next estimate_work(exchange *job) {
    if (job->records.size == 0) {
        return then(end_list); /* a shared store has lost its latest writes */
    }
    return after_work(job->out.size + job->records.size, write_entries);
}

static void write_entry(const kind *session_kind, uint64_t version, const log_entry *entry,
                        pz_text *out) {
    json_begin_object(out, NULL);
    json_integer(out, "version", (int64_t)version);
    json_time(out, "at", entry->at);
    if (entry->type == ENTRY_CREATE || entry->type == ENTRY_UNDO) {
        json_string(out, "action", entry->type == ENTRY_CREATE ? "create" : "undo");
    } else {
        json_span(out, "action", entry->name);
    }
    bool has_author =
        session_kind->author && entry->type != ENTRY_CREATE && entry->type != ENTRY_UNDO;
    json_string(out, "by",
                has_author ? session_kind->author(entry->name, (decoder){entry->payload}) : NULL);
    json_begin_object(out, "arguments");
    json_raw(out, NULL, entry->arguments);
    json_end_object(out);
    json_end_object(out);
}

static next write_entries(exchange *job) {
    for (decoder in = {pz_text_span(&job->records)}; in.rest.size; job->history.next++) {
        log_entry entry;
        pz_span record = take_span(&in);
        bool is_cut = job->store_call.cut_at && record.size == job->store_call.cut_at;
        log_result result =
            is_cut ? entry_decode_start(record, &entry) : entry_decode(record, &entry);
        if (!log_succeeded(job, result)) {
            return done();
        }
        if (is_cut && !entry.arguments.data) {
            return then(read_whole_entry);
        }
        write_entry(kind_of(job), job->first_version + job->history.next, &entry, &job->out);
    }
    return then(read_starts);
}

static next end_list(exchange *job) {
    const history_state *own = &job->history;
    json_end_array(&job->out);
    if (own->next == own->end && own->end <= job->log_version) {
        json_integer(&job->out, "next", (int64_t)(job->first_version + own->end) - 1);
    } else {
        json_null(&job->out, "next");
    }
    pz_text_add(&job->out, "}\n");
    pz_text_free(&job->records);
    return done();
}
