/* The rules for a single reply. */
#include "tests/fuzz/rules.h"

#include <string.h>

static void assert_problem_document(const answer *reply) {
    assert_string_equal(header_of(reply, "Content-Type"), "application/problem+json");
    assert_int_equal(number_at(reply, "status"), reply->status);
    assert_contains(string_at(reply, "type"), string_at(reply, "code"));
    assert_string_not_equal(string_at(reply, "title"), "");
    assert_string_not_equal(string_at(reply, "detail"), "");
    assert_string_not_equal(string_at(reply, "code"), "");
    if (reply->status == 405) {
        assert_non_null(header_of(reply, "Allow"));
    }
    if (reply->status == 503) {
        assert_non_null(header_of(reply, "Retry-After"));
    }
}

/* cJSON lets these pass in strings, and XML allows them nowhere. */
static bool has_control_characters(const answer *reply) {
    for (const char *at = reply->body; *at; at++) {
        if ((unsigned char)*at < ' ' && !strchr("\t\r\n", *at)) {
            return true;
        }
    }
    return false;
}

/* Every event holds an object on one line, and no state comes twice or out of order. */
static void assert_events(pz_span rest) {
    int64_t latest = -1;
    while (rest.size) {
        pz_span content = pz_span_cut(&rest, '\n');
        pz_span name = pz_span_cut(&content, ':');
        if (pz_span_is(name, "data")) {
            assert_true(cJSON_IsObject(keep_answer(200, "", content)->json));
        } else if (pz_span_is(name, "id")) {
            int64_t version = 0;
            assert_true(pz_span_to_integer(pz_span_trim(content), &version) && version > latest);
            latest = version;
        } else {
            assert_true(name.size == 0 || pz_span_is(name, "event"));
        }
    }
}

static void assert_body_fits_its_type(const answer *reply, const char *type) {
    bool is_json = strstr(type, "json");
    bool is_svg = strstr(type, "svg");
    if (is_json && !cJSON_IsObject(reply->json)) {
        fail_msg("this is no JSON object: %.900s", reply->body);
    }
    if (strstr(type, "event-stream")) {
        assert_events((pz_span){reply->body, reply->size});
    }
    if (is_svg) {
        assert_contains(reply->body, "</svg>");
        assert_lacks(reply->body, "<script");
    }
    if (is_json || is_svg || strstr(type, "text/plain")) {
        assert_true(pz_span_is_text((pz_span){reply->body, reply->size}));
        assert_false(has_control_characters(reply));
    }
}

void assert_well_formed(const answer *reply) {
    if (reply->status < 200 || (reply->status >= 500 && reply->status != 503)) {
        fail_msg("got %d %.900s", reply->status, reply->body);
    }
    if (reply->status >= 400) {
        assert_problem_document(reply);
    }
    if (reply->status == 204 || reply->status == 304) {
        assert_int_equal(reply->size, 0);
    }
    if (reply->size) {
        const char *type = header_of(reply, "Content-Type");
        assert_non_null(type);
        assert_body_fits_its_type(reply, type);
    }
}
