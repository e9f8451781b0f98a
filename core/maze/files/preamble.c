/* Tells the numbers above a grid from its rows, which may be digits too. */
#include "core/maze/files/preamble.h"

#include <string.h>

#include "core/formats/lines.h"

static bool is_separator(char character) {
    return strchr(" ,;\t", character);
}

/* How many numbers the line holds, if it holds nothing else and at most two; otherwise 0. */
static size_t read_numbers(pz_span line, pz_maze_number_pair *pair) {
    int64_t *const numbers[] = {&pair->first, &pair->second};
    size_t count = 0;
    while (line.size) {
        pz_span word = {line.data, 0};
        while (word.size < line.size && !is_separator(line.data[word.size])) {
            word.size++;
        }
        if (word.size &&
            (count == PZ_COUNT(numbers) || !pz_span_to_integer(word, numbers[count++]))) {
            return 0;
        }
        line = pz_span_after(line, word.size ? word.size : 1);
    }
    return count;
}

static int64_t count_filled(pz_lines lines) {
    int64_t count = 0;
    for (pz_span line; pz_lines_next_filled(&lines, &line);) {
        count++;
    }
    return count;
}

static pz_maze_number_pair take_cell(pz_lines *lines, pz_maze_number_pair size) {
    pz_lines below = *lines;
    pz_span line;
    pz_maze_number_pair cell = {0};
    int64_t side = size.first > size.second ? size.first : size.second;
    if (pz_lines_next_filled(&below, &line) && read_numbers(line, &cell) == 2 &&
        cell.first <= side && cell.second <= side) {
        cell.line = below.number;
        *lines = below;
    }
    return cell;
}

pz_maze_preamble pz_maze_find_preamble(pz_span text, size_t row_width) {
    pz_lines lines = {text};
    pz_span line = {0};
    pz_lines_next_filled(&lines, &line);
    pz_maze_number_pair size = {0};
    size_t sides = read_numbers(line, &size);
    bool is_size = sides == 1 ? line.size != row_width && size.first == count_filled(lines)
                              : sides == 2 && size.second > 1;
    pz_maze_preamble preamble = {0};
    if (!is_size || size.first <= 1) {
        return preamble;
    }
    /* With a side of two, a pair of numbers may be a row. */
    if (size.first > 2 && size.second > 2) {
        preamble.start = take_cell(&lines, size);
        preamble.goal = take_cell(&lines, size);
    }
    preamble.last_line = lines.number;
    return preamble;
}

static bool may_mean(pz_maze_number_pair pair, const pz_maze *maze, pz_maze_cell cell) {
    for (int64_t base = 0; base <= 1; base++) {
        int64_t x = pz_maze_x(maze, cell) + base;
        int64_t y = pz_maze_y(maze, cell) + base;
        if ((pair.first == x && pair.second == y) || (pair.first == y && pair.second == x)) {
            return true;
        }
    }
    return !pair.line;
}

pz_status pz_maze_check_preamble(const pz_maze_preamble *preamble, const pz_maze *maze,
                                 pz_error *error) {
    bool is_start_right = may_mean(preamble->start, maze, pz_maze_start(maze));
    if (is_start_right && may_mean(preamble->goal, maze, pz_maze_goal(maze, 0))) {
        return PZ_OK;
    }
    return pz_fail(error, PZ_INVALID,
                   "line %zu may give the %s, as x and y or as a row and a column; add ?start=x,y "
                   "and ?goals=x,y, from 0 at the top left",
                   is_start_right ? preamble->goal.line : preamble->start.line,
                   is_start_right ? "goal" : "start");
}
