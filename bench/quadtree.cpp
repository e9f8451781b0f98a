// Times core/quadtree beside Boost.Geometry's R-trees and nanoflann, and compares their answers.
// Prints a line a figure: spread, work, contender, and the least CPU microseconds of a few rounds.
#include <algorithm>
#include <boost/geometry.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/iterator/function_output_iterator.hpp>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <functional>
#include <memory>
#include <nanoflann.hpp>
#include <random>
#include <stdexcept>
#include <string>
#include <vector>

extern "C" {
#include "core/quadtree/nearest.h"
#include "core/quadtree/search.h"
}

namespace {
namespace geometry = boost::geometry;
namespace rtrees = boost::geometry::index;

constexpr size_t POINTS = 1000000, QUERIES = 50000, HITS = 100, NEIGHBOURS = 10, CLUSTERS = 100;
constexpr int ROUNDS = 5;
constexpr uint32_t DEFAULT_CAPACITY = 1;
constexpr size_t PEER_NODE_SIZE = 16;
constexpr double CLUSTER_DEVIATION = 0.005;
constexpr pz_box UNIT = {{0, 0}, {1, 1}};

using Points = std::vector<pz_point>;
using Tree = std::unique_ptr<pz_quadtree, decltype(&pz_quadtree_destroy)>;
using BoostPoint = geometry::model::point<double, 2, geometry::cs::cartesian>;
using Entry = std::pair<BoostPoint, uint32_t>;
using RTree = rtrees::rtree<Entry, rtrees::quadratic<PEER_NODE_SIZE>>;
using Place =
    geometry::model::point<double, 2, geometry::cs::spherical_equatorial<geometry::degree>>;
using PlaceEntry = std::pair<Place, uint32_t>;

struct Cloud {
    const Points &points;
    size_t kdtree_get_point_count() const {
        return points.size();
    }
    double kdtree_get_pt(size_t i, size_t axis) const {
        return axis ? points[i].y : points[i].x;
    }
    template <class Box> bool kdtree_get_bbox(Box &) const {
        return false;
    }
};
using KdTree = nanoflann::KDTreeSingleIndexAdaptor<nanoflann::L2_Simple_Adaptor<double, Cloud>,
                                                   Cloud, 2, uint32_t>;

void require(bool holds, const std::string &fault) {
    if (!holds) {
        throw std::runtime_error(fault);
    }
}

Points scatter(bool clustered, size_t count) {
    std::mt19937_64 rng(1);
    std::uniform_real_distribution<double> uniform(0, 1);
    std::normal_distribution<double> normal(0, CLUSTER_DEVIATION);
    Points centres(CLUSTERS), points(count);
    for (pz_point &centre : centres) {
        centre = {0.1 + 0.8 * uniform(rng), 0.1 + 0.8 * uniform(rng)};
    }
    for (pz_point &point : points) {
        pz_point centre = centres[rng() % CLUSTERS];
        point = clustered ? pz_point{centre.x + normal(rng), centre.y + normal(rng)}
                          : pz_point{uniform(rng), uniform(rng)};
    }
    return points;
}

Tree grow(const Points &points, pz_metric metric = PZ_METRIC_PLANE) {
    pz_box bounds = metric == PZ_METRIC_EARTH ? PZ_WHOLE_EARTH : UNIT;
    pz_quadtree *created = nullptr;
    require(pz_quadtree_create_with_metric(nullptr, bounds, DEFAULT_CAPACITY, metric, &created) ==
                PZ_OK,
            "no memory");
    Tree tree(created, pz_quadtree_destroy);
    for (size_t i = 0; i < points.size(); i++) {
        if (pz_quadtree_insert(created, {i, points[i], {}}) != PZ_OK) {
            throw std::runtime_error("an insert failed");
        }
    }
    return tree;
}

// An answer is the sum of these over the ids found, so it ignores their order and little else.
uint64_t mixed(uint64_t id) {
    uint64_t product = (id + 1) * 0x9E3779B97F4A7C15U;
    return product ^ product >> 29;
}

struct Contender {
    std::string name;
    std::function<uint64_t(size_t)> answer;
    double seconds = INFINITY;
};

// The contenders take turns at `calls` calls, which make up `operations` operations.
void race(const std::string &title, std::vector<Contender> contenders, size_t calls,
          size_t operations) {
    std::vector<uint64_t> expected, answers(calls);
    for (int round = 0; round < ROUNDS; round++) {
        for (Contender &each : contenders) {
            std::clock_t start = std::clock();
            for (size_t i = 0; i < calls; i++) {
                answers[i] = each.answer(i);
            }
            each.seconds = std::min(each.seconds, double(std::clock() - start) / CLOCKS_PER_SEC);
            expected = expected.empty() ? answers : expected;
            require(answers == expected, title + ": " + each.name + " answers differently");
        }
    }
    for (const Contender &each : contenders) {
        std::printf("%s %s %.4f\n", title.c_str(), each.name.c_str(),
                    each.seconds * 1e6 / double(operations));
    }
}

// The same points in every index. Queries have the points' distribution, but are other points.
struct Field {
    std::string spread;
    Points points, queries;
    std::vector<Entry> entries;
    Tree tree;
};

template <class Index, class Predicate> uint64_t ask(const Index &tree, Predicate predicate) {
    uint64_t sum = 0;
    tree.query(predicate, boost::make_function_output_iterator(
                              [&](const auto &entry) { sum += mixed(entry.second); }));
    return sum;
}

void race_inserts(const Field &field) {
    auto boost_answer = [&](size_t) {
        RTree tree;
        for (const Entry &entry : field.entries) {
            tree.insert(entry);
        }
        return tree.size();
    };
    auto answer = [&](size_t) { return pz_quadtree_count(grow(field.points).get()); };
    race(field.spread + " insert", {{"boost", boost_answer}, {"puzzled", answer}}, 1, POINTS);
}

// Each square has the area of the circle that holds HITS points there.
std::vector<pz_box> make_boxes(const Field &field) {
    std::vector<pz_box> boxes;
    for (pz_point centre : field.queries) {
        pz_quadtree_neighbour found[HITS];
        pz_quadtree_nearest(field.tree.get(), {centre, INFINITY, HITS}, found);
        boxes.push_back(
            pz_region_square(centre, pz_quadtree_distance(found[HITS - 1]) * std::sqrt(M_PI) / 2)
                .box);
    }
    return boxes;
}

void race_boxes(const Field &field, const RTree &packed) {
    std::vector<pz_box> boxes = make_boxes(field);
    auto boost_answer = [&](size_t i) {
        geometry::model::box<BoostPoint> box({boxes[i].min.x, boxes[i].min.y},
                                             {boxes[i].max.x, boxes[i].max.y});
        return ask(packed, rtrees::intersects(box));
    };
    pz_quadtree_hits hits = {};
    auto answer = [&](size_t i) {
        pz_region region = pz_region_box(boxes[i]);
        pz_quadtree_search(field.tree.get(), &region, &hits); // A failure shows as a wrong answer.
        uint64_t sum = 0;
        std::for_each(hits.ranks, hits.ranks + hits.count,
                      [&](uint32_t rank) { sum += mixed(rank); });
        return sum;
    };
    race(field.spread + " box", {{"boost", boost_answer}, {"puzzled", answer}}, QUERIES, QUERIES);
    pz_quadtree_hits_free(&hits);
}

Contender nearest_in(const Tree &tree, const Points &queries) {
    auto answer = [&](size_t i) {
        pz_quadtree_neighbour found[NEIGHBOURS];
        size_t count = pz_quadtree_nearest(tree.get(), {queries[i], INFINITY, NEIGHBOURS}, found);
        uint64_t sum = 0;
        std::for_each(found, found + count,
                      [&](pz_quadtree_neighbour each) { sum += mixed(each.rank); });
        return sum;
    };
    return {"puzzled", answer};
}

void race_neighbours(const Field &field, const RTree &packed) {
    Cloud cloud = {field.points};
    KdTree kd_tree(2, cloud);
    auto boost_answer = [&](size_t i) {
        return ask(packed,
                   rtrees::nearest(BoostPoint(field.queries[i].x, field.queries[i].y), NEIGHBOURS));
    };
    auto nanoflann_answer = [&](size_t i) {
        double centre[] = {field.queries[i].x, field.queries[i].y}, squares[NEIGHBOURS];
        uint32_t ids[NEIGHBOURS];
        uint64_t sum = 0;
        std::for_each(ids, ids + kd_tree.knnSearch(centre, NEIGHBOURS, ids, squares),
                      [&](uint32_t id) { sum += mixed(id); });
        return sum;
    };
    race(field.spread + " nearest",
         {{"boost", boost_answer},
          {"nanoflann", nanoflann_answer},
          nearest_in(field.tree, field.queries)},
         QUERIES, QUERIES);
}

// Wraps the unit square round the globe, so that equal areas stay equal.
Points on_the_earth(Points points) {
    for (pz_point &point : points) {
        point = {360 * point.x - 180, std::asin(2 * point.y - 1) / PZ_RADIANS_PER_DEGREE};
    }
    return points;
}

void race_on_the_earth(const Field &field) {
    Points places = on_the_earth(field.points), queries = on_the_earth(field.queries);
    std::vector<PlaceEntry> entries;
    for (uint32_t i = 0; i < POINTS; i++) {
        entries.push_back({{places[i].x, places[i].y}, i});
    }
    rtrees::rtree<PlaceEntry, rtrees::quadratic<PEER_NODE_SIZE>> packed(entries);
    auto boost_answer = [&](size_t i) {
        return ask(packed, rtrees::nearest(Place(queries[i].x, queries[i].y), NEIGHBOURS));
    };
    Tree tree = grow(places, PZ_METRIC_EARTH);
    race(field.spread + " earth", {{"boost", boost_answer}, nearest_in(tree, queries)}, QUERIES,
         QUERIES);
}

void measure(const std::string &spread) {
    Points all = scatter(spread == "clustered", POINTS + QUERIES);
    Points points(all.begin(), all.begin() + POINTS);
    Field field = {spread, points, {all.begin() + POINTS, all.end()}, {}, grow(points)};
    for (uint32_t i = 0; i < POINTS; i++) {
        field.entries.push_back({{all[i].x, all[i].y}, i});
    }
    RTree packed(field.entries);
    race_inserts(field);
    race_boxes(field, packed);
    race_neighbours(field, packed);
    race_on_the_earth(field);
}
} // namespace

int main() try {
    for (const char *spread : {"uniform", "clustered"}) {
        measure(spread);
    }
    return 0;
} catch (const std::exception &error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
