/* The life of the API as a whole. */
#include <sodium.h>

#include "api/engine/exchange.h"
#include "api/http/input/strict_json.h"

api *api_create(const api_setup *setup) {
    api *service = sodium_init() < 0 ? NULL : pz_allocate(NULL, 1, sizeof *service);
    if (!service) {
        return NULL;
    }
    strict_json_init();
    service->setup = *setup;
    service->passing = counted_allocator_on(setup->memory, USE_TEMPORARY);
    routes_build(&service->routes);
    sessions_init(&service->sessions, setup->memory);
    if (is_shared(service)) {
        setup->logs->observe(setup->logs, notice_change, service);
    }
    return service;
}

void api_destroy(api *service) {
    if (service) {
        if (is_shared(service)) {
            service->setup.logs->observe(service->setup.logs, NULL, NULL);
        }
        sessions_destroy(&service->sessions);
        pz_free(NULL, service);
    }
}

size_t api_route_count(const api *service) {
    return service->routes.count;
}

route_name api_route(const api *service, size_t number) {
    if (number >= service->routes.count) {
        return (route_name){service->routes.count};
    }
    const route *row = &service->routes.rows[number];
    return (route_name){number, row->method, row->pattern};
}

int64_t expiry_of(const api *service, int64_t updated_at) {
    return service->setup.session_ttl ? updated_at + service->setup.session_ttl : NEVER;
}
