/* GET /healthz, /readyz and /metrics: how the server is doing. */
#include "api/base/metrics.h"
#include "api/engine/exchange.h"
#include "api/engine/handlers/handlers.h"

/* These have no writers, since they show the server and not a state. */
const format status_formats[] = {{"json", MEDIA_JSON}, {0}};
const format metrics_formats[] = {{"prometheus", "text/plain; version=0.0.4; charset=utf-8"}, {0}};

next handle_health(exchange *job) {
    pz_text_add(&job->out, "{\"status\":\"ok\"}\n");
    return done();
}

static bool is_store_full(const api *service) {
    store *logs = service->setup.logs;
    return logs->is_full && logs->is_full(logs);
}

/* A full store is still ready: a load balancer must pass on the deletions that make room. */
static next report_ready(exchange *job) {
    if (!is_store_full(job->service)) {
        return handle_health(job);
    }
    pz_text_add(&job->out, "{\"status\":\"ok\",\"store_full\":true}\n");
    return done();
}

next handle_ready(exchange *job) {
    return after_store(job->service->setup.logs->ping, report_ready);
}

next handle_metrics(exchange *job) {
    api *service = job->service;
    const api_setup *setup = &service->setup;
    const kind *const *kinds = setup->catalog->kinds;
    pz_text *out = &job->out;
    metric_describe(out, "sessions", "gauge", "Sessions in memory.");
    for (size_t i = 0; kinds[i]; i++) {
        pz_text_printf(out, "puzzled_sessions{kind=\"%s\"} %zu\n", kinds[i]->name,
                       atomic_load(&service->sessions.counts[i]));
    }
    metric_gauge(out, "memory_used_bytes", "Memory that counts against --max-memory.",
                 setup->memory->used);
    metric_gauge(out, "memory_limit_bytes", "The value of --max-memory.", setup->memory->limit);
    metric_gauge(out, "store_full", "1 while the store refuses growth for lack of room.",
                 is_store_full(service));
    metric_gauge(out, "reply_memory_bytes", "Large replies that wait in memory.",
                 service->replies.in_memory);
    metric_gauge(out, "streams", "Open event streams.", service->streams);
    metric_gauge(out, "long_polls", "Reads that wait for a change.", service->long_polls);
    if (setup->write_metrics) {
        setup->write_metrics(setup->host, out);
    }
    return done();
}
