/* Writing an answer down. */
#include "tests/support/transcript.h"

#include <string.h>

#include "api/base/ids.h"

static void blot_out_ids(char *text) {
    while (*text) {
        size_t size = strspn(text, "0123456789abcdefghijklmnopqrstuvwxyz");
        if (size == ID_SIZE || size == WATCH_ID_SIZE || size == SEAT_ID_SIZE) {
            memset(text, '#', size);
        }
        text += size ? size : 1;
    }
}

const char *transcript_of(const answer *reply) {
    pz_text text = {0};
    pz_text_printf(&text, "%d\n%s\n", reply->status, reply->headers);
    for (pz_span rest = {reply->body, reply->size}; rest.size;) {
        pz_text_add_span(&text, pz_span_cut(&rest, '\0'));
        pz_text_add(&text, "\\0");
    }
    assert_false(text.failed);
    blot_out_ids(text.data);
    const char *kept = formatted("%s", text.data);
    pz_text_free(&text);
    return kept;
}

void assert_same_transcript(const pz_text *got, const pz_text *usual, const char *occasion) {
    pz_span got_rest = pz_text_span(got);
    pz_span usual_rest = pz_text_span(usual);
    while (got_rest.size || usual_rest.size) {
        pz_span line = pz_span_cut(&got_rest, '\n');
        pz_span wanted = pz_span_cut(&usual_rest, '\n');
        if (line.size != wanted.size || memcmp(line.data, wanted.data, line.size) != 0) {
            fail_msg("%s gave\n%.400s\nin place of\n%.400s", occasion, line.data, wanted.data);
        }
    }
}
