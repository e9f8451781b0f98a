/* Points on the earth, taken as a sphere: x is longitude and y latitude, both in degrees, and
 * distances are metres along its surface. */
#ifndef PZ_QUADTREE_EARTH_H
#define PZ_QUADTREE_EARTH_H

#include "core/quadtree/geometry.h"

/* How distances are measured. */
typedef enum { PZ_METRIC_PLANE, PZ_METRIC_EARTH } pz_metric;

#define PZ_WHOLE_EARTH ((pz_box){{-180, -90}, {180, 90}})

/* Fails with PZ_INVALID unless the point is within PZ_WHOLE_EARTH. The message reads well after
 * "line 3" or "the point". */
pz_status pz_earth_check_point(pz_point point, pz_error *error);

/* Metres: the mean radius of the WGS 84 ellipsoid. */
#define PZ_EARTH_RADIUS 6371008.8

/* Metres: more than rounding can add to a distance. */
#define PZ_EARTH_SLACK 1e-6

#define PZ_RADIANS_PER_DEGREE (3.14159265358979323846 / 180)

/* A point from which distances are measured. All points and boxes below must be on the earth. */
typedef struct {
    pz_point position;
    double sine, cosine; /* of its latitude */
} pz_earth_origin;

pz_earth_origin pz_earth_origin_at(pz_point position);

/* Right to well under a micrometre, at the poles and between antipodes too. */
double pz_earth_distance(const pz_earth_origin *origin, pz_point point);

/* To the box's nearest point, less PZ_EARTH_SLACK, so that rounding never puts a point nearer. */
double pz_earth_box_distance(const pz_earth_origin *origin, pz_box box);

/* The degrees of longitude, up to 180, that a circle spans to each side of its centre at a latitude
 * that it reaches. */
double pz_earth_half_width(const pz_earth_origin *centre, double radius, double latitude);

/* The degrees between two longitudes, the short way round. */
static inline double pz_longitude_gap(double a, double b) {
    double direct = fabs(a - b);
    double across_date_line = (180 - fabs(a)) + (180 - fabs(b));
    return direct <= 180 ? direct : across_date_line;
}

/* The same from a longitude to the box's nearer side, or 0 if it lies between the two. */
static inline double pz_longitude_gap_to_box(double longitude, pz_box box) {
    double to_west = pz_longitude_gap(longitude, box.min.x);
    double to_east = pz_longitude_gap(longitude, box.max.x);
    double nearer = to_west < to_east ? to_west : to_east;
    return longitude >= box.min.x && longitude <= box.max.x ? 0 : nearer;
}

/* The rough functions are for pruning. They call no trigonometric function, are never above the
 * true value, and are close to it for short distances. */

/* For 0 to 90 degrees: the sine's series, cut after a negative term. Its first coefficient is a
 * little under 1, to outweigh rounding. */
static inline double pz_rough_sine(double degrees) {
    double angle = degrees * PZ_RADIANS_PER_DEGREE;
    double square = angle * angle;
    return angle * (1 - 1e-12 - square * (1.0 / 6 - square * (1.0 / 120 - square * (1.0 / 5040))));
}

/* The square of the chord, by the haversine formula, to a point that lies `gap` degrees away. */
static inline double pz_rough_chord_square(const pz_earth_origin *origin, pz_point gap,
                                           double latitude) {
    double across = pz_rough_sine(gap.x / 2);
    double up = pz_rough_sine(gap.y / 2);
    double narrowing = origin->cosine * pz_rough_sine(90 - fabs(latitude));
    return 4 * PZ_EARTH_RADIUS * PZ_EARTH_RADIUS * (up * up + narrowing * across * across);
}

/* The square of the distance. */
static inline double pz_earth_rough_square(const pz_earth_origin *origin, pz_point point) {
    pz_point from = origin->position;
    pz_point gap = {pz_longitude_gap(from.x, point.x), fabs(from.y - point.y)};
    return pz_rough_chord_square(origin, gap, point.y);
}

static inline double pz_earth_rough_box_distance(const pz_earth_origin *origin, pz_box box) {
    pz_point from = origin->position;
    pz_point gap = {pz_longitude_gap_to_box(from.x, box),
                    fabs(from.y - pz_clamp(from.y, box.min.y, box.max.y))};
    double narrowest = -box.min.y > box.max.y ? box.min.y : box.max.y;
    double chord = sqrt(pz_rough_chord_square(origin, gap, narrowest));
    /* That ignores longitude if the box reaches a pole, but its side's meridian must be crossed. */
    double to_meridian = PZ_EARTH_RADIUS * origin->cosine * pz_rough_sine(gap.x < 90 ? gap.x : 90);
    return (chord > to_meridian ? chord : to_meridian) - PZ_EARTH_SLACK;
}

#endif
