/* Writes Prometheus's text format. Each name gets the prefix `puzzled_`. */
#ifndef API_METRICS_H
#define API_METRICS_H

#include "core/base/text.h"

/* The lines that come before a metric's samples. */
void metric_describe(pz_text *out, const char *name, const char *type, const char *help);

/* A whole gauge that has no labels. */
void metric_gauge(pz_text *out, const char *name, const char *help, size_t amount);

#endif
