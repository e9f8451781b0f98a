/* The OpenAPI document for a client that asks only for JSON, so that its types are plain. */
#ifndef API_JSON_REPLIES_H
#define API_JSON_REPLIES_H

#include <cJSON.h>

/* Takes the other media types from each reply that has JSON, and the other choices from each
 * `format` parameter. Gives the new text, for `cJSON_free`, or NULL if memory runs out. */
char *with_json_replies(const char *text);

#endif
