/* GET /healthz, which says only that the server is alive. */
#include "api/kinds/catalog.h"

static bool write_health(const call *request, pz_text *out) {
    (void)request;
    json_string(out, "status", "ok");
    return true;
}

static const format health_formats[] = {{"json", MEDIA_JSON, write_health}, {0}};

const query service_routes[] = {
    {"/healthz", NULL, health_formats},
    {0},
};
