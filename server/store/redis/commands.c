/* A log is one list: an element for each record, and then an end mark. Every element starts with a
 * letter, its own index and the tag of the record before it:
 *
 *     R index follows record...
 *     E index follows expiry
 *
 * Numbers have 16 hexadecimal digits. So the end mark alone tells a reader whether its copy is
 * current, as it usually is, and the first new record whether that copy matches the log. */
#include "server/store/redis/commands.h"

#include <inttypes.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "api/base/codec.h"
#include "server/store/limits.h"
#include "server/store/page.h"

enum {
    DIGITS = 16,
    HEAD_SIZE = 1 + 2 * DIGITS,
    MARK_SIZE = HEAD_SIZE + DIGITS,
};

/* Deleting a key that never exists changes nothing, and unlike PING it fails on a replica. */
#define PROBE_KEY REDIS_PREFIX "probe"

/* A changing script's arguments are the channel, the notice and, to write, the record's element,
 * the new end mark and the expiry. Redis checks its memory only at the first write, so none stops
 * half way. */
#define SET_EXPIRY                                                                                 \
    "if ARGV[5] == '' then redis.call('PERSIST', KEYS[1])\n"                                       \
    "else redis.call('PEXPIREAT', KEYS[1], ARGV[5]) end\n"
#define PUBLISH_NOTICE "redis.pcall('PUBLISH', ARGV[1], ARGV[2])\n"

static const char *const scripts[SCRIPT_COUNT] = {
    [DO_CREATE] = "if redis.call('LINDEX', KEYS[1], -1) then return 'conflict' end\n"
                  "redis.call('RPUSH', KEYS[1], ARGV[3], ARGV[4])\n" SET_EXPIRY "return 'ok'",
    [DO_APPEND] = "local mark = redis.call('LINDEX', KEYS[1], -1)\n"
                  "if not mark then return 'missing' end\n"
                  "if #mark ~= #ARGV[4] or mark:sub(1, 1) ~= 'E' then return 'damaged' end\n"
                  "if mark:sub(2, 33) ~= ARGV[3]:sub(2, 33) then return 'conflict' end\n"
                  "redis.call('LSET', KEYS[1], -1, ARGV[3])\n"
                  "redis.call('RPUSH', KEYS[1], ARGV[4])\n" SET_EXPIRY PUBLISH_NOTICE "return 'ok'",
    [DO_REMOVE] = "if redis.call('DEL', KEYS[1]) == 0 then return 'missing' end\n" PUBLISH_NOTICE
                  "return 'ok'",
    /* The arguments are the first index, the most records, their most bytes and where to cut one.
     * Only fetching an element tells its size, so it fetches few at first and then ever more. */
    [DO_READ_PAGE] =
        "local mark = redis.call('LINDEX', KEYS[1], -1)\n"
        "if not mark then return 'missing' end\n"
        "local first, most, room, cut = ARGV[1] + 0, ARGV[2] + 0, ARGV[3] + 0, ARGV[4] + 33\n"
        "local page, count = {}, 0\n"
        "repeat\n"
        "  local last = first + math.min(2 * count + 1, count + 256, most) - 1\n"
        "  local batch = redis.call('LRANGE', KEYS[1], first + count, last)\n"
        "  for _, each in ipairs(batch) do\n"
        "    if #each > cut and each ~= mark then each = each:sub(1, cut) end\n"
        "    count, room = count + 1, room - (#each - 32)\n"
        "    page[count] = each\n"
        "    if room <= 0 then break end\n"
        "  end\n"
        "until room <= 0 or count == most or first + count <= last\n"
        "page[count + 1] = mark\n"
        "return page",
};

bool commands_prepare(script_digests *digests, redis_connection *connection) {
    int database = connection->url->database;
    /* A cluster would keep these two keys in different slots, so each of its nodes refuses. */
    bool is_ready = (database == 0 || redis_call(connection, NULL, "SELECT %d", database)) &&
                    redis_call(connection, NULL, "DEL " PROBE_KEY " " PROBE_KEY "2");
    for (size_t i = 0; i < SCRIPT_COUNT && is_ready; i++) {
        is_ready = redis_call(connection, &digests->by_type[i], "SCRIPT LOAD %s", scripts[i]);
    }
    return is_ready;
}

void script_digests_free(script_digests *digests) {
    for (size_t i = 0; i < SCRIPT_COUNT; i++) {
        pz_text_free(&digests->by_type[i]);
    }
}

static bool is_script(const command *pending) {
    return pending->type <= DO_READ_PAGE;
}

static command_type command_for_records(const store_call *call) {
    return call->cut_at || (call->most_bytes && call->most != 1) || call->most == 0 ? DO_READ_PAGE
                                                                                    : DO_READ_RANGE;
}

command_type command_to_read(const store_call *call) {
    return call->follows || call->most == 0 ? DO_READ_END : command_for_records(call);
}

bool command_has_record(const command *pending) {
    return pending->type == DO_CREATE || pending->type == DO_APPEND;
}

size_t command_record_size(const command *pending) {
    return command_has_record(pending) ? record_size_of(pending->call) : 0;
}

/* Writing. In hiredis's formats a space separates two words, and %b takes bytes and their size. */

typedef struct {
    char text[sizeof REDIS_PREFIX + 2 * sizeof(session_key)];
} key_name;

static key_name key_name_of(const session_key *key) {
    key_name name = {REDIS_PREFIX};
    size_t used = strlen(REDIS_PREFIX);
    sodium_bin2hex(name.text + used, sizeof name.text - used, key->bytes, sizeof key->bytes);
    return name;
}

static void add_command(pz_text *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *bytes = NULL;
    int size = redisvFormatCommand(&bytes, format, arguments);
    va_end(arguments);
    if (size < 0) {
        out->failed = true;
        return;
    }
    pz_text_add_span(out, (pz_span){bytes, (size_t)size});
    redisFreeCommand(bytes);
}

/* Far beyond the end of any log or record, and within Redis's integers. */
static long long bounded(uint64_t number) {
    return number < INT32_MAX ? (long long)number : INT32_MAX;
}

/* At least one, since its head holds the tag that `follows` is checked against. */
static long long elements_wanted(const store_call *call) {
    return call->most ? bounded(call->most) : 1;
}

static long long bytes_wanted_of_each(const store_call *call) {
    return call->most ? bounded(page_cut_size(call, SIZE_MAX)) : 0;
}

static void add_script(pz_text *out, const script_digests *digests, const notice_channel *channel,
                       const command *pending) {
    const store_call *call = pending->call;
    const char *verb = pending->sends_script ? "EVAL" : "EVALSHA";
    const char *script = pending->sends_script
                             ? scripts[pending->type]
                             : pz_text_span(&digests->by_type[pending->type]).data;
    key_name key = key_name_of(&call->key);
    if (pending->type == DO_READ_PAGE) {
        add_command(out, "%s %s 1 %s %lld %lld %lld %lld", verb, script, key.text,
                    bounded(call->version), elements_wanted(call),
                    bounded(call->most_bytes ? call->most_bytes : SIZE_MAX),
                    bytes_wanted_of_each(call));
        return;
    }
    change_notice notice = channel->own_notice;
    notice.key = call->key;
    if (!command_has_record(pending)) {
        add_command(out, "%s %s 1 %s %s %b", verb, script, key.text, channel->name, &notice,
                    sizeof notice);
        return;
    }
    char head[HEAD_SIZE + 1], mark[MARK_SIZE + 1], expiry[sizeof "-9223372036854775808"] = "";
    snprintf(head, sizeof head, "R%016" PRIx64 "%016" PRIx64, call->version, call->follows);
    snprintf(mark, sizeof mark, "E%016" PRIx64 "%016" PRIx64 "%016" PRIx64, call->version + 1,
             call->tag, (uint64_t)call->expires_at);
    if (call->expires_at != NEVER) {
        snprintf(expiry, sizeof expiry, "%" PRId64, call->expires_at);
    }
    add_command(out, "%s %s 1 %s %s %b %s%b%b %s %s", verb, script, key.text, channel->name,
                &notice, sizeof notice, head, call->record[0].data, call->record[0].size,
                call->record[1].data, call->record[1].size, mark, expiry);
}

void command_write(const script_digests *digests, const notice_channel *channel,
                   const command *pending, pz_text *out) {
    const store_call *call = pending->call;
    switch (pending->type) {
    case DO_READ_RANGE:
        add_command(out, "LRANGE %s %lld %lld", key_name_of(&call->key).text,
                    bounded(call->version), bounded(call->version) + elements_wanted(call) - 1);
        break;
    case DO_READ_END:
        add_command(out, "LINDEX %s -1", key_name_of(&call->key).text);
        break;
    case DO_PING:
        add_command(out, "DEL " PROBE_KEY);
        break;
    default:
        add_script(out, digests, channel, pending);
    }
}

/* Reading */

typedef struct {
    bool is_mark;
    uint64_t index, follows, expiry;
    pz_span record;
} element;

static uint64_t take_digits(decoder *in) {
    pz_span digits = take_bytes(in, DIGITS);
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
