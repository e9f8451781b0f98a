/* CORS, and the other headers that no handler has to think of. */
#include "api/http/headers.h"

#include <assert.h>
#include <string.h>
#include <strings.h>

void add_header(http_reply *reply, const char *name, const char *text) {
    assert(reply->header_count < MAX_REPLY_HEADERS);
    reply->headers[reply->header_count].name = name;
    reply->headers[reply->header_count++].value = text;
}

/* A star stands for one or more labels of a host's name, so never for a scheme or a port. */
static bool origin_fits(pz_span allowed, const char *origin) {
    static const char in_names[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.";
    if (!memchr(allowed.data, '*', allowed.size)) {
        return allowed.size && pz_span_is_like(allowed, origin);
    }
    pz_span suffix = allowed;
    pz_span scheme = pz_span_cut(&suffix, '*');
    size_t size = strlen(origin);
    if (size <= scheme.size + suffix.size) {
        return false;
    }
    size_t suffix_start = size - suffix.size;
    return strncasecmp(origin, scheme.data, scheme.size) == 0 &&
           scheme.size + strspn(origin + scheme.size, in_names) >= suffix_start &&
           pz_span_is_like(suffix, origin + suffix_start);
}

/* The value for Access-Control-Allow-Origin, or NULL. */
static const char *allowed_origin(const char *list, const char *origin) {
    for (pz_span rest = pz_span_of(list); origin && rest.size;) {
        pz_span allowed = pz_span_trim(pz_span_cut(&rest, ','));
        if (pz_span_is(allowed, "*")) {
            return "*";
        }
        if (origin_fits(allowed, origin)) {
            return origin;
        }
    }
    return NULL;
}

static bool is_list_of_names(const char *text) {
    static const char allowed[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                  "0123456789!#$%&'*+-.^_`|~, ";
    return text[0] && !text[strspn(text, allowed)];
}

static void add_cors_headers(http_reply *reply, const reply_context *context) {
    const char *origin =
        allowed_origin(context->cors_origins, context->request->headers[HEADER_ORIGIN]);
    if (!origin) {
        return;
    }
    add_header(reply, "Access-Control-Allow-Origin", origin);
    if (strcmp(context->request->method, "OPTIONS") != 0) {
        add_header(reply, "Access-Control-Expose-Headers",
                   "ETag, Location, Retry-After, Allow, Puzzled-Time");
        return;
    }
    add_header(reply, "Access-Control-Allow-Methods", "GET, HEAD, POST, DELETE");
    add_header(reply, "Access-Control-Max-Age", "86400");
    const char *names = context->request->headers[HEADER_REQUEST_HEADERS];
    if (names && is_list_of_names(names)) {
        add_header(reply, "Access-Control-Allow-Headers", names);
    }
}

static void add_status_headers(http_reply *reply, const reply_context *context) {
    unsigned status = reply->status;
    if (context->etag && (status < 400 || status == 412)) {
        add_header(reply, "ETag", context->etag);
    }
    if (status == 401) {
        add_header(reply, "WWW-Authenticate", "Bearer");
    }
    if (status == 429 || status == 503) {
        add_header(reply, "Retry-After", context->retry_after ? context->retry_after : "1");
    }
}

void add_common_headers(http_reply *reply, const reply_context *context) {
    add_cors_headers(reply, context);
    if (context->match->allow[0] && !context->match->route) {
        add_header(reply, "Allow", context->match->allow);
    }
    add_status_headers(reply, context);
    /* Only what a GET brought is ever cached, or opened as a page. */
    if (strcmp(context->request->method, "POST") != 0) {
        add_header(reply, "Vary", "Accept, Origin");
        /* All of a session's formats have one ETag, so a cache could revalidate the wrong one. */
        add_header(reply, "Cache-Control",
                   context->match->parameter.size ? "no-store" : "no-cache");
        add_header(reply, "X-Content-Type-Options", "nosniff");
    }
    if (context->format &&
        (context->format->has_own_style || strcmp(context->format->media_type, MEDIA_SVG) == 0)) {
        add_header(reply, "Content-Security-Policy",
                   "default-src 'none'; style-src 'unsafe-inline'");
    } else if (context->format && strcmp(context->format->media_type, MEDIA_HTML) == 0) {
        add_header(
            reply, "Content-Security-Policy",
            "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
            "img-src 'self' blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
            "require-trusted-types-for 'script'");
    }
}
