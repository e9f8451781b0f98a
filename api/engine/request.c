/* The one way in: a request is matched to its route, its body gathered and its fields read. */
#include <inttypes.h>
#include <string.h>

#include "api/engine/buffers/exchange_cache.h"
#include "api/engine/contests/crossing.h"
#include "api/engine/driver.h"
#include "api/engine/events/subscription.h"
#include "api/engine/key_check.h"
#include "api/engine/sessions/own_change.h"
#include "api/http/input/negotiate.h"

const char *const request_header_names[HEADER_COUNT] = {
    [HEADER_ACCEPT] = "Accept",
    [HEADER_ORIGIN] = "Origin",
    [HEADER_REQUEST_HEADERS] = "Access-Control-Request-Headers",
    [HEADER_AUTHORIZATION] = "Authorization",
    [HEADER_IF_MATCH] = "If-Match",
    [HEADER_IF_NONE_MATCH] = "If-None-Match",
    [HEADER_IDEMPOTENCY_KEY] = "Idempotency-Key",
    [HEADER_CONTENT_TYPE] = "Content-Type",
};

typedef void buffer_action(pz_text *buffer, inline_buffers *small);

static void for_each_buffer(exchange *job, buffer_action *act) {
    pz_text *buffers[] = {
        &job->body,
        &job->records,
        &job->inverse,
        &job->out,
        &job->change.head,
        &job->change.arguments,
        &job->change.idempotency,
        &job->change.payload,
        &job->change.extras.members,
        &job->change.extras.large,
        &job->change.extras.note,
    };
    for (size_t i = 0; i < PZ_COUNT(buffers); i++) {
        act(buffers[i], &job->buffers);
    }
}

static void start_buffer(pz_text *buffer, inline_buffers *small) {
    buffer->memory = &small->allocator;
}

static void free_buffer(pz_text *buffer, inline_buffers *small) {
    if (buffer->data && !inline_buffers_hold(small, buffer->data)) {
        pz_free(buffer->memory, buffer->data);
    }
}

/* Nearly every move writes a little to each of these. */
static void lend_buffers(exchange *job) {
    inline_buffers_lend(&job->buffers, &job->body);
    inline_buffers_lend(&job->buffers, &job->inverse);
    inline_buffers_lend(&job->buffers, &job->change.head);
    inline_buffers_lend(&job->buffers, &job->change.arguments);
    inline_buffers_lend(&job->buffers, &job->change.payload);
    inline_buffers_lend(&job->buffers, &job->change.extras.large);
}

static bool is_preflight(const exchange *job) {
    return strcmp(job->request.method, "OPTIONS") == 0;
}

/* A request through a forward proxy starts with the scheme and the host. */
static const char *path_of(const char *target) {
    const char *scheme_end = target[0] == '/' ? NULL : strstr(target, "://");
    const char *path = scheme_end ? strchr(scheme_end + 3, '/') : NULL;
    return path ? path : target;
}

static void find_route(exchange *job) {
    job->query_string = pz_span_of(path_of(job->request.target));
    pz_span path = pz_span_cut(&job->query_string, '?');
    routes_match(&job->service->routes, job->request.method, path, &job->match, &job->fault);
    job->kind = job->match.route ? job->match.route->kind : NULL;
    job->round = NO_ROUND;
    const query *asked = job->match.route ? job->match.route->query : NULL;
    if (asked && asked->ignores_query_string) {
        job->query_string.size = 0;
    }
    if (is_preflight(job)) {
        /* A preflight succeeds on any path, or the browser would hide the real request's 404 from
         * the page. */
        job->fault.code = PROBLEM_NONE;
    }
}

/* A busy loop reads many requests before it handles any, which leaves time for this. */
static void prefetch_session(exchange *job, table_level level) {
    if (!job->names_session) {
        return;
    }
    table_prefetch(&job->service->sessions.cached, &job->ticket.key, level);
    table *stored = job->service->setup.logs->index;
    if (stored) {
        table_prefetch(stored, &job->ticket.key, level);
    }
}

exchange *exchange_open(api *service, const http_request *request, client *peer) {
    pz_allocator *memory = &service->temporary.allocator;
    exchange *job = exchange_allocate(service, peer);
    if (!job) {
        return NULL;
    }
    job->driver.waiter.home = peer->home;
    job->memory = memory;
    job->arena.memory = memory;
    job->request = *request;
    job->reply.status = 200;
    inline_buffers_init(&job->buffers, memory);
    for_each_buffer(job, start_buffer);
    pz_allocator *small = &job->buffers.allocator;
    reply_buffer_init(&job->out_buffer, &job->out, small, &service->replies);
    reply_buffer_init(&job->extras_buffer, &job->change.extras.large, small, &service->replies);
    lend_buffers(job);
    find_route(job);
    job->names_session =
        job->kind && job->match.parameter.size && ticket_read(job->match.parameter, &job->ticket);
    prefetch_session(job, TABLE_SHARD);
    if (job->match.route && looks_at_key(job->match.route)) {
        check_key(job);
    }
    return job;
}

void exchange_close(exchange *job) {
    unsubscribe(job);
    free_own_change(job);
    free_crossing(job);
    for_each_buffer(job, free_buffer);
    arena_free(&job->arena);
    exchange_recycle(job);
}

static bool body_fits(exchange *job, uint64_t size) {
    const route *row = job->match.route;
    size_t most = row && row->max_body ? row->max_body : DEFAULT_MAX_BODY;
    size_t allowed = job->service->setup.max_body;
    if (job->is_by_app_key && size > MAX_APP_KEY_BODY) {
        return refuse(&job->fault, PROBLEM_FORBIDDEN, NULL,
                      "an app key sends at most %d bytes; a larger body needs an API key",
                      MAX_APP_KEY_BODY);
    }
    if (size <= most && size <= allowed) {
        return true;
    }
    return refuse(&job->fault, PROBLEM_TOO_LARGE, NULL,
                  "the body has at least %" PRIu64 " bytes, but this %s at most %zu", size,
                  most < allowed ? "route takes" : "server's --max-body allows",
                  most < allowed ? most : allowed);
}

bool exchange_expect(exchange *job, uint64_t size) {
    if (job->fault.code || !body_fits(job, size)) {
        return false;
    }
    return size == 0 || budget_allows(job->service->setup.memory, USE_TEMPORARY, size) ||
           refuse_for_memory(&job->fault);
}

bool exchange_receive(exchange *job, pz_span bytes) {
    if (!job->fault.code && body_fits(job, job->body.size + bytes.size)) {
        if (job->body.size == 0) {
            prefetch_session(job, TABLE_BUCKET);
        }
        pz_text_add_span(&job->body, bytes);
        if (!job->body.failed) {
            return true;
        }
        refuse_for_memory(&job->fault);
    }
    pz_text_free(&job->body);
    return false;
}

void exchange_refuse(exchange *job, const problem *fault) {
    job->fault = *fault;
}

static bool pick_format(exchange *job) {
    const format *const *formats = job->match.route->formats;
    if (formats[0]) {
        job->format =
            negotiate(formats, &job->args.format, job->request.headers[HEADER_ACCEPT], &job->fault);
    }
    return !job->fault.code;
}

static next read_arguments(exchange *job) {
    const route *row = job->match.route;
    bool is_valid = arguments_read(row, job->query_string, pz_text_span(&job->body), &job->arena,
                                   &job->args, &job->fault) &&
                    pick_format(job);
    if (!row->readers) {
        pz_text_free(&job->body);
    }
    return is_valid ? then(row->handler) : done();
}

static bool check_permission(exchange *job) {
    const route *row = job->match.route;
    if (!row->kind || !job->match.parameter.size) {
        return true;
    }
    if (!job->names_session || (job->ticket.who == VIEWER_GUEST && !row->kind->seats)) {
        return refuse(&job->fault, PROBLEM_NOT_FOUND, NULL,
                      "that is no session id; use the id or watch_id that POST /%s answered with",
                      row->kind->name);
    }
    if (job->ticket.who == VIEWER_WATCHER && strcmp(row->method, "GET") != 0) {
        return refuse(&job->fault, PROBLEM_READ_ONLY, NULL,
                      "a watch_id can only read; changing a session takes its id");
    }
    return job->ticket.who != VIEWER_GUEST || !row->is_creators_only ||
           refuse(&job->fault, PROBLEM_FORBIDDEN, NULL, "only the session's creator may do that");
}

static next begin_request(exchange *job) {
    if (is_preflight(job)) {
        job->reply.status = 204;
        return done();
    }
    prefetch_session(job, TABLE_NODE);
    bool may_go_on = check_permission(job) && (!job->is_by_app_key || app_key_is_within_rate(job));
    return may_go_on ? after_work(job->body.size, read_arguments) : done();
}

void exchange_start(exchange *job) {
    drive(job, then(begin_request));
}

route_name exchange_route(const exchange *job) {
    const route *row = job->match.route;
    return api_route(job->service, row ? (size_t)(row - job->service->routes.rows) : SIZE_MAX);
}
