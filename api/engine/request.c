/* The one way in: a request is matched to its route, its body gathered and its fields read. */
#include "api/engine/exchange.h"

#include <inttypes.h>
#include <string.h>

#include "api/engine/events/subscription.h"
#include "api/engine/exchange_cache.h"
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

static const char out_of_memory_body[] =
    "{\"title\":\"Unavailable\",\"status\":503,\"detail\":\"the server is out of memory "
    "(--max-memory); try again later\",\"code\":\"unavailable\",\"field\":null}\n";

const http_reply out_of_memory_reply = {
    .status = 503,
    .header_count = 2,
    .headers = {{"Content-Type", "application/problem+json"}, {"Retry-After", "1"}},
    .body = {out_of_memory_body, sizeof out_of_memory_body - 1},
};

typedef void buffer_action(pz_text *buffer, pz_allocator *memory);

static void for_each_buffer(exchange *job, buffer_action *act) {
    pz_text *buffers[] = {
        &job->body,           &job->records,      &job->out,
        &job->change.head,    &job->change.note,  &job->change.arguments,
        &job->change.members, &job->change.large, &job->change.payload,
        &job->change.receipt,
    };
    for (size_t i = 0; i < PZ_COUNT(buffers); i++) {
        act(buffers[i], &job->buffers.allocator);
    }
}

static void start_buffer(pz_text *buffer, pz_allocator *memory) {
    buffer->memory = memory;
}

static void free_buffer(pz_text *buffer, pz_allocator *memory) {
    pz_free(memory, buffer->data);
}

static bool is_preflight(const exchange *job) {
    return strcmp(job->asked.method, "OPTIONS") == 0;
}

/* A request through a forward proxy starts with the scheme and the host. */
static const char *path_of(const char *target) {
    const char *scheme_end = target[0] == '/' ? NULL : strstr(target, "://");
    const char *path = scheme_end ? strchr(scheme_end + 3, '/') : NULL;
    return path ? path : target;
}

static void find_route(exchange *job) {
    job->query_string = pz_span_of(path_of(job->asked.target));
    pz_span path = pz_span_cut(&job->query_string, '?');
    routes_match(&job->service->routes, job->asked.method, path, &job->match, &job->fault);
    if (is_preflight(job)) {
        /* It passes on any path, or a page could not read the 404 that follows. */
        job->fault.code = PROBLEM_NONE;
    }
}

/* Before the body, so that a stranger cannot make the server hold one. */
static void check_key(exchange *job) {
    const key_ring *keys = job->service->setup.keys;
    if (keys && job->match.found && job->match.found->needs_key) {
        key_ring_admits(keys, job->asked.headers[HEADER_AUTHORIZATION], &job->fault);
    }
}

exchange *exchange_open(api *service, const http_request *asked, client *peer) {
    pz_allocator *memory = &service->passing.allocator;
    exchange *job = spare_take(service, peer);
    if (!job) {
        return NULL;
    }
    job->place.home = peer->home;
    job->memory = memory;
    job->pool.memory = memory;
    job->asked = *asked;
    job->reply.status = 200;
    pockets_init(&job->buffers, memory);
    for_each_buffer(job, start_buffer);
    find_route(job);
    check_key(job);
    return job;
}

void exchange_close(exchange *job) {
    stop_listening(job);
    for_each_buffer(job, free_buffer);
    arena_free(&job->pool);
    spare_leave(job);
}

static bool body_fits(exchange *job, uint64_t size) {
    const route *row = job->match.found;
    size_t most = row && row->max_body ? row->max_body : DEFAULT_MAX_BODY;
    size_t allowed = job->service->setup.max_body;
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
    const format *const *formats = job->match.found->formats;
    if (formats[0]) {
        job->form =
            negotiate(formats, &job->args.format, job->asked.headers[HEADER_ACCEPT], &job->fault);
    }
    return !job->fault.code;
}

static void read_arguments(exchange *job) {
    const route *row = job->match.found;
    bool is_valid = arguments_read(row, job->query_string, pz_text_span(&job->body), &job->pool,
                                   &job->args, &job->fault) &&
                    pick_format(job);
    if (!row->readers) {
        pz_text_free(&job->body);
    }
    (is_valid ? row->handle : finish)(job);
}

static bool refuse_unknown_id(exchange *job) {
    return refuse(&job->fault, PROBLEM_NOT_FOUND, NULL,
                  "that is no session id; use the id or watch_id that POST /%s answered with",
                  job->match.found->owner->name);
}

static bool check_permission(exchange *job) {
    const route *row = job->match.found;
    if (!row->owner || !job->match.parameter.size) {
        return true;
    }
    if (!ticket_read(job->match.parameter, &job->pass)) {
        return refuse_unknown_id(job);
    }
    return job->pass.id[0] || strcmp(row->method, "GET") == 0 ||
           refuse(&job->fault, PROBLEM_READ_ONLY, NULL,
                  "a watch_id can only read; changing a session takes its id");
}

void exchange_start(exchange *job) {
    if (!job->fault.code && is_preflight(job)) {
        job->reply.status = 204;
        finish(job);
    } else if (job->fault.code || !check_permission(job)) {
        finish(job);
    } else {
        proceed(job, job->body.size, read_arguments);
    }
}

const http_reply *exchange_reply(const exchange *job) {
    return &job->reply;
}

route_name exchange_route(const exchange *job) {
    const route *row = job->match.found;
    return api_route(job->service, row ? (size_t)(row - job->service->routes.rows) : MAX_ROUTES);
}

call call_for(exchange *job, const void *state) {
    return (call){.state = state,
                  .args = job->args.values,
                  .form = job->form,
                  .scratch = job->memory,
                  .fault = &job->fault,
                  .name = job->match.parameter};
}
