/* A reply's status, body and headers, for a success or a refusal. */
#include "api/engine/reply.h"

#include "api/http/headers.h"

#define MEDIA_PROBLEM "application/problem+json"

static const char out_of_memory_body[] =
    "{\"type\":\"" PROBLEM_TYPES "unavailable\","
    "\"title\":\"Unavailable\",\"status\":503,\"detail\":\"the server is out of memory "
    "(--max-memory); try again later\",\"code\":\"unavailable\",\"field\":null}\n";

const http_reply out_of_memory_reply = {
    .status = 503,
    .header_count = 2,
    .headers = {{"Content-Type", MEDIA_PROBLEM}, {"Retry-After", "1"}},
    .body = {out_of_memory_body, sizeof out_of_memory_body - 1},
};

/* It replaces all that the handler had put in the reply. */
static void write_refusal(exchange *job) {
    if (job->fault.code == PROBLEM_UNAVAILABLE &&
        (job->out_buffer.lacked_space || job->extras_buffer.lacked_space)) {
        refuse(&job->fault, PROBLEM_UNAVAILABLE, NULL,
               "the server has no room for so large a reply, in temporary files (--max-spool, "
               "TMPDIR) or in memory (--max-memory); try again later, or ask for less");
    }
    pz_text_free(&job->out);
    problem_write(&job->fault, &job->out);
    pz_text_add_char(&job->out, '\n');
    job->reply = (http_reply){problem_status(&job->fault), .body = pz_text_span(&job->out)};
    if (job->out.failed) {
        job->reply = (http_reply){out_of_memory_reply.status, .body = out_of_memory_reply.body};
    }
    add_header(&job->reply, "Content-Type", MEDIA_PROBLEM);
}

/* A large reply may wait long for its reader, so the buffers that it was made from are freed
 * now. */
static void prepare_to_wait(exchange *job) {
    pz_text_free(&job->records);
    pz_text_free(&job->change.payload);
    pz_text_free(&job->change.extras.members);
    pz_text_free(&job->change.extras.large);
    arena_free(&job->arena);
    reply_buffer_finish(&job->out_buffer);
    job->reply.file = job->out_buffer.file.bytes ? &job->out_buffer.file : NULL;
}

void complete_reply(exchange *job) {
    if (job->is_reply_complete) {
        return;
    }
    job->is_reply_complete = true;
    pz_text_free(&job->body); /* an import's file, which a slow reader must not keep in memory */
    if (job->out.failed && !job->fault.code) {
        refuse_for_memory(&job->fault);
    }
    if (job->fault.code) {
        write_refusal(job);
    } else {
        if (job->out.size >= LARGE_REPLY) {
            prepare_to_wait(job);
        }
        job->reply.body = pz_text_span(&job->out);
        if (job->format && job->reply.status != 304) {
            add_header(&job->reply, "Content-Type", job->format->media_type);
        }
    }
    add_common_headers(
        &job->reply, &(reply_context){.request = &job->request,
                                      .match = &job->match,
                                      .format = job->format,
                                      .etag = job->etag.text,
                                      .retry_after = job->retry_after[0] ? job->retry_after : NULL,
                                      .cors_origins = job->service->setup.cors_origins});
}

const http_reply *exchange_reply(const exchange *job) {
    return &job->reply;
}
