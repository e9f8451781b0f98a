/* Checking longitudes and latitudes, and great-circle distances by the haversine formula. */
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

static double sine(double degrees) {
    return sin(degrees * PZ_RADIANS_PER_DEGREE);
}

/* Exactly 0 at a pole, so that its longitude makes no difference. */
static double cosine(double degrees) {
    return sine(90 - fabs(degrees));
}

static double haversine(double degrees) {
    double of_half = sine(degrees / 2);
    return of_half * of_half;
}

pz_earth_origin pz_earth_origin_at(pz_point position) {
    return (pz_earth_origin){position, sine(position.y), cosine(position.y)};
}

static double arc_length(double haversine_of_arc) {
    return 2 * PZ_EARTH_RADIUS * asin(sqrt(haversine_of_arc));
}

double pz_earth_distance(const pz_earth_origin *origin, pz_point point) {
    pz_point from = origin->position;
    double across = pz_longitude_gap(from.x, point.x);
    double narrowing = origin->cosine * cosine(point.y);
    double direct = haversine(from.y - point.y) + narrowing * haversine(across);
    if (direct <= 0.5) {
        return arc_length(direct);
    }
    /* The arcsine loses digits near 1, so the far hemisphere is measured from the antipode. */
    return arc_length(1) -
           arc_length(haversine(from.y + point.y) + narrowing * haversine(180 - across));
}

/* The nearest point lies on the box's nearest meridian. Along that, the distance is least at
 * `closest`, and rises both ways round the great circle. */
double pz_earth_box_distance(const pz_earth_origin *origin, pz_box box) {
    double across = pz_longitude_gap_to_box(origin->position.x, box);
    double closest = atan2(origin->sine, origin->cosine * cosine(across)) / PZ_RADIANS_PER_DEGREE;
    if (closest < box.min.y || closest > box.max.y) {
        /* The same short way round as between longitudes. */
        bool is_south_nearer =
            pz_longitude_gap(closest, box.min.y) < pz_longitude_gap(closest, box.max.y);
        closest = is_south_nearer ? box.min.y : box.max.y;
    }
    pz_earth_origin turned = *origin;
    turned.position.x = 0;
    return pz_earth_distance(&turned, (pz_point){across, closest}) - PZ_EARTH_SLACK;
}

double pz_earth_half_width(const pz_earth_origin *centre, double radius, double latitude) {
    double arc = fmin(radius / PZ_EARTH_RADIUS / PZ_RADIANS_PER_DEGREE, 180);
    double left = haversine(arc) - haversine(latitude - centre->position.y);
    double narrowing = centre->cosine * cosine(latitude);
    double share = narrowing > 0 ? pz_clamp(left / narrowing, 0, 1) : 1;
    return 2 * asin(sqrt(share)) / PZ_RADIANS_PER_DEGREE;
}
