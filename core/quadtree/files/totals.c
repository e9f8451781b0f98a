/* Judges whether a row holds totals. A heading alone proves nothing, since a place can be called
 * Total; nor do sums alone. */
#include "core/quadtree/files/totals.h"

#include <math.h>

#include "core/quadtree/files/bounds.h"

#define ROUNDED 1e-3 /* the relative error of a total that is shown with fewer digits */
#define EXACT 1e-9

static const struct {
    const char *word;
    bool is_mean;
} headings[] = {
    {"total"},  {"totals"}, {"grand total"},   {"subtotal"},  {"sum"},        {"summe"},
    {"gesamt"}, {"totale"}, {"average", true}, {"avg", true}, {"mean", true}, {"mittelwert", true},
};

void pz_totals_add(pz_totals *above, pz_point position) {
    above->bounds = above->count++ ? pz_bounds_including(above->bounds, position)
                                   : (pz_box){position, position};
    above->sum.x += position.x;
    above->sum.y += position.y;
}

static bool adds_up(const pz_totals *above, pz_point position, double times, double tolerance) {
    return fabs(position.x * times - above->sum.x) <= tolerance * fabs(above->sum.x) &&
           fabs(position.y * times - above->sum.y) <= tolerance * fabs(above->sum.y);
}

static pz_totals_verdict judge_headed(const pz_totals *above, pz_point position, bool is_mean) {
    if (above->count > 1 && adds_up(above, position, is_mean ? (double)above->count : 1, ROUNDED)) {
        return PZ_ROW_IS_TOTALS;
    }
    bool is_among_the_rest = above->count > 1 && pz_box_holds(above->bounds, position);
    return !is_mean && is_among_the_rest ? PZ_ROW_IS_POINT : PZ_ROW_MAY_BE_TOTALS;
}

pz_totals_verdict pz_totals_judge(const pz_totals *above, pz_totals_row row) {
    pz_span heading = pz_span_trim(pz_span_cut(&row.heading, ':'));
    for (size_t i = 0; i < PZ_COUNT(headings) && above->count && heading.size; i++) {
        if (pz_span_is_like(heading, headings[i].word)) {
            return judge_headed(above, row.position, headings[i].is_mean);
        }
    }
    /* Where nothing else sets the row apart, 1, 2, 3 must not look like a sum. */
    size_t fewest_rows = row.has_gaps ? 2 : 3;
    bool is_sum = row.is_bare && above->count >= fewest_rows &&
                  adds_up(above, row.position, 1, EXACT) &&
                  !pz_box_holds(above->bounds, row.position);
    return is_sum ? PZ_ROW_MAY_BE_TOTALS : PZ_ROW_IS_POINT;
}
