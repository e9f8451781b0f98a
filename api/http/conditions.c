/* Compares a version with the lists of entity tags that requests bring. */
#include "api/http/conditions.h"

#include <inttypes.h>
#include <string.h>

void entity_tag_set(entity_tag *etag, uint64_t version) {
    /* snprintf would take some 750 instructions, 5% of a click's own. */
    size_t size = pz_integer_spell((int64_t)version, etag->digits + 1).size;
    char *closing_quote = etag->digits + PZ_INTEGER_SIZE;
    memcpy(closing_quote, "\"", 2);
    char *start = closing_quote - size - 1;
    *start = '"';
    etag->text = start;
}

static bool is_content_coding(pz_span name) {
    static const char *const codings[] = {"gzip", "br", "zstd", "deflate"};
    for (size_t i = 0; i < PZ_COUNT(codings); i++) {
        if (pz_span_is(name, codings[i])) {
            return true;
        }
    }
    return false;
}

/* A proxy that compresses changes "3": nginx to W/"3", and Apache to "3-gzip". A bare 3 counts too,
 * since shells eat quotes. */
static bool names_version(pz_span tag, uint64_t version) {
    if (tag.size >= 2 && tag.data[0] == 'W' && tag.data[1] == '/') {
        tag = pz_span_after(tag, 2);
    }
    if (tag.size >= 2 && tag.data[0] == '"' && tag.data[tag.size - 1] == '"') {
        tag = (pz_span){tag.data + 1, tag.size - 2};
    }
    pz_span coding = tag;
    pz_span digits = pz_span_cut(&coding, '-');
    int64_t named = 0;
    return pz_span_to_integer(is_content_coding(coding) ? digits : tag, &named) &&
           (uint64_t)named == version;
}

static bool list_holds(const char *list, uint64_t version) {
    for (pz_span rest = pz_span_of(list); rest.size;) {
        pz_span tag = pz_span_trim(pz_span_cut(&rest, ','));
        if (pz_span_is(tag, "*") || names_version(tag, version)) {
            return true;
        }
    }
    return false;
}

static bool is_read(const http_request *request) {
    return strcmp(request->method, "GET") == 0 || strcmp(request->method, "HEAD") == 0;
}

bool conditions_hold(const http_request *request, uint64_t version, entity_tag *etag,
                     problem *fault) {
    const char *list = request->headers[HEADER_IF_MATCH];
    if (list && !list_holds(list, version)) {
        entity_tag_set(etag, version);
        return refuse(fault, PROBLEM_VERSION_MISMATCH, NULL,
                      "the session is at version %" PRIu64
                      ", which If-Match does not name; read it "
                      "again, and send If-Match: %s if the request still makes sense",
                      version, etag->text);
    }
    if (is_cached_by_client(request, version) && !is_read(request)) {
        entity_tag_set(etag, version);
        return refuse(fault, PROBLEM_VERSION_MISMATCH, NULL,
                      "the session exists at version %" PRIu64 ", which If-None-Match rules out; "
                      "leave that header out, or send If-Match: %s",
                      version, etag->text);
    }
    return true;
}

bool is_cached_by_client(const http_request *request, uint64_t version) {
    const char *list = request->headers[HEADER_IF_NONE_MATCH];
    return list && list_holds(list, version);
}
