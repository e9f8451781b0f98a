/* The usual names of columns, and which of several is taken. */
#include "core/quadtree/files/columns.h"

enum { NO_FIT, FAIR_FIT, BEST_FIT };

/* Two usual names for a coordinate rank equally and so are refused: a wrong guess would move every
 * point. */
static const struct {
    const char *name;
    pz_column_role role;
    int fit;
    bool holds_degrees;
} usual_names[] = {
    {"x", PZ_COLUMN_X, BEST_FIT},          {"lon", PZ_COLUMN_X, BEST_FIT, true},
    {"lng", PZ_COLUMN_X, BEST_FIT, true},  {"longitude", PZ_COLUMN_X, BEST_FIT, true},
    {"long", PZ_COLUMN_X, FAIR_FIT, true}, {"y", PZ_COLUMN_Y, BEST_FIT},
    {"lat", PZ_COLUMN_Y, BEST_FIT, true},  {"latitude", PZ_COLUMN_Y, BEST_FIT, true},
    {"label", PZ_COLUMN_LABEL, BEST_FIT},  {"name", PZ_COLUMN_LABEL, FAIR_FIT},
};

const char *pz_column_parameter(pz_column_role role) {
    static const char *const parameters[] = {"x_column", "y_column", "label_column"};
    return parameters[role];
}

static int fit_of(pz_column_role role, pz_span wanted, pz_span name) {
    if (wanted.data) {
        if (pz_span_is(name, wanted.data)) {
            return BEST_FIT;
        }
        return pz_span_is_like(pz_span_trim(name), wanted.data) ? FAIR_FIT : NO_FIT;
    }
    name = pz_span_trim(name);
    for (size_t i = 0; i < PZ_COUNT(usual_names); i++) {
        if (usual_names[i].role == role && pz_span_is_like(name, usual_names[i].name)) {
            return usual_names[i].fit;
        }
    }
    return NO_FIT;
}

static bool names_degrees(pz_span name) {
    for (size_t i = 0; i < PZ_COUNT(usual_names); i++) {
        if (pz_span_is_like(pz_span_trim(name), usual_names[i].name)) {
            return usual_names[i].holds_degrees;
        }
    }
    return false;
}

bool pz_column_consider(pz_column_choice *choice, pz_column_role role, pz_span wanted,
                        pz_span name) {
    int fit = fit_of(role, wanted, name);
    if (fit > choice->fit) {
        choice->fit = fit;
        choice->is_tied = false;
        choice->holds_degrees = names_degrees(name);
        return true;
    }
    choice->is_tied |= fit != NO_FIT && fit == choice->fit;
    return false;
}
