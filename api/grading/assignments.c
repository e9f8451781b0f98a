/* The list of assignments. A new one is a row. */
#include "api/grading/assignments.h"

#include <math.h>

#define PARTS(...) ((const assignment_part[]){__VA_ARGS__, {0}})

static const assignment assignments[] = {
    {"bst", .parts = PARTS({"bst", 100})},
    {"stack", .parts = PARTS({"stack", 100})},
    {"queue", .parts = PARTS({"queue", 100})},
    {"maze-dfs", .parts = PARTS({"maze-dfs", 100})},
    {"maze-bfs", .parts = PARTS({"maze-bfs", 100})},
    {"quadtree", .parts = PARTS({"quadtree", 100})},
    {"mines-reveal", .parts = PARTS({"mines-reveal", 100})},
    {"mines-game", .parts = PARTS({"mines-game", 100})},
    {"checkerboard", .parts = PARTS({"checkerboard", 100})},
    {"data-structures", "Data structures",
     PARTS({"bst", 2}, {"stack", 2}, {"queue", 2}, {"maze-dfs", 3}, {"maze-bfs", 3},
           {"quadtree", 5}, {"mines-reveal", 3})},
    {"all", "All exercises",
     PARTS({"bst", 10}, {"stack", 10}, {"queue", 10}, {"maze-dfs", 10}, {"maze-bfs", 10},
           {"quadtree", 10}, {"mines-reveal", 10}, {"mines-game", 10}, {"checkerboard", 10})},
    {"checkerboard-drawing", .parts = PARTS({"checkerboard-drawing", 100})},
    {"mines-bot", .parts = PARTS({"mines-bot", 100})},
    {"maze-explore", .parts = PARTS({"maze-explore", 100})},
    {"checkers-moves", .parts = PARTS({"checkers-moves", 100})},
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
    return part->package ? &part->package->exercise : pz_exercise_named(pz_span_of(part->exercise));
}

bool part_needs_validator(const assignment_part *part) {
    return part->package && part->package->validators;
}

const char *part_name(const assignment_part *part) {
    return part->name ? part->name : part->exercise;
}

const char *assignment_title(const assignment *task) {
    return task->title ? task->title : exercise_of(task->parts)->title;
}

bool part_is_interactive(const assignment_part *part) {
    return part->package ? part->package->is_interactive : exercise_of(part)->referee != NULL;
}

size_t assignment_part_count(const assignment *task) {
    size_t count = 0;
    while (task->parts[count].exercise) {
        count++;
    }
    return count;
}

uint64_t marks_of(double points) {
    return (uint64_t)llround(points * MARKS_PER_POINT);
}

double points_of(uint64_t marks) {
    return (double)marks / MARKS_PER_POINT;
}

double assignment_points(const assignment *task) {
    uint64_t marks = 0;
    for (const assignment_part *part = task->parts; part->exercise; part++) {
        marks += part->is_bonus ? 0 : marks_of(part->points);
    }
    return points_of(marks);
}
