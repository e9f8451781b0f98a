/* Hands the API's reply to libmicrohttpd, whole or as a stream. */
#include "server/http/reply.h"

#include <fcntl.h>
#include <netinet/tcp.h>
#include <unistd.h>

#include "core/base/integer.h"
#include "server/threads/clock.h"

enum {
    STREAM_BLOCK = 2048, /* used only for HTTP/1.0, but allocated for every stream */
    /* Left alone, the kernel queues megabytes for a slow reader, who would then be shown old
     * states instead of skipping them. */
    MAX_UNSENT = 16 * 1024,
};

static ssize_t read_stream(void *context, uint64_t position, char *out, size_t room) {
    (void)position;
    connection *self = context;
    if (self->stage == PHASE_LISTENING) {
        return 0;
    }
    size_t size = 0;
    if (!exchange_read(self->job, out, room, &size)) {
        return MHD_CONTENT_READER_END_OF_STREAM;
    }
    self->summary.bytes += size;
    if (size == 0) {
        connection_enter(self, PHASE_LISTENING);
        connection_suspend(self);
    } else if (!self->set->is_draining) { /* or a slow reader could put off the stop for long */
        connection_enter(self, PHASE_SENDING);
    }
    return (ssize_t)size;
}

/* The kernel sends it, so its pages never enter the process. NULL if descriptors have run out. */
static struct MHD_Response *response_from_file(const http_reply *reply) {
    int copy = fcntl(reply->file->descriptor, F_DUPFD_CLOEXEC, 0); /* the library closes it */
    if (copy < 0) {
        return NULL;
    }
    struct MHD_Response *response = MHD_create_response_from_fd64(reply->body.size, copy);
    if (!response) {
        close(copy);
    }
    return response;
}

/* A 304 or a reply to HEAD may state only the length that a GET's body would have (RFC 9110, 8.6).
 * Before 1.0, libmicrohttpd leaves the length out only where it closes the connection. */
#if MHD_VERSION >= 0x01000000
static struct MHD_Response *response_without_length(void) {
    return MHD_create_response_empty(MHD_RF_HEAD_ONLY_RESPONSE);
}
#else
/* NOLINTNEXTLINE(readability-non-const-parameter): the library sets the type */
static ssize_t read_nothing(void *context, uint64_t position, char *out, size_t room) {
    (void)context, (void)position, (void)out, (void)room;
    return MHD_CONTENT_READER_END_OF_STREAM;
}

static struct MHD_Response *response_without_length(void) {
    struct MHD_Response *response =
        MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, 1, read_nothing, NULL, NULL);
    if (response) {
        MHD_set_response_options(response, MHD_RF_HTTP_VERSION_1_0_ONLY, MHD_RO_END);
    }
    return response;
}
#endif

static struct MHD_Response *response_for(connection *self, const http_reply *reply) {
    if (reply->is_length_unknown) {
        return response_without_length();
    }
    struct MHD_Response *from_file = reply->file ? response_from_file(reply) : NULL;
    if (from_file) {
        return from_file;
    }
    if (!reply->is_stream) {
        return MHD_create_response_from_buffer(reply->body.size, (void *)reply->body.data,
                                               MHD_RESPMEM_PERSISTENT);
    }
    setsockopt(self->socket, IPPROTO_TCP, TCP_NOTSENT_LOWAT, &(int){MAX_UNSENT}, sizeof(int));
    return MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, STREAM_BLOCK, read_stream, self,
                                             NULL);
}

/* For the header Puzzled-Time. Under load, many replies share a millisecond. */
static const char *spell_time(connection_set *set) {
    int64_t now = wall_milliseconds();
    if (!set->clock.digits || set->clock.milliseconds != now) {
        set->clock.milliseconds = now;
        set->clock.digits = pz_integer_spell(now, set->clock.room).data;
    }
    return set->clock.digits;
}

enum MHD_Result send_reply(connection *self) {
    const http_reply *reply = self->job ? exchange_reply(self->job) : &out_of_memory_reply;
    connection_free_response(self);
    struct MHD_Response *response = response_for(self, reply);
    if (!response) {
        return MHD_NO;
    }
    for (size_t i = 0; i < reply->header_count; i++) {
        MHD_add_response_header(response, reply->headers[i].name, reply->headers[i].value);
    }
    /* As late as can be, since a client sets its clock by it. */
    MHD_add_response_header(response, "Puzzled-Time", spell_time(self->set));
    if (self->must_close || self->is_over_limit || self->set->is_draining) {
        MHD_add_response_header(response, "Connection", "close");
    }
    int64_t now = connection_enter(self, PHASE_SENDING);
    request_summary *summary = &self->summary;
    summary->status = reply->status;
    summary->bytes = reply->body.size;
    summary->microseconds = now - self->started_at;
    request_metrics_add(self->set->setup->metrics, self->set->loop_index, summary->route.number,
                        summary->status, summary->microseconds);
    enum MHD_Result result = MHD_queue_response(self->handle, reply->status, response);
    self->response = response;
    if (reply->file || reply->is_stream) { /* it holds a descriptor, or a buffer */
        connection_free_response(self);
    }
    return result;
}
