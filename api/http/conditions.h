/* ETag, If-Match and If-None-Match. A session's entity tag is its version. */
#ifndef API_CONDITIONS_H
#define API_CONDITIONS_H

#include "api/api.h"
#include "core/base/integer.h"

/* It must not move once it is set. */
typedef struct {
    const char *text;                 /* NULL until it is set; then within `digits` */
    char digits[PZ_INTEGER_SIZE + 2]; /* with room for the quotes */
} entity_tag;

void entity_tag_set(entity_tag *etag, uint64_t version);

/* Whether If-Match, and If-None-Match unless this is a read, let the request go on at this version.
 * If not, sets the tag and refuses. */
bool conditions_hold(const http_request *request, uint64_t version, entity_tag *etag,
                     problem *fault);

/* Whether If-None-Match says that the client has this version. */
bool is_cached_by_client(const http_request *request, uint64_t version);

#endif
