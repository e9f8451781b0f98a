/* Reading streams and ending long polls, as a host does. */
#include "tests/support/stream_client.h"

void read_available(stream_client *reader) {
    pending *request = &reader->request;
    run_tasks();
    if (!request->is_answered) {
        tick(request);
    }
    if (request->job && request->is_answered && exchange_reply(request->job)->is_stream) {
        pz_text_add(&reader->received, read_events(request));
    }
}

const answer *hang_up(stream_client *reader) {
    read_available(reader);
    if (!reader->request.is_answered) {
        exchange_stop_waiting(reader->request.job);
        read_available(reader);
    }
    const answer *reply = end_request(&reader->request);
    if (reader->request.is_over) {
        reply = keep_answer(reply->status, reply->headers, pz_text_span(&reader->received));
    }
    pz_text_free(&reader->received);
    return reply;
}

const answer *ask_briefly(const char *method, const char *target, const char *headers,
                          pz_span body) {
    stream_client reader = {0};
    begin_request(&reader.request, method, target, headers, body);
    return hang_up(&reader);
}
