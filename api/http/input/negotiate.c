/* ?format= and the Accept header. */
#include "api/http/input/negotiate.h"

#include <string.h>
#include <strings.h>

/* How specifically a media range in Accept matches a media type. */
enum { FITS_NOT, FITS_ANY, FITS_TYPE, FITS_EXACTLY };

static int fit_of(pz_span range, const char *media_type) {
    size_t type_size = strcspn(media_type, "/") + 1;
    if (range.size == strcspn(media_type, ";") &&
        !strncasecmp(range.data, media_type, range.size)) {
        return FITS_EXACTLY;
    }
    if (range.size == type_size + 1 && range.data[type_size] == '*' &&
        !strncasecmp(range.data, media_type, type_size)) {
        return FITS_TYPE;
    }
    return pz_span_is(range, "*/*") ? FITS_ANY : FITS_NOT;
}

static double quality_of(pz_span parameters) {
    while (parameters.size) {
        pz_span text = pz_span_trim(pz_span_cut(&parameters, ';'));
        double quality = 0;
        if (pz_span_is_like(pz_span_cut(&text, '='), "q") && pz_span_to_number(text, &quality)) {
            return quality;
        }
    }
    return 1;
}

/* The most specific range gives the quality (q, in thousandths); specificity breaks a tie. */
static double score_of(pz_span accept, const char *media_type) {
    int best_fit = FITS_NOT;
    double quality = 0;
    while (accept.size) {
        pz_span parameters = pz_span_cut(&accept, ',');
        int fit = fit_of(pz_span_trim(pz_span_cut(&parameters, ';')), media_type);
        if (fit > best_fit) {
            best_fit = fit;
            quality = quality_of(parameters);
        }
    }
    return quality > 0 ? quality + best_fit * 1e-4 : 0;
}

static const format *format_named(const format *const *formats, pz_span name, problem *fault) {
    for (const format *const *each = formats; *each; each++) {
        if (pz_span_is_like(name, (*each)->name)) {
            return *each;
        }
    }
    char names[128] = "";
    for (; *formats; formats++) {
        list_name(names, sizeof names, (*formats)->name);
    }
    refuse(fault, PROBLEM_INVALID, "format", "format is \"%.*s\", but must be one of %s",
           quoted_size(name), name.data, names);
    return NULL;
}

const format *negotiate(const format *const *formats, const value *name, const char *accept,
                        problem *fault) {
    if (name->given) {
        return format_named(formats, name->text, fault);
    }
    const format *best = formats[0];
    double best_score = 0;
    for (; accept && *formats; formats++) {
        double score = score_of(pz_span_of(accept), (*formats)->media_type);
        if (score > best_score && !(*formats)->ignores_accept) {
            best = *formats;
            best_score = score;
        }
    }
    return best;
}
