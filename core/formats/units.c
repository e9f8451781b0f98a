/* Parses a number followed by a unit from a table. */
#include "core/formats/units.h"

#include <math.h>

/* Past any real need, and far enough below INT64_MAX for callers to add and multiply. */
static const double MOST_BYTES = 0x1p50;
static const double MOST_MILLISECONDS = 100 * 365 * 86400e3;

typedef struct {
    const char *suffix; /* the last unit has an empty one, which always matches */
    double worth;
} unit;

static bool ends_with(pz_span text, const char *suffix) {
    size_t size = pz_span_of(suffix).size;
    return text.size >= size && pz_span_is_like(pz_span_after(text, text.size - size), suffix);
}

static bool read_amount(pz_span text, const unit *units, double most, int64_t *amount) {
    while (!ends_with(text, units->suffix)) {
        units++;
    }
    text.size -= pz_span_of(units->suffix).size;
    double count = 0;
    if (!pz_span_to_number(text, &count) || count < 0 || count * units->worth > most) {
        return false;
    }
    /* A positive amount never rounds to 0, since 0 can mean "no limit". */
    *amount = count > 0 && count * units->worth < 1 ? 1 : llround(count * units->worth);
    return true;
}

bool pz_size_read(pz_span text, int64_t *bytes) {
    static const unit units[] = {{"K", 0x1p10}, {"M", 0x1p20}, {"G", 0x1p30}, {"", 1}};
    return read_amount(text, units, fmin(MOST_BYTES, (double)SIZE_MAX), bytes);
}

bool pz_duration_read(pz_span text, int64_t *milliseconds) {
    static const unit units[] = {{"ms", 1},     {"s", 1e3},     {"m", 60e3},
                                 {"h", 3600e3}, {"d", 86400e3}, {"", 1e3}};
    return read_amount(text, units, MOST_MILLISECONDS, milliseconds);
}
