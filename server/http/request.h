/* libmicrohttpd's callbacks for a request, in the order of their calls. */
#ifndef SERVER_REQUEST_H
#define SERVER_REQUEST_H

#include <microhttpd.h>

/* Returns the connection, which the other two then find in `*slot`. */
void *on_request_line(void *context, const char *target, struct MHD_Connection *handle);
enum MHD_Result on_request(void *context, struct MHD_Connection *handle, const char *path,
                           const char *method, const char *version, const char *bytes, size_t *size,
                           void **slot);
void on_request_end(void *context, struct MHD_Connection *handle, void **slot,
                    enum MHD_RequestTerminationCode reason);

#endif
