/* Checking longitudes and latitudes. */
#include "core/quadtree/earth.h"

pz_status pz_earth_check_point(pz_point point, pz_error *error) {
    if (fabs(point.y) > 90) {
        return pz_fail(error, PZ_INVALID,
                       "has the latitude %.15g, but latitudes run from -90 to 90; x is longitude "
                       "and y latitude, so the two may be swapped",
                       point.y);
    }
    if (fabs(point.x) > 180) {
        return pz_fail(error, PZ_INVALID,
                       "has the longitude %.15g, but longitudes run from -180 to 180; if yours run "
                       "to 360, subtract 360 from those above 180",
                       point.x);
    }
    return PZ_OK;
}
