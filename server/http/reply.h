/* Sending a reply. */
#ifndef SERVER_REPLY_H
#define SERVER_REPLY_H

#include "server/http/connection.h"

/* Queues the answer of `link->job`. */
enum MHD_Result send_reply(connection *link);

#endif
