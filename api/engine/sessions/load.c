/* Finds the session that a request names, and brings its state up to date with the log. */
#include "api/engine/events/subscription.h"
#include "api/engine/log/replay.h"

#define WHOLE_LOG UINT64_MAX

/* More changes at once than a stream's backlog holds would make even a fast reader skip some. */
enum { NEWS_AT_ONCE = MAX_BACKLOG_FRAMES / 2 };

static void check_loaded(exchange *job) {
    session *held = job->place.held;
    if (held->now.expires_at <= job->service->setup.now()) {
        session_end(&job->service->sessions, held);
    }
    if (held->owner != job->match.found->owner) {
        refuse_missing(job);
        finish(job);
    } else {
        job->with_state(job);
    }
}

static step catch_up;

/* A stream that looks for news cannot send meanwhile, so it stops to send what it has so far. */
static void catch_up_further(exchange *job) {
    if (job->ear && job->ear->is_checking && listener_news(&job->ear->member) == NEWS_FRAME) {
        audience_doubt(job->place.held->listeners);
        check_loaded(job);
    } else {
        catch_up(job);
    }
}

/* Rebuilding, from the start of the log */

static pz_status fill_cache(session *held, const log_index *index, const log_entry *last) {
    pz_allocator *memory = &held->memory.allocator;
    pz_status status = replay(index, index->count - 1, last, memory, &held->now.state);
    size_t first = index->count > REMEMBERED_CHANGES ? index->count - REMEMBERED_CHANGES : 0;
    for (size_t version = first; version < index->count && status == PZ_OK; version++) {
        status = key_list_add(&held->keys, memory, version, log_entry_at(index, version).receipt);
    }
    if (status != PZ_OK) {
        session_drop_cache(held);
    }
    return status;
}

/* The cached state has come to that version. */
static void arrive_at(exchange *job, uint64_t version, const log_entry *entry) {
    snapshot *now = &job->place.held->now;
    bool is_news = now->version != version || now->tag != entry->tag;
    *now = (snapshot){now->state, version, entry->at, job->storing.expires_at, entry->tag};
    if (is_news) {
        announce_change(job);
    }
}

static void rebuild(exchange *job) {
    session *held = job->place.held;
    log_index index;
    pz_status status = log_index_build(job->memory, pz_text_span(&job->records), &index);
    if (status == PZ_OK) {
        log_entry last = log_entry_at(&index, index.count - 1);
        session_begin(&job->service->sessions, held, index.owner);
        held->log_size = index.size;
        held->memory.use = USE_TEMPORARY; /* it had this much before, so this is no growth */
        status = held->owner == index.owner ? fill_cache(held, &index, &last) : PZ_INVALID;
        held->memory.use = USE_GROWTH;
        if (status == PZ_OK) {
            arrive_at(job, index.count - 1, &last);
        }
    }
    log_index_free(&index);
    pz_text_free(&job->records);
    if (!replay_succeeded(job, status)) {
        finish(job);
    } else if (job->storing.most != WHOLE_LOG || is_shared(job->service)) {
        /* Other servers went on during the replay. A change built on its result would be refused,
         * which costs another replay, for as long as they are busy. */
        catch_up_further(job);
    } else {
        check_loaded(job);
    }
}

static void after_reading(exchange *job) {
    if (store_succeeded(job)) {
        proceed(job, SIZE_MAX, rebuild); /* even a short log can describe a large state */
    } else {
        finish(job);
    }
}

static void read_start(exchange *job) {
    read_log(job, 0, job->storing.most, after_reading);
}

/* Listeners must hear of each change, so for them it stops at `version` and catches up. */
static void start_over(exchange *job, uint64_t version) {
    session *held = job->place.held;
    session_drop_cache(held);
    job->storing.most =
        version != WHOLE_LOG && session_has_listeners(held) ? version + 1 : WHOLE_LOG;
    proceed(job, held->log_size, read_start);
}

/* Catching up, with what other servers have appended */

static pz_status take_in(exchange *job, const log_entry *entry) {
    session *held = job->place.held;
    pz_allocator *memory = &held->memory.allocator;
    held->memory.use = USE_TEMPORARY; /* it is stored, so it cannot be refused */
    pz_status status = entry_apply(held->owner, entry, false, memory, &held->now.state);
    if (status == PZ_OK) {
        status = key_list_add(&held->keys, memory, held->now.version + 1, entry->receipt);
    }
    held->memory.use = USE_GROWTH;
    return status;
}

static void apply_news(exchange *job) {
    session *held = job->place.held;
    uint64_t count = 0;
    for (decoder in = {pz_text_span(&job->records)}; in.rest.size; count++) {
        pz_span record = take_span(&in);
        log_entry entry;
        bool is_whole = entry_decode(record, &entry) && entry.type != ENTRY_CREATE;
        if (is_whole && entry.type == ENTRY_UNDO) {
            start_over(job, held->now.version + 1);
            return;
        }
        if (!replay_succeeded(job, is_whole ? take_in(job, &entry) : PZ_INVALID)) {
            session_drop_cache(held);
            finish(job);
            return;
        }
        held->log_size += record.size;
        arrive_at(job, held->now.version + 1, &entry);
    }
    pz_text_free(&job->records);
    (count == job->storing.most ? catch_up_further : check_loaded)(job);
}

static void after_asking(exchange *job) {
    if (job->stored == STORE_CONFLICT) {
        start_over(job, WHOLE_LOG); /* the store has lost what we knew, and it has the last word */
    } else if (!store_succeeded(job)) {
        finish(job);
    } else {
        job->place.held->now.expires_at = job->storing.expires_at;
        proceed(job, job->records.size ? SIZE_MAX : 0, apply_news);
    }
}

static void catch_up(exchange *job) {
    const snapshot *now = &job->place.held->now;
    uint64_t most = session_has_listeners(job->place.held) ? NEWS_AT_ONCE : WHOLE_LOG;
    pz_text_clear(&job->records);
    job->storing = (store_call){
        .version = now->version + 1, .follows = now->tag, .most = most, .records = &job->records};
    call_store(job, job->service->setup.logs->read, after_asking);
}

static void load(exchange *job) {
    session *held = job->place.held;
    if (held->listeners) {
        audience_reassure(held->listeners); /* first, so that a hint from now on counts */
    }
    if (!held->now.state) {
        start_over(job, held->now.version);
    } else if (is_shared(job->service)) {
        catch_up(job);
    } else {
        check_loaded(job);
    }
}

void with_session(exchange *job, step *next) {
    job->with_state = next;
    hold_session(job, load);
}

size_t replay_work(const session *held) {
    /* At worst, each entry touches the whole state. */
    return held->log_size + (held->now.version + 1) * held->owner->size(held->now.state);
}
