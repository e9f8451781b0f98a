/* How a log is stored in Redis, and the command for each call.
 *
 * A log is one list: an element for each record, and then an end mark. Every element starts with a
 * letter, its own index and the tag of the record before it:
 *
 *     R index follows record...
 *     E index follows expiry
 *
 * Numbers have 16 hexadecimal digits. So the end mark alone tells a reader whether its copy is
 * current, as it usually is. If it is not, the first new record tells whether the log goes on from
 * that copy. */
#ifndef SERVER_STORE_REDIS_COMMANDS_H
#define SERVER_STORE_REDIS_COMMANDS_H

#include "server/store/redis/subscriber.h"

enum {
    NUMBER_DIGITS = 16,
    ELEMENT_HEAD_SIZE = 1 + 2 * NUMBER_DIGITS,
    END_MARK_SIZE = ELEMENT_HEAD_SIZE + NUMBER_DIGITS,
};

typedef enum {
    DO_CREATE,
    DO_APPEND,
    DO_REMOVE,
    DO_READ_PAGE,  /* records up to a size, or cut short, and the end mark */
    DO_READ_RANGE, /* whole records by their number, which spares Redis a script's copies */
    DO_READ_END,   /* the end mark alone */
    DO_PING,
} command_type;

/* The first four are Lua scripts. */
enum { SCRIPT_COUNT = DO_READ_PAGE + 1 };

/* A store call that has not been answered yet. */
typedef struct {
    store_call *call;
    command_type type;
    bool sends_script; /* its text and not its digest, since Redis has forgotten it */
    bool has_range;    /* a read has its records, and lacks only the end mark */
} command;

/* The SHA-1 by which Redis knows each script. */
typedef struct {
    pz_text by_type[SCRIPT_COUNT];
} script_digests;

/* Prepares an open connection: picks the database, makes sure that it takes writes, loads the
 * scripts. */
bool commands_prepare(script_digests *digests, redis_connection *connection);
void script_digests_free(script_digests *digests);

/* The first command of a read. Most reads learn from the end mark that nothing is new. */
command_type command_to_read(const store_call *call);

/* The command that fetches the records themselves. */
command_type command_for_records(const store_call *call);

/* Whether it is a create or an append. */
bool command_has_record(const command *pending);

/* The bytes of the record that it writes, or 0. */
size_t command_record_size(const command *pending);

/* Appends the command in Redis's protocol. If memory runs out, `out` has failed. */
void command_write(const script_digests *digests, const notice_channel *channel,
                   const command *pending, pz_text *out);

#endif
