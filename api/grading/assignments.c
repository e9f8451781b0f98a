/* The list of assignments. A new one is a row. */
#include "api/grading/assignments.h"

static const assignment assignments[] = {
    {"bst", .parts = {{"bst", 100}}},
    {"stack", .parts = {{"stack", 100}}},
    {"queue", .parts = {{"queue", 100}}},
    {"maze-dfs", .parts = {{"maze-dfs", 100}}},
    {"maze-bfs", .parts = {{"maze-bfs", 100}}},
    {"quadtree", .parts = {{"quadtree", 100}}},
    {"mines-reveal", .parts = {{"mines-reveal", 100}}},
    {"mines-game", .parts = {{"mines-game", 100}}},
    {"checkerboard", .parts = {{"checkerboard", 100}}},
    {"data-structures",
     "Data structures",
     {{"bst", 2},
      {"stack", 2},
      {"queue", 2},
      {"maze-dfs", 3},
      {"maze-bfs", 3},
      {"quadtree", 5},
      {"mines-reveal", 3}}},
    {"all",
     "All exercises",
     {{"bst", 10},
      {"stack", 10},
      {"queue", 10},
      {"maze-dfs", 10},
      {"maze-bfs", 10},
      {"quadtree", 10},
      {"mines-reveal", 10},
      {"mines-game", 10},
      {"checkerboard", 10}}},
};

const assignment *assignment_at(size_t index) {
    return index < PZ_COUNT(assignments) ? &assignments[index] : NULL;
}

const assignment *assignment_named(pz_span name) {
    for (size_t i = 0; i < PZ_COUNT(assignments); i++) {
        if (pz_span_is(name, assignments[i].name)) {
            return &assignments[i];
        }
    }
    return NULL;
}

const pz_exercise *exercise_of(const assignment_part *part) {
    return pz_exercise_named(pz_span_of(part->exercise));
}

const char *assignment_title(const assignment *task) {
    return task->title ? task->title : exercise_of(task->parts)->title;
}

uint32_t assignment_points(const assignment *task) {
    uint32_t points = 0;
    for (const assignment_part *part = task->parts; part->exercise; part++) {
        points += part->points;
    }
    return points;
}
