/* Follows an output to the line that the checker names, and draws the maze around that step. */
#include "grader/batch/pictures/maze.h"

#include <stdio.h>

#include "core/exercises/maze/input.h"
#include "core/formats/svg.h"

enum { MAX_ROWS = 20, MAX_COLS = 30 };

typedef struct {
    uint32_t visit; /* its number, from 1; 0 for none */
    bool is_on_path;
} cell_trace;

typedef struct {
    pz_maze *maze;
    cell_trace *cells;
    bool is_wrong;
    pz_maze_cell last; /* the wrong step, or else the last before what is wrong */
    stretch rows, cols;
} trace;

/* Each of the checker's messages starts "line N:". SIZE_MAX if it finds no fault. */
static size_t wrong_line(const wrong_answer *answer) {
    pz_judgement judgement = {0};
    pz_error error;
    pz_exercise_check(answer->failed->exercise, NULL, answer->input, answer->output, &judgement,
                      &error);
    pz_span rest = pz_span_of(judgement.message), place = pz_span_cut(&rest, ':');
    int64_t line = 0;
    bool is_named =
        pz_span_is(pz_span_cut(&place, ' '), "line") && pz_span_to_integer(place, &line);
    return is_named ? (size_t)line : SIZE_MAX;
}

static void follow(trace *self, pz_span output, size_t last_line) {
    pz_scanner in = pz_scanner_of(output);
    bool is_in_path = false;
    uint32_t visits = 0;
    while (pz_scan_line(&in) && in.number <= last_line) {
        pz_span first = pz_take_word(&in.line);
        int64_t x = 0, y = 0;
        pz_error error;
        is_in_path |= pz_span_is(first, "path");
        if (pz_span_to_integer(first, &x) && pz_span_to_integer(pz_take_word(&in.line), &y) &&
            pz_maze_locate(self->maze, "cell", x, y, &self->last, &error) == PZ_OK) {
            cell_trace *cell = &self->cells[self->last];
            cell->is_on_path = is_in_path;
            cell->visit = is_in_path ? cell->visit : ++visits;
        }
    }
    self->is_wrong = last_line != SIZE_MAX;
}

static pz_maze_cell cell_shown(const trace *self, uint32_t row, uint32_t col) {
    return (self->rows.first + row) * pz_maze_width(self->maze) + self->cols.first + col;
}

static void draw_cell(const trace *self, uint32_t row, uint32_t col, pz_text *out) {
    pz_maze_cell at = cell_shown(self, row, col);
    const cell_trace *cell = &self->cells[at];
    if (cell->visit || cell->is_on_path) {
        frame_fill(row, col, cell->is_on_path ? "#f8d58b" : "#d5ecfa", out);
    }
    char label[16] = "";
    bool is_start = at == pz_maze_start(self->maze), is_goal = pz_maze_is_goal(self->maze, at);
    if (is_start || is_goal) {
        snprintf(label, sizeof label, "%s%s", is_start ? "S" : "", is_goal ? "G" : "");
    } else if (cell->visit) {
        snprintf(label, sizeof label, "%u", cell->visit);
    }
    if (label[0]) {
        frame_label(row, col, pz_span_of(label), out);
    }
}

static void draw_walls(const trace *self, uint32_t row, uint32_t col, pz_text *out) {
    static const struct {
        unsigned side;
        uint32_t right, down;
        char direction;
    } walls[] = {
        {PZ_NORTH, 0, 0, 'h'}, {PZ_SOUTH, 0, 1, 'h'}, {PZ_WEST, 0, 0, 'v'}, {PZ_EAST, 1, 0, 'v'}};
    for (size_t i = 0; i < PZ_COUNT(walls); i++) {
        if (!(pz_maze_exits(self->maze, cell_shown(self, row, col)) & walls[i].side)) {
            pz_text_printf(out, "M%u %u%c%d", (col + walls[i].right) * CELL_PIXELS,
                           (row + walls[i].down) * CELL_PIXELS, walls[i].direction, CELL_PIXELS);
        }
    }
}

static void draw(trace *self, const wrong_answer *answer, pz_text *out) {
    uint32_t x = pz_maze_x(self->maze, self->last), y = pz_maze_y(self->maze, self->last);
    self->rows = stretch_around(y, pz_maze_height(self->maze), MAX_ROWS);
    self->cols = stretch_around(x, pz_maze_width(self->maze), MAX_COLS);
    uint32_t cols = self->cols.count, shown = self->rows.count * cols;
    frame_begin(answer,
                "From S to G. Blue: visits, in order. Orange: the path. Ringed: where the answer "
                "first goes wrong.",
                self->rows.count, out);
    frame_number(self->rows, self->cols, out);
    for (uint32_t i = 0; i < shown; i++) {
        draw_cell(self, i / cols, i % cols, out);
    }
    pz_text_add(out, "<path stroke=\"" PZ_SVG_INK
                     "\" stroke-width=\"2\" stroke-linecap=\"square\" d=\"");
    for (uint32_t i = 0; i < shown; i++) {
        draw_walls(self, i / cols, i % cols, out);
    }
    pz_text_add(out, "\"/>\n");
    if (self->is_wrong) {
        frame_mark(y - self->rows.first, x - self->cols.first, out);
    }
    frame_end(out);
}

bool maze_picture_draw(const wrong_answer *answer, pz_text *out) {
    trace self = {0};
    pz_scanner in = pz_scanner_of(answer->input);
    in.is_scaled = true;
    if (pz_maze_input_read(NULL, &in, &self.maze) == PZ_OK) {
        self.cells = pz_allocate(NULL, pz_maze_cell_count(self.maze), sizeof *self.cells);
    }
    bool is_read = self.cells != NULL;
    if (is_read) {
        self.last = pz_maze_start(self.maze);
        follow(&self, answer->output, wrong_line(answer));
        draw(&self, answer, out);
    }
    pz_free(NULL, self.cells);
    pz_maze_destroy(self.maze);
    return is_read;
}
