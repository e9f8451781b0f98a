/* The few points of a bucket that could be among the nearest on the plane. Each loop writes every
 * point and keeps only the near ones, so it has no branch to mispredict. Private to this folder. */
#ifndef PZ_QUADTREE_SHORTLIST_H
#define PZ_QUADTREE_SHORTLIST_H

#include "core/quadtree/nearest_heap.h"

typedef struct {
    double squares[BUCKET_POINTS]; /* of their distances */
    uint8_t indices[BUCKET_POINTS];
    uint32_t count;
} shortlist;

static inline double square_between(pz_point a, pz_point b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static inline void list_in_reach(const nearest_search *search, const node *leaf, shortlist *near) {
    const pz_point centre = search->centre;
    const double reach = search->reach;
    page spare;
    uint32_t count = 0;
    for (uint32_t number = 0; number < pages_for(leaf->count); number++) {
        const pz_point *positions = read_page(search->tree, leaf, number, &spare)->positions;
        for (uint32_t i = 0, end = points_on_page(leaf, number); i < end; i++) {
            double square = square_between(positions[i], centre);
            near->squares[count] = square;
            near->indices[count] = (uint8_t)(number * PAGE_POINTS + i);
            count += square <= reach;
        }
    }
    near->count = count;
}

static inline double mean_square(const shortlist *near) {
    double sum = 0;
    for (uint32_t i = 0; i < near->count; i++) {
        sum += near->squares[i];
    }
    return sum / near->count;
}

static inline uint32_t count_up_to(const shortlist *near, double limit) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < near->count; i++) {
        count += near->squares[i] <= limit;
    }
    return count;
}

static inline void keep_up_to(shortlist *near, double limit) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < near->count; i++) {
        double square = near->squares[i];
        near->squares[count] = square;
        near->indices[count] = near->indices[i];
        count += square <= limit;
    }
    near->count = count;
}

/* Most points of the first bucket would enter the heap only to leave it again. So guess a circle
 * that holds a few more than `wanted`, and if it holds enough, drop the rest. Where points are
 * evenly spread, their count grows with the square of the radius, and two thirds of a cell's are
 * within the mean. */
static inline void drop_far_points(shortlist *near, size_t wanted) {
    enum { GUESSES = 3, SPARE_POINTS = 3 };
    double limit = mean_square(near);
    uint32_t within = near->count * 2 / 3;
    for (int guess = 0; guess < GUESSES; guess++) {
        limit *= (double)(wanted + SPARE_POINTS) / (within + 1); /* which may be 0 */
        within = count_up_to(near, limit);
        if (within >= wanted && limit > TINY_SQUARE && limit < HUGE_SQUARE) {
            keep_up_to(near, limit * MARGIN);
            return;
        }
    }
}

#endif
