/* What Redis's reply to a command means for its store call. */
#ifndef SERVER_STORE_REDIS_REPLIES_H
#define SERVER_STORE_REDIS_REPLIES_H

#include "server/store/redis/commands.h"

/* True if the call has its `result`. If not, nothing was changed in Redis, and `pending` has become
 * the command to send next. */
bool command_handle_reply(command *pending, const redisReply *reply, store_result *result);

#endif
