/* The Lua scripts, and each command as Redis's protocol spells it. */
#include "server/store/redis/commands.h"

#include <inttypes.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "core/base/integer.h"
#include "server/store/limits.h"
#include "server/store/page.h"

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

command_type command_for_records(const store_call *call) {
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

/* In hiredis's formats a space separates two words, and %b takes bytes and their size. */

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
    char head[ELEMENT_HEAD_SIZE + 1], mark[END_MARK_SIZE + 1], expiry[PZ_INTEGER_SIZE] = "";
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
