/* How a log lies in Redis: the command for each call, and what its reply means. */
#ifndef SERVER_STORE_REDIS_COMMANDS_H
#define SERVER_STORE_REDIS_COMMANDS_H

#include "server/store/redis/subscriber.h"

typedef enum {
    DO_CREATE,
    DO_APPEND,
    DO_REMOVE,
    DO_READ,
    DO_READ_END, /* the second step of a read that did not come to the log's end */
    DO_PING,
} command_type;

/* The first three are Lua scripts. */
enum { SCRIPT_COUNT = DO_REMOVE + 1 };

/* A call on its way. */
typedef struct {
    store_call *call;
    command_type type;
    bool sends_script; /* whole, since Redis has forgotten it */
    bool is_past_end;  /* of a read's first step */
} command;

/* What commands are made with. */
typedef struct {
    const hint_channel *channel;
    pz_text digests[SCRIPT_COUNT];
} phrasebook;

/* Readies an open link: picks the database, makes sure that it takes writes, loads the scripts. */
bool commands_prepare(phrasebook *book, redis_link *link);
void phrasebook_free(phrasebook *book);

/* The bytes of the record that it writes, or 0. */
size_t command_record_size(const command *order);

void command_write(const phrasebook *book, const command *order, pz_text *out);

/* True if the call has its `result`. If not, nothing was changed in Redis, and `order` has become
 * the command to send next. */
bool command_conclude(command *order, const redisReply *reply, store_result *result);

#endif
