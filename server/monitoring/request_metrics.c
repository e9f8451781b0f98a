/* Each loop has counters of its own, so counting takes no lock. */
#include "server/monitoring/request_metrics.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>

#include "api/base/metrics.h"

/* All that the API sends. Any other would be counted as the last. */
static const unsigned statuses[] = {200, 201, 204, 304, 400, 401, 403, 404,
                                    405, 409, 412, 413, 422, 429, 503, 500};

/* In microseconds: from a click to a long poll. One more bucket holds the rest. */
static const int64_t bounds[] = {100,   250,    500,    1000,    2500,    5000,    10000,
                                 25000, 100000, 250000, 1000000, 5000000, 30000000};

/* A route's row: a counter for each status and for each bucket, and the sum of the durations. */
enum {
    FIRST_BUCKET = PZ_COUNT(statuses),
    DURATION = FIRST_BUCKET + PZ_COUNT(bounds) + 1,
    ROW_SIZE,
};

struct request_metrics {
    const api *service;
    size_t loop_count;
    size_t rows_per_loop; /* one for each route, and one for requests that match none */
    _Atomic uint64_t rows[][ROW_SIZE];
};

request_metrics *request_metrics_create(const api *service, size_t loop_count) {
    size_t rows_per_loop = api_route_count(service) + 1;
    request_metrics *metrics = pz_allocate(
        NULL, 1, sizeof *metrics + loop_count * rows_per_loop * sizeof metrics->rows[0]);
    if (metrics) {
        *metrics = (request_metrics){service, loop_count, rows_per_loop};
    }
    return metrics;
}

/* With one writer, this needs none of the cost of an atomic addition. */
static void add(_Atomic uint64_t *counter, uint64_t amount) {
    uint64_t sum = atomic_load_explicit(counter, memory_order_relaxed) + amount;
    atomic_store_explicit(counter, sum, memory_order_relaxed);
}

void request_metrics_add(request_metrics *metrics, size_t loop_index, size_t route, unsigned status,
                         int64_t microseconds) {
    size_t column = 0;
    while (column + 1 < PZ_COUNT(statuses) && statuses[column] != status) {
        column++;
    }
    size_t bucket = 0;
    while (bucket < PZ_COUNT(bounds) && microseconds > bounds[bucket]) {
        bucket++;
    }
    _Atomic uint64_t *row = metrics->rows[loop_index * metrics->rows_per_loop + route];
    add(&row[column], 1);
    add(&row[FIRST_BUCKET + bucket], 1);
    add(&row[DURATION], (uint64_t)microseconds);
}

typedef void row_writer(const char *labels, const uint64_t row[ROW_SIZE], pz_text *out);

static void write_counts(const char *labels, const uint64_t row[ROW_SIZE], pz_text *out) {
    for (size_t i = 0; i < PZ_COUNT(statuses); i++) {
        if (row[i]) {
            pz_text_printf(out, "puzzled_requests_total{%s,status=\"%u\"} %" PRIu64 "\n", labels,
                           statuses[i], row[i]);
        }
    }
}

static void write_durations(const char *labels, const uint64_t row[ROW_SIZE], pz_text *out) {
    static const char name[] = "puzzled_request_duration_seconds";
    uint64_t total = 0;
    for (size_t i = 0; i <= PZ_COUNT(bounds); i++) {
        total += row[FIRST_BUCKET + i];
        pz_text_printf(out, "%s_bucket{%s,le=\"", name, labels);
        if (i < PZ_COUNT(bounds)) {
            pz_text_printf(out, "%g", (double)bounds[i] / 1e6);
        } else {
            pz_text_add(out, "+Inf");
        }
        pz_text_printf(out, "\"} %" PRIu64 "\n", total);
    }
    pz_text_printf(out, "%s_sum{%s} %.6f\n", name, labels, (double)row[DURATION] / 1e6);
    pz_text_printf(out, "%s_count{%s} %" PRIu64 "\n", name, labels, total);
}

/* Leaves out the routes that no one has used. */
static void write_rows(const request_metrics *metrics, row_writer *write, pz_text *out) {
    for (size_t route = 0; route < metrics->rows_per_loop; route++) {
        uint64_t row[ROW_SIZE] = {0};
        bool is_used = false;
        for (size_t loop = 0; loop < metrics->loop_count; loop++) {
            for (size_t i = 0; i < ROW_SIZE; i++) {
                row[i] += metrics->rows[loop * metrics->rows_per_loop + route][i];
                is_used |= row[i] > 0;
            }
        }
        if (is_used) {
            route_name name = api_route(metrics->service, route);
            char labels[100];
            snprintf(labels, sizeof labels, "method=\"%s\",route=\"%s\"",
                     name.method ? name.method : "other", name.pattern ? name.pattern : "other");
            write(labels, row, out);
        }
    }
}

void request_metrics_write(const request_metrics *metrics, pz_text *out) {
    metric_describe(out, "requests_total", "counter", "Requests that were answered.");
    write_rows(metrics, write_counts, out);
    metric_describe(out, "request_duration_seconds", "histogram",
                    "From a request's first line until its reply was ready.");
    write_rows(metrics, write_durations, out);
}
