/* The parts of Prometheus's text format that all metrics share. */
#include "api/base/metrics.h"

void metric_describe(pz_text *out, const char *name, const char *type, const char *help) {
    pz_text_printf(out, "# HELP puzzled_%s %s\n# TYPE puzzled_%s %s\n", name, help, name, type);
}

void metric_gauge(pz_text *out, const char *name, const char *help, size_t amount) {
    metric_describe(out, name, "gauge", help);
    pz_text_printf(out, "puzzled_%s %zu\n", name, amount);
}
