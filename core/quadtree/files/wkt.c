/* Well-known text as OGC Simple Features has it, with the SRID that PostGIS puts in front. */
#include "core/quadtree/files/wkt.h"

#include <string.h>

enum { MAX_COORDINATES = 4 }; /* x, y, a height and a measure */

static bool is_point_tag(pz_span tag) {
    static const char *const tags[] = {"POINT",  "POINT Z", "POINT M", "POINT ZM",
                                       "POINTZ", "POINTM",  "POINTZM"};
    for (size_t i = 0; i < PZ_COUNT(tags); i++) {
        if (pz_span_is_like(tag, tags[i])) {
            return true;
        }
    }
    return false;
}

bool pz_wkt_read_point(pz_span text, pz_wkt_point *point) {
    text = pz_span_trim(text);
    *point = (pz_wkt_point){0};
    if (text.size && memchr(text.data, ';', text.size)) {
        pz_span system = pz_span_cut(&text, ';');
        if (!pz_span_is_like(pz_span_cut(&system, '='), "SRID")) {
            return false;
        }
        point->is_geographic = pz_span_is(system, "4326");
    }
    if (!is_point_tag(pz_span_trim(pz_span_cut(&text, '('))) || text.size == 0 ||
        text.data[text.size - 1] != ')') {
        return false;
    }
    text.size--;
    double coordinates[MAX_COORDINATES] = {0};
    size_t count = 0;
    for (text = pz_span_trim(text); text.size; text = pz_span_trim(text)) {
        if (count == MAX_COORDINATES ||
            !pz_span_to_number(pz_span_cut(&text, ' '), &coordinates[count++])) {
            return false;
        }
    }
    point->position = (pz_point){coordinates[0], coordinates[1]};
    return count >= 2;
}
