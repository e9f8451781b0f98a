/* Reads the elements that commands.h describes, and checks that they form one log. */
#include "server/store/redis/replies.h"

#include <string.h>

#include "api/base/codec.h"
#include "server/store/page.h"

typedef struct {
    bool is_mark;
    uint64_t index, follows, expiry;
    pz_span record;
} element;

static uint64_t take_digits(decoder *in) {
    pz_span digits = take_bytes(in, NUMBER_DIGITS);
    uint64_t number = 0;
    for (size_t i = 0; i < digits.size; i++) {
        int value = pz_hex_value(digits.data[i]);
        in->failed |= value < 0;
        number = number << 4 | (uint64_t)value;
    }
    return number;
}

static bool element_read(const redisReply *reply, element *out) {
    if (reply->type != REDIS_REPLY_STRING) {
        return false;
    }
    decoder in = {{reply->str, reply->len}};
    pz_span letter = take_bytes(&in, 1);
    out->is_mark = pz_span_is(letter, "E");
    out->index = take_digits(&in);
    out->follows = take_digits(&in);
    out->expiry = out->is_mark ? take_digits(&in) : 0;
    out->record = in.rest;
    return !in.failed &&
           (out->is_mark ? in.rest.size == 0 && out->expiry <= NEVER : pz_span_is(letter, "R"));
}

/* Copies the records among the first `count` elements. */
static store_result take_records(const store_call *call, const redisReply *range, size_t count) {
    element each = {0};
    bool has_room = true;
    for (size_t i = 0; i < count; i++) {
        if (each.is_mark || !element_read(range->element[i], &each) ||
            each.index != call->version + i) {
            return STORE_DAMAGED;
        }
        if (i == 0 && call->follows && each.follows != call->follows) {
            return STORE_CONFLICT;
        }
        has_room = has_room && page_has_room(call, i);
        if (!each.is_mark && has_room) {
            put_span(call->records, each.record);
        }
    }
    if (count == 0 && call->follows) {
        return STORE_CONFLICT;
    }
    return call->records && call->records->failed ? STORE_NO_MEMORY : STORE_OK;
}

static store_result take_mark(store_call *call, const redisReply *reply, element *mark) {
    if (reply->type == REDIS_REPLY_NIL) {
        return STORE_NOT_FOUND;
    }
    if (!element_read(reply, mark) || !mark->is_mark) {
        return STORE_DAMAGED;
    }
    call->expires_at = (int64_t)mark->expiry;
    call->length = mark->index;
    return STORE_OK;
}

static store_result result_of_page(store_call *call, const redisReply *page) {
    size_t count = page->elements - 1;
    store_result result = take_mark(call, page->element[count], &(element){0});
    if (result == STORE_OK && count == 0 && call->version <= call->length) {
        return STORE_DAMAGED; /* the list is shorter than its mark says */
    }
    return result == STORE_OK ? take_records(call, page, count) : result;
}

static bool handle_range(command *pending, const redisReply *range, store_result *result) {
    store_call *call = pending->call;
    if (range->elements == 0) {
        pending->type = DO_READ_PAGE; /* which sees the range and the end at one moment */
        return false;
    }
    *result = take_records(call, range, range->elements);
    if (*result != STORE_OK ||
        take_mark(call, range->element[range->elements - 1], &(element){0}) == STORE_OK) {
        return true;
    }
    pending->type = DO_READ_END;
    pending->has_range = true;
    return false;
}

static bool handle_end(command *pending, const redisReply *reply, store_result *result) {
    store_call *call = pending->call;
    element mark;
    *result = take_mark(call, reply, &mark);
    if (*result != STORE_OK || pending->has_range || !call->follows) {
        return true;
    }
    if (call->version < mark.index) {
        pending->type = command_for_records(call);
        return false;
    }
    bool is_current = call->version == mark.index && call->follows == mark.follows;
    *result = is_current ? STORE_OK : STORE_CONFLICT;
    return true;
}

/* A script's word, or the code of an error. Redis 6 puts words of its own before the code. */
static store_result result_of_text(const redisReply *reply) {
    static const struct {
        int type;
        const char *text;
        store_result result;
    } meanings[] = {
        {REDIS_REPLY_STRING, "ok", STORE_OK},
        {REDIS_REPLY_STRING, "conflict", STORE_CONFLICT},
        {REDIS_REPLY_STRING, "missing", STORE_NOT_FOUND},
        {REDIS_REPLY_STRING, "damaged", STORE_DAMAGED},
        {REDIS_REPLY_ERROR, "WRONGTYPE ", STORE_DAMAGED},
        {REDIS_REPLY_ERROR, "OOM ", STORE_FULL},
    };
    for (size_t i = 0; i < PZ_COUNT(meanings); i++) {
        if (reply->type == meanings[i].type && strstr(reply->str, meanings[i].text)) {
            return meanings[i].result;
        }
    }
    return STORE_FAILED;
}

static bool is_script(const command *pending) {
    return pending->type <= DO_READ_PAGE;
}

bool command_handle_reply(command *pending, const redisReply *reply, store_result *result) {
    if (reply_is_error(reply, "NOSCRIPT") && !pending->sends_script) {
        pending->sends_script = true;
        return false;
    }
    if (pending->type == DO_READ_PAGE && reply->type == REDIS_REPLY_ARRAY && reply->elements) {
        *result = result_of_page(pending->call, reply);
    } else if (reply->type == REDIS_REPLY_ERROR || is_script(pending)) {
        *result = result_of_text(reply);
    } else if (pending->type == DO_READ_RANGE) {
        return handle_range(pending, reply, result);
    } else if (pending->type == DO_READ_END) {
        return handle_end(pending, reply, result);
    } else {
        *result = STORE_OK;
    }
    return true;
}
