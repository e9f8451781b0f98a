/* puzzled: reads its options, puts the parts together, and serves until it is told to stop. */
#include <signal.h>
#include <stdlib.h>

#include "api/base/metrics.h"
#include "api/kinds/catalog.h"
#include "course/assignment_folder.h"
#include "server/http/acceptor.h"
#include "server/http/file_spool.h"
#include "server/net/listener.h"
#include "server/options/key_sources.h"
#include "server/options/options.h"
#include "server/options/unknown_variables.h"
#include "server/store/open.h"
#include "server/threads/clock.h"
#include "server/threads/expiry_timer.h"
#include "server/threads/process.h"
#include "server/threads/workers.h"

enum { EXIT_USAGE = 2 };

typedef struct {
    options chosen;
    listener listening;
    server_keys keys;
    assignment_folder assignments;
    catalog offered;
    memory_budget budget;
    store *logs;
    file_spool reply_files;
    api_setup host;
    expiry_timer *expiry;
    http_setup shared;
    loop **loops;
    size_t loop_count;
} server;

static void write_metrics(void *host, pz_text *out) {
    const server *self = host;
    metric_gauge(out, "resident_memory_bytes", "The memory of the whole process.",
                 process_resident_bytes());
    metric_gauge(out, "spool_used_bytes", "Large replies that wait in temporary files.",
                 self->reply_files.used);
    metric_describe(out, "spool_failures_total", "counter",
                    "Times that a temporary file could not be made or grown.");
    pz_text_printf(out, "puzzled_spool_failures_total %zu\n", (size_t)self->reply_files.failures);
    metric_gauge(out, "connections", "Open connections.", self->shared.connections);
    if (self->logs->write_metrics) {
        self->logs->write_metrics(self->logs, out);
    }
    request_metrics_write(self->shared.metrics, out);
}

static bool start_api(server *self) {
    const options *chosen = &self->chosen;
    file_spool_init(&self->reply_files, (size_t)chosen->max_spool);
    self->offered = full_catalog;
    self->offered.assignments = self->assignments.tasks;
    self->host = (api_setup){.catalog = &self->offered,
                             .now = wall_milliseconds,
                             .steady_now = steady_milliseconds,
                             .memory = &self->budget,
                             .logs = self->logs,
                             .reply_files = &self->reply_files.interface,
                             .workers = workers_start((size_t)chosen->threads),
                             .session_ttl = chosen->session_ttl,
                             .cors_origins = chosen->cors_origin,
                             .max_body = (size_t)chosen->max_body,
                             .keys = &self->keys,
                             .write_metrics = write_metrics,
                             .host = self};
    self->shared.service = api_create(&self->host);
    if (self->host.workers && self->shared.service) {
        self->expiry = expiry_timer_start(self->shared.service, &self->budget);
    }
    return self->expiry != NULL;
}

static bool prepare_loops(server *self) {
    const options *chosen = &self->chosen;
    http_setup *shared = &self->shared;
    shared->request_timeout = chosen->request_timeout;
    shared->proxies = &chosen->trust_proxy;
    shared->max_connections = (size_t)chosen->max_connections;
    shared->requests_a_second = chosen->rate_limit;
    shared->rate = chosen->rate_limit ? rate_limit_create(chosen->rate_limit) : NULL;
    shared->unknown_codes = minute_limit_create(MAX_UNKNOWN_CODES);
    bool limits_app_keys = self->keys.app.count && chosen->app_key_rate;
    shared->app_key_uses =
        limits_app_keys ? minute_limit_create((uint16_t)chosen->app_key_rate) : NULL;
    shared->metrics = request_metrics_create(shared->service, (size_t)chosen->threads);
    self->loops = pz_allocate(NULL, (size_t)chosen->threads, sizeof(loop *));
    return (shared->rate || !chosen->rate_limit) && shared->unknown_codes &&
           (shared->app_key_uses || !limits_app_keys) && shared->metrics && self->loops;
}

static bool start_loops(server *self) {
    for (size_t i = 0; i < (size_t)self->chosen.threads; i++) {
        self->loops[i] = loop_start(&self->shared, i);
        if (!self->loops[i]) {
            return false;
        }
        self->loop_count++;
    }
    return true;
}

/* Takes down whatever was started, each part before those that it uses. */
static void stop(server *self) {
    listener_close(&self->listening);
    for (size_t i = 0; i < self->loop_count; i++) {
        loop_drain(self->loops[i]);
    }
    for (size_t i = 0; i < self->loop_count; i++) {
        loop_join(self->loops[i]);
    }
    pz_free(NULL, self->loops);
    pz_free(NULL, self->shared.metrics);
    rate_limit_destroy(self->shared.rate);
    minute_limit_destroy(self->shared.unknown_codes);
    minute_limit_destroy(self->shared.app_key_uses);
    expiry_timer_stop(self->expiry);
    workers_stop(self->host.workers);
    api_destroy(self->shared.service);
    if (self->logs) {
        self->logs->close(self->logs);
    }
    assignment_folder_free(&self->assignments);
    logger_stop(self->shared.log);
}

static int exit_status_for(pz_status failure) {
    return failure == PZ_INVALID ? EXIT_USAGE : EXIT_FAILURE;
}

static int report_failure(const char *message, int exit_status) {
    fprintf(stderr, "puzzled: %s\n", message);
    return exit_status;
}

static int serve(server *self, int stop_signals) {
    /* First, since the store may have a notice for it. */
    self->shared.log = logger_start((log_style)self->chosen.log);
    unknown_variables_warn();
    pz_error error;
    pz_status status =
        listener_open(&self->listening, self->chosen.host, (int)self->chosen.port, &error);
    if (status == PZ_OK) {
        self->budget.limit = (size_t)self->chosen.max_memory;
        status = store_open(
            self->chosen.store,
            (store_limits){&self->budget, self->chosen.max_store_size, self->chosen.store_ca_file},
            &self->logs, &error);
    }
    if (status != PZ_OK) {
        return report_failure(error.message, exit_status_for(status));
    }
    if (stop_signals < 0 || !self->shared.log || !start_api(self) || !prepare_loops(self) ||
        !start_loops(self)) {
        return report_failure("too little memory, or too few threads or descriptors, to start; try "
                              "fewer --threads",
                              EXIT_FAILURE);
    }
    printf("listening on %s\n", self->listening.url);
    fflush(stdout);
    accept_until(stop_signals, self->listening.socket, &self->shared, self->loops,
                 self->loop_count);
    return EXIT_SUCCESS;
}

static int back_up(const options *chosen) {
    signal(SIGXFSZ, SIG_IGN); /* so that a file size limit is an error like a full disk */
    pz_error error;
    pz_status status = store_backup(chosen->store, chosen->backup, &error);
    if (status != PZ_OK) {
        return report_failure(error.message, exit_status_for(status));
    }
    return EXIT_SUCCESS;
}

int main(int argc, char **argv) {
    server self = {0};
    pz_error error;
    switch (options_read(argv + (argc > 0), &self.chosen, &error)) {
    case OPTIONS_HELP:
        options_print_help(stdout);
        return EXIT_SUCCESS;
    case OPTIONS_VERSION:
        puts("puzzled " PUZZLED_VERSION);
        return EXIT_SUCCESS;
    case OPTIONS_BAD:
        return report_failure(error.message, EXIT_USAGE);
    case OPTIONS_RUN:
        break;
    }
    if (self.chosen.backup) {
        return back_up(&self.chosen);
    }
    if (keys_gather(&self.chosen, &self.keys, &error) != PZ_OK ||
        unknown_variables_check(&self.keys, &error) != PZ_OK) {
        return report_failure(error.message, EXIT_USAGE);
    }
    const char *folder = self.chosen.assignments;
    if (folder && assignment_folder_read(&self.assignments, folder, &error) != PZ_OK) {
        assignment_folder_free(&self.assignments);
        return report_failure(error.message, EXIT_USAGE);
    }
    process_tune_heaps(self.chosen.max_memory, self.chosen.threads);
    int exit_status = serve(&self, process_prepare());
    stop(&self);
    return exit_status;
}
