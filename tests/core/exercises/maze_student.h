/* A student's answers to the maze exercises, right or with a usual mistake. It shares no code with
 * the searches or the checker. */
#ifndef TESTS_MAZE_STUDENT_H
#define TESTS_MAZE_STUDENT_H

#include "tests/core/exercises/try_solution.h"

enum { MAX_CELLS = 200 * 200, NO_CELL = -1 };

enum {
    OTHER_SEARCH = 1,
    MARKS_ALL_NEIGHBOURS, /* on a stack */
    GOES_PAST_GOAL,
    PATH_BACKWARDS,
    PATH_IS_VISITS,
    PATH_WHEN_NONE,
    MISTAKES,
};

typedef struct {
    int width, height, start, goal;
    int neighbours[MAX_CELLS][4];
    int degree[MAX_CELLS];
    int (*choose)(int options); /* which unmarked neighbour comes next */
    int parent[MAX_CELLS];      /* NO_CELL while unmarked */
    int visits[MAX_CELLS], path[MAX_CELLS], waiting[MAX_CELLS];
    int visit_count, path_count;
} student;

static inline int take_cell(const student *me, char **input) {
    int x = take_int(input);
    return take_int(input) * me->width + x;
}

static inline void read_maze(student *me, char *input) {
    me->width = take_int(&input);
    me->height = take_int(&input);
    me->start = take_cell(me, &input);
    me->goal = take_cell(me, &input);
    for (int cell = 0; cell < me->width * me->height; cell++) {
        me->degree[cell] = 0;
        for (input++; *input > ' '; input++) {
            int down = (*input == 'S') - (*input == 'N');
            int right = (*input == 'E') - (*input == 'W');
            if (down || right) {
                me->neighbours[cell][me->degree[cell]++] = cell + down * me->width + right;
            }
        }
    }
}

static inline int mark_neighbour(student *me, int cell) {
    int options[4];
    int count = 0;
    for (int i = 0; i < me->degree[cell]; i++) {
        if (me->parent[me->neighbours[cell][i]] == NO_CELL) {
            options[count++] = me->neighbours[cell][i];
        }
    }
    if (count == 0) {
        return NO_CELL;
    }
    int next = options[me->choose(count)];
    me->parent[next] = cell;
    return next;
}

static inline void go_deep(student *me, int stop) {
    me->visits[me->visit_count++] = me->start;
    for (int cell = me->start; cell != stop;) {
        int next = mark_neighbour(me, cell);
        if (next != NO_CELL) {
            cell = me->visits[me->visit_count++] = next;
        } else if (cell == me->start) {
            return;
        } else {
            cell = me->parent[cell];
        }
    }
}

static inline void go_wide(student *me, int stop, bool takes_newest) {
    me->waiting[0] = me->start;
    for (int first = 0, end = 1; first < end;) {
        int cell = me->visits[me->visit_count++] = me->waiting[takes_newest ? --end : first++];
        if (cell == stop) {
            return;
        }
        for (int next; (next = mark_neighbour(me, cell)) != NO_CELL;) {
            me->waiting[end++] = next;
        }
    }
}

static inline void trace_path(student *me, int last, bool backwards) {
    me->path_count = 1;
    for (int cell = last; cell != me->start; cell = me->parent[cell]) {
        me->path_count++;
    }
    for (int i = 0, cell = last; i < me->path_count; i++, cell = me->parent[cell]) {
        me->path[backwards ? i : me->path_count - 1 - i] = cell;
    }
}

static inline void search_maze(student *me, bool is_depth_first, int mistake) {
    for (int cell = 0; cell < me->width * me->height; cell++) {
        me->parent[cell] = cell == me->start ? cell : NO_CELL;
    }
    me->visit_count = me->path_count = 0;
    int stop = mistake == GOES_PAST_GOAL ? NO_CELL : me->goal;
    if (mistake == MARKS_ALL_NEIGHBOURS || is_depth_first == (mistake == OTHER_SEARCH)) {
        go_wide(me, stop, mistake == MARKS_ALL_NEIGHBOURS);
    } else {
        go_deep(me, stop);
    }
    if (me->parent[me->goal] != NO_CELL) {
        trace_path(me, me->goal, mistake == PATH_BACKWARDS);
    } else if (mistake == PATH_WHEN_NONE) {
        trace_path(me, me->visits[me->visit_count - 1], false);
    }
    if (mistake == PATH_IS_VISITS && me->path_count) {
        me->path_count = me->visit_count;
        memcpy(me->path, me->visits, (size_t)me->visit_count * sizeof(int));
    }
}

static inline void print_cells(const student *me, const int *cells, int count, pz_text *out) {
    for (int i = 0; i < count; i++) {
        pz_text_add_integer(out, cells[i] % me->width);
        pz_text_add_char(out, ' ');
        pz_text_add_integer(out, cells[i] / me->width);
        pz_text_add_char(out, '\n');
    }
}

static inline void print_answer(const student *me, pz_text *out) {
    pz_text_clear(out);
    pz_text_printf(out, "visited %d\n", me->visit_count);
    print_cells(me, me->visits, me->visit_count, out);
    pz_text_printf(out, "path %d\n", me->path_count);
    print_cells(me, me->path, me->path_count, out);
}

static inline const pz_exercise *maze_exercise(bool is_depth_first) {
    return is_depth_first ? &pz_maze_dfs_exercise : &pz_maze_bfs_exercise;
}

#endif
