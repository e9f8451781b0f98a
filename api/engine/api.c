/* The life of the API as a whole. */
#include <sodium.h>

#include "api/engine/route_table.h"
#include "api/engine/sessions/eviction.h"
#include "api/http/input/strict_json.h"

api *api_create(const api_setup *setup) {
    api *service = sodium_init() < 0 ? NULL : pz_allocate(NULL, 1, sizeof *service);
    if (!service) {
        return NULL;
    }
    strict_json_init();
    service->setup = *setup;
    service->replies = (reply_space){setup->reply_files, setup->memory};
    service->temporary = counted_allocator_on(setup->memory, USE_TEMPORARY);
    if (!routes_build(&service->routes, setup->catalog) ||
        !sessions_init(&service->sessions, setup->catalog, setup->memory)) {
        routes_free(&service->routes);
        pz_free(NULL, service);
        return NULL;
    }
    if (has_shared_store(service)) {
        setup->logs->observe(setup->logs, on_remote_change, service);
    }
    return service;
}

void api_destroy(api *service) {
    if (!service) {
        return;
    }
    if (has_shared_store(service)) {
        service->setup.logs->observe(service->setup.logs, NULL, NULL);
    }
    sessions_destroy(&service->sessions);
    routes_free(&service->routes);
    pz_free(NULL, service);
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
