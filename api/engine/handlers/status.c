/* GET /readyz and GET /metrics: how the server is doing. */
#include "api/base/metrics.h"
#include "api/engine/handlers/handlers.h"
#include "api/kinds/catalog.h"

/* Neither has a writer, since they look at the server and not at a state. */
const format ready_format = {"json", MEDIA_JSON};
const format metrics_format = {"prometheus", "text/plain; version=0.0.4; charset=utf-8"};

static void after_ping(exchange *job) {
    if (store_succeeded(job)) {
        pz_text_add(&job->out, "{\"status\":\"ok\"}\n");
    }
    finish(job);
}

void handle_ready(exchange *job) {
    call_store(job, job->service->setup.logs->ping, after_ping);
}

void handle_metrics(exchange *job) {
    api *service = job->service;
    const api_setup *setup = &service->setup;
    pz_text *out = &job->out;
    metric_describe(out, "sessions", "gauge", "Sessions in memory.");
    for (size_t i = 0; kinds[i]; i++) {
        pz_text_printf(out, "puzzled_sessions{kind=\"%s\"} %zu\n", kinds[i]->name,
                       atomic_load(&service->sessions.counts[i]));
    }
    metric_gauge(out, "memory_used_bytes", "Memory that counts against --max-memory.",
                 setup->memory->used);
    metric_gauge(out, "memory_limit_bytes", "The value of --max-memory.", setup->memory->limit);
    metric_gauge(out, "streams", "Open event streams.", service->streams);
    metric_gauge(out, "long_polls", "Reads that wait for a change.", service->long_polls);
    if (setup->write_metrics) {
        setup->write_metrics(setup->host, out);
    }
    finish(job);
}
