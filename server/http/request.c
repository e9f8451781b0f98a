/* Carries one request from libmicrohttpd to the API, if the server's own limits let it. */
#include "server/http/request.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "core/base/prefetch.h"
#include "server/http/connection.h"
#include "server/http/reply.h"
#include "server/threads/clock.h"

/* Closing a socket with unread data resets it, and the client may lose our refusal. So a refused
 * body is read to its end, if that is no more than this. */
enum { MAX_DISCARDED = 16 * 1024 * 1024 };

/* Of the library's struct and the headers that it allocates next. */
enum { USUAL_RESPONSE_SIZE = 640 };

typedef struct {
    http_request asked;
    connection *source;
    bool is_forwarded; /* by a trusted proxy */
    const char *length;
    bool lengths_differ, is_chunked, has_other_coding, expects_continue, lacks_memory;
} request_head;

void *on_request_line(void *context, const char *target, struct MHD_Connection *handle) {
    (void)context;
    connection *self =
        MHD_get_connection_info(handle, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    if (self) {
        /* Only this callback sees the target before the library decodes %2F and cuts at %00. */
        pz_text_clear(&self->target);
        pz_text_add(&self->target, target ? target : "");
        self->started_at = connection_enter(self, PHASE_HEADERS);
    }
    return self;
}

/* Several lines of one name mean their values with commas between (RFC 9110, 5.3). */
static void keep_header(request_head *head, size_t which, const char *text) {
    const char **kept = &head->asked.headers[which];
    if (!*kept) {
        *kept = text;
        return;
    }
    pz_text *joined = &head->source->joined[which];
    head->source->has_joined = true;
    if (joined->size == 0) {
        pz_text_add(joined, *kept);
    }
    pz_text_add(joined, ", ");
    pz_text_add(joined, text);
    head->lacks_memory |= joined->failed;
    *kept = joined->failed ? text : joined->data;
}

/* Each header is compared with a dozen names, and the first letter rules out nearly all. */
static bool is_named(const char *name, const char *wanted) {
    return (name[0] | ' ') == (wanted[0] | ' ') && strcasecmp(name, wanted) == 0;
}

static void keep_if_wanted(request_head *head, const char *name, const char *text) {
    for (size_t i = 0; i < HEADER_COUNT; i++) {
        if (is_named(name, request_header_names[i])) {
            keep_header(head, i, text);
            return;
        }
    }
}

static enum MHD_Result note_header(void *context, enum MHD_ValueKind header_kind, const char *name,
                                   const char *text) {
    (void)header_kind;
    request_head *head = context;
    if (is_named(name, "Content-Length")) {
        head->lengths_differ |= head->length && strcmp(head->length, text) != 0;
        head->length = text;
    } else if (is_named(name, "Transfer-Encoding")) {
        head->has_other_coding |= head->is_chunked || strcasecmp(text, "chunked") != 0;
        head->is_chunked = true;
    } else if (is_named(name, "Expect")) {
        head->expects_continue = true;
    } else if (head->is_forwarded && is_named(name, "X-Forwarded-For")) {
        connection *self = head->source;
        follow_forwarded(self->set->setup->proxies, &self->remote, pz_span_of(text),
                         &self->summary.client);
    } else {
        keep_if_wanted(head, name, text);
    }
    return MHD_YES;
}

/* The library lets these pass, but a proxy might see the body end elsewhere than we do. */
static bool check_framing(const request_head *head, int64_t *length, problem *fault) {
    if (head->lengths_differ || head->has_other_coding || (head->length && head->is_chunked)) {
        return refuse(fault, PROBLEM_MALFORMED, NULL,
                      "the size of the body is unclear; send one Content-Length, or else "
                      "Transfer-Encoding: chunked");
    }
    return !head->length ||
           (pz_span_to_integer(pz_span_of(head->length), length) && *length >= 0) ||
           refuse(fault, PROBLEM_MALFORMED, NULL, "Content-Length must be a number of bytes");
}

static const char *known_method(const char *method) {
    static const char *const methods[] = {"POST",    "GET", "DELETE", "HEAD",
                                          "OPTIONS", "PUT", "PATCH"};
    for (size_t i = 0; i < PZ_COUNT(methods); i++) {
        if (strcmp(method, methods[i]) == 0) {
            return methods[i];
        }
    }
    return "OTHER";
}

static bool check_limits(const connection *self, const char *method, problem *fault) {
    const http_setup *setup = self->set->setup;
    /* A page can read a refusal only if its preflight has passed. */
    if (strcmp(method, "OPTIONS") == 0) {
        return true;
    }
    if (self->is_over_limit) {
        return refuse(fault, PROBLEM_UNAVAILABLE, NULL,
                      "the server has %zu connections open (--max-connections); try again shortly",
                      setup->max_connections);
    }
    return !setup->rate ||
           rate_limit_admits(setup->rate, &self->summary.client, self->started_at) ||
           refuse(fault, PROBLEM_RATE_LIMITED, NULL,
                  "this address sent more than %" PRId64 " requests a second (--rate-limit); slow "
                  "down",
                  setup->requests_a_second);
}

static unsigned wait_to_join(client *peer, bool sent_unknown_code) {
    const connection *self = (connection *)peer;
    return minute_limit_wait(self->set->setup->unknown_codes, &self->summary.client,
                             steady_microseconds(), sent_unknown_code);
}

static unsigned wait_to_create(client *peer) {
    const connection *self = (connection *)peer;
    minute_limit *uses = self->set->setup->app_key_uses;
    return uses ? minute_limit_wait(uses, &self->summary.client, steady_microseconds(), true) : 0;
}

static void on_answer(client *peer) {
    connection *self = (connection *)peer;
    if (self->stage == PHASE_LISTENING) {
        connection_enter(self, PHASE_SENDING);
    } else {
        self->stage = PHASE_ANSWERED;
    }
    connection_resume(self);
}

static enum MHD_Result start_exchange(connection *self) {
    self->stage = PHASE_WORKING;
    if (self->response) { /* the last one, which `send_reply` will free */
        pz_prefetch_bytes(self->response, USUAL_RESPONSE_SIZE);
    }
    self->peer.answered = on_answer;
    self->peer.wait_to_join = wait_to_join;
    self->peer.wait_to_create = wait_to_create;
    exchange_start(self->job);
    if (self->stage == PHASE_ANSWERED) {
        return send_reply(self);
    }
    connection_suspend(self);
    return MHD_YES;
}

static enum MHD_Result begin_request(connection *self, const char *method) {
    self->stage = PHASE_BODY;
    self->discarded = 0;
    self->summary = (request_summary){
        self->remote, known_method(method), {api_route_count(self->set->setup->service)}};
    request_head head = {{method, pz_text_span(&self->target).data},
                         self,
                         is_proxy(self->set->setup->proxies, &self->remote)};
    MHD_get_connection_values(self->handle, MHD_HEADER_KIND, note_header, &head);
    if (!self->target.failed && !head.lacks_memory) {
        self->job = exchange_open(self->set->setup->service, &head.asked, &self->peer);
    }
    if (!self->job) {
        return send_reply(self);
    }
    self->summary.route = exchange_route(self->job);

    int64_t length = 0;
    problem fault;
    self->must_close = !check_framing(&head, &length, &fault);
    if (self->must_close || !check_limits(self, method, &fault)) {
        exchange_refuse(self->job, &fault);
    }
    if (!exchange_expect(self->job, (uint64_t)length)) {
        self->must_close |= head.expects_continue || length > MAX_DISCARDED;
    }
    /* The library closes the connection after a reply from this first call, so most refusals wait
     * until the body has been read. */
    return self->must_close ? start_exchange(self) : MHD_YES;
}

static enum MHD_Result receive(connection *self, pz_span bytes) {
    if (exchange_receive(self->job, bytes)) {
        connection_allow_for(self, bytes.size);
    } else {
        self->discarded += bytes.size;
    }
    /* No reply can be queued in the middle of a body, so all that is left is to hang up. */
    return self->discarded > MAX_DISCARDED ? MHD_NO : MHD_YES;
}

enum MHD_Result on_request(void *context, struct MHD_Connection *handle, const char *path,
                           const char *method, const char *version, const char *bytes, size_t *size,
                           void **slot) {
    (void)context, (void)handle, (void)path, (void)version;
    connection *self = *slot;
    if (!self) {
        return MHD_NO;
    }
    if (self->stage == PHASE_HEADERS) {
        return begin_request(self, method);
    }
    if (self->stage == PHASE_BODY && *size > 0) {
        pz_span piece = {bytes, *size};
        *size = 0;
        return receive(self, piece);
    }
    if (self->stage == PHASE_BODY) {
        /* Given no reply, the library calls again in its next run. So a busy loop reads all that is
         * ready, then works, then sends: each stage finds its code cached, and replies that leave
         * together wake a local client or proxy once. */
        self->stage = PHASE_RECEIVED;
        return MHD_YES;
    }
    if (self->stage == PHASE_RECEIVED) {
        return start_exchange(self);
    }
    return self->stage == PHASE_ANSWERED ? send_reply(self) : MHD_YES;
}

void on_request_end(void *context, struct MHD_Connection *handle, void **slot,
                    enum MHD_RequestTerminationCode reason) {
    (void)context, (void)handle, (void)reason;
    connection *self = *slot;
    if (!self) {
        return;
    }
    if (self->stage == PHASE_SENDING) {
        log_request(self->set->setup->log, &self->summary);
    }
    if (self->job) {
        exchange_close(self->job);
        self->job = NULL;
    }
    for (size_t i = 0; self->has_joined && i < HEADER_COUNT; i++) {
        pz_text_free(&self->joined[i]);
    }
    self->has_joined = false;
    connection_enter(self, PHASE_IDLE);
}
