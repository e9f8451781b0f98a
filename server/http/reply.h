/* Sending a reply. */
#ifndef SERVER_REPLY_H
#define SERVER_REPLY_H

#include "server/http/connection.h"

/* Queues the answer of `self->job`. */
enum MHD_Result send_reply(connection *self);

#endif
