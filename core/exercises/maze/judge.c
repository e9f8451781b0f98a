/* Replays a student's visits against the one rule that defines each search.
 *
 * Call a visited cell open while it has an unvisited neighbour. A depth-first search always goes on
 * from the newest open cell, and a breadth-first search from the oldest, to any such neighbour. */
#include "core/exercises/maze/judge.h"

#include <inttypes.h>
#include <stdio.h>

#include "core/exercises/maze/input.h"

typedef struct {
    const pz_maze *maze;
    bool is_depth_first;
    pz_scanner out;
    pz_judgement *judgement;
    uint32_t *levels; /* for each cell, the cells on the search's way to it; 0 if it is unvisited */
    pz_maze_cell *frontier; /* a stack or a queue, from `first` to before `end` */
    size_t first, end;
} replay;

typedef struct {
    char text[sizeof "(4294967295, 4294967295)"];
} cell_name;

static cell_name name_of(const replay *run, pz_maze_cell cell) {
    cell_name name;
    snprintf(name.text, sizeof name.text, "(%u, %u)", pz_maze_x(run->maze, cell),
             pz_maze_y(run->maze, cell));
    return name;
}

static bool are_joined(const pz_maze *maze, pz_maze_cell from, pz_maze_cell to) {
    for (unsigned side = PZ_NORTH; side <= PZ_WEST; side *= 2) {
        if ((pz_maze_exits(maze, from) & side) && pz_maze_neighbour(maze, from, side) == to) {
            return true;
        }
    }
    return false;
}

/* A visit that may come next, and the cell that every such visit is made from. */
typedef struct {
    pz_maze_cell from, to;
} move;

/* Drops cells that are no longer open from the frontier. False if none is left. */
static bool find_move(replay *run, move *next) {
    while (run->first < run->end) {
        next->from = run->frontier[run->is_depth_first ? run->end - 1 : run->first];
        for (unsigned side = PZ_NORTH; side <= PZ_WEST; side *= 2) {
            if (pz_maze_exits(run->maze, next->from) & side) {
                next->to = pz_maze_neighbour(run->maze, next->from, side);
                if (!run->levels[next->to]) {
                    return true;
                }
            }
        }
        if (run->is_depth_first) {
            run->end--;
        } else {
            run->first++;
        }
    }
    return false;
}

/* 0 until the goal is visited. */
static uint32_t goal_level(const replay *run) {
    return run->levels[pz_maze_goal(run->maze, 0)];
}

/* Any count is read, since the cell that goes wrong tells a student more than the count does. */
static bool read_heading(replay *run, const char *word, const char *what, int64_t *count) {
    const char *const words[] = {word, NULL};
    size_t index = 0;
    pz_expect_line(&run->out, what);
    pz_expect_choice(&run->out, words, &index);
    pz_expect_integer(&run->out, "a number of cells", 0, INT32_MAX, count);
    return pz_scanner_judge(&run->out, run->judgement);
}

static bool read_cell(replay *run, const char *what, pz_maze_cell *cell) {
    *cell = pz_expect_maze_cell(&run->out, what, run->maze);
    return pz_scanner_judge(&run->out, run->judgement);
}

static bool accept_visit(replay *run, pz_maze_cell cell, uint32_t level) {
    run->levels[cell] = level;
    run->frontier[run->end++] = cell;
    return true;
}

static bool reject_visit(replay *run, int64_t number, pz_maze_cell cell, const char *reason) {
    return pz_judge(run->judgement, PZ_WRONG_ANSWER, "line %zu: visit %" PRId64 " is %s, but %s",
                    run->out.number, number, name_of(run, cell).text, reason);
}

static bool judge_visit(replay *run, int64_t number, pz_maze_cell cell) {
    char reason[256];
    move next;
    if (number == 1) {
        pz_maze_cell start = pz_maze_start(run->maze);
        snprintf(reason, sizeof reason, "a search begins at the start, %s",
                 name_of(run, start).text);
        return cell == start ? accept_visit(run, cell, 1) : reject_visit(run, number, cell, reason);
    }
    if (goal_level(run)) {
        return reject_visit(run, number, cell, "the search must stop once it visits the goal");
    }
    if (run->levels[cell]) {
        return reject_visit(run, number, cell, "that cell has been visited already");
    }
    if (!find_move(run, &next)) {
        return reject_visit(run, number, cell, "that cell cannot be reached from the start");
    }
    if (are_joined(run->maze, next.from, cell)) {
        return accept_visit(run, cell, run->levels[next.from] + 1);
    }
    snprintf(reason, sizeof reason,
             "no %s-first search goes there now: expected a neighbour of %s, the %s visited cell "
             "that has an unvisited one, such as %s",
             run->is_depth_first ? "depth" : "breadth", name_of(run, next.from).text,
             run->is_depth_first ? "latest" : "earliest", name_of(run, next.to).text);
    return reject_visit(run, number, cell, reason);
}

static bool judge_visits(replay *run) {
    int64_t count = 0;
    if (!read_heading(run, "visited", "\"visited\" and a count", &count)) {
        return false;
    }
    if (count == 0) {
        return pz_judge(run->judgement, PZ_WRONG_ANSWER,
                        "line %zu: expected at least a visit to the start, but got none",
                        run->out.number);
    }
    for (int64_t number = 1; number <= count; number++) {
        pz_maze_cell cell = 0;
        if (!read_cell(run, "a visited cell", &cell) || !judge_visit(run, number, cell)) {
            return false;
        }
    }
    move next;
    return goal_level(run) || !find_move(run, &next) ||
           pz_judge(run->judgement, PZ_WRONG_ANSWER,
                    "line %zu: the visits end before the goal: expected another, such as %s",
                    run->out.number, name_of(run, next.to).text);
}

/* A depth-first search's path is its stack. Any walk may begin a breadth-first search's. */
static bool judge_step(replay *run, size_t index, pz_maze_cell previous, pz_maze_cell cell) {
    bool is_fixed = index == 0 || (run->is_depth_first && index < run->end);
    if (is_fixed && cell != run->frontier[index]) {
        return pz_judge(
            run->judgement, PZ_WRONG_ANSWER,
            "line %zu: cell %zu of the path is %s, but expected %s, %s", run->out.number, index + 1,
            name_of(run, cell).text, name_of(run, run->frontier[index]).text,
            index ? "which is the way that these visits took to the goal" : "the start");
    }
    return is_fixed || are_joined(run->maze, previous, cell) ||
           pz_judge(run->judgement, PZ_WRONG_ANSWER,
                    "line %zu: cell %zu of the path is %s, but expected a neighbour of %s",
                    run->out.number, index + 1, name_of(run, cell).text,
                    name_of(run, previous).text);
}

static bool judge_path(replay *run) {
    int64_t count = 0;
    if (!read_heading(run, "path", "\"path\" and a count", &count)) {
        return false;
    }
    size_t heading = run->out.number;
    if (count > 0 && !goal_level(run)) {
        return pz_judge(run->judgement, PZ_WRONG_ANSWER,
                        "line %zu: expected \"path 0\", since the goal cannot be reached, but got "
                        "\"path %" PRId64 "\"",
                        heading, count);
    }
    pz_maze_cell last = 0;
    for (size_t index = 0; index < (size_t)count; index++) {
        pz_maze_cell previous = last;
        if (!read_cell(run, "a cell of the path", &last) ||
            !judge_step(run, index, previous, last)) {
            return false;
        }
    }
    if (count > 0 && !pz_maze_is_goal(run->maze, last)) {
        return pz_judge(run->judgement, PZ_WRONG_ANSWER,
                        "line %zu: the path ends at %s, but expected the goal, %s", run->out.number,
                        name_of(run, last).text, name_of(run, pz_maze_goal(run->maze, 0)).text);
    }
    return count == goal_level(run) ||
           pz_judge(run->judgement, PZ_WRONG_ANSWER,
                    "line %zu: the path has %" PRId64 " cells, but %s has %u", heading, count,
                    run->is_depth_first ? "the way that these visits took" : "a shortest one",
                    goal_level(run));
}

pz_status pz_maze_judge(pz_allocator *scratch, const pz_maze *maze, size_t algorithm,
                        pz_span output, pz_judgement *judgement) {
    replay run = {
        .maze = maze,
        .is_depth_first = algorithm == PZ_MAZE_DFS,
        .out = pz_scanner_of(output),
        .judgement = judgement,
    };
    run.levels = pz_allocate(scratch, pz_maze_cell_count(maze), sizeof *run.levels);
    run.frontier = pz_allocate(scratch, pz_maze_cell_count(maze), sizeof *run.frontier);
    pz_status status = run.levels && run.frontier ? PZ_OK : PZ_NO_MEMORY;
    if (status == PZ_OK && judge_visits(&run) && judge_path(&run)) {
        pz_expect_end(&run.out);
        pz_scanner_judge(&run.out, judgement);
    }
    pz_free(scratch, run.levels);
    pz_free(scratch, run.frontier);
    return status;
}
