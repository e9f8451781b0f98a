/* The meanings of characters, and the guess at them where the caller gives none. */
#include "core/maze/files/legend.h"

#include <ctype.h>
#include <string.h>

#include "core/formats/lines.h"

enum {
    LEAST_FRAME_SIDE = 3, /* a wall, a cell and a wall */
    MOST_GAPS = 2,        /* an entrance and an exit */
};

/* The first row that fits is used. With no `wall`, the frame is the wall. */
static const struct {
    const char *wall, *needs, *free, *start, *goal;
} conventions[] = {
    {"%", "P", ".oG1234", "P", "."}, /* Pac-Man: capsules and ghosts are free */
    {NULL, "", ".", "SAsa", "GBgb"},
};

static bool is_same(pz_span one, pz_span other) {
    return one.size == other.size && memcmp(one.data, other.data, one.size) == 0;
}

static bool holds(pz_span characters, pz_span character) {
    while (characters.size) {
        if (is_same(pz_maze_take_character(&characters), character)) {
            return true;
        }
    }
    return false;
}

static char look_up(const pz_maze_symbols *symbols, pz_span character) {
    const struct {
        pz_span characters;
        char meaning;
    } roles[] = {
        {symbols->start, PZ_START},
        {symbols->goal, PZ_GOAL},
        {symbols->wall, PZ_SOLID},
        {symbols->free, PZ_FREE},
    };
    for (size_t i = 0; i < PZ_COUNT(roles); i++) {
        if (holds(roles[i].characters, character)) {
            return roles[i].meaning;
        }
    }
    return PZ_UNKNOWN;
}

char pz_maze_meaning(const pz_maze_legend *legend, pz_span character) {
    uint8_t first = (uint8_t)character.data[0];
    if (first < PZ_ASCII_COUNT && legend->ascii[first]) {
        return legend->ascii[first];
    }
    char given = look_up(&legend->given, character);
    return (char)(given == PZ_UNKNOWN ? look_up(&legend->usual, character) : given);
}

bool pz_maze_is_given(const pz_maze_legend *legend, char character) {
    return look_up(&legend->given, (pz_span){&character, 1}) != PZ_UNKNOWN;
}

pz_maze_legend pz_maze_legend_of(const pz_maze_symbols *given, pz_maze_symbols usual) {
    usual.wall.size = given->wall.size ? 0 : usual.wall.size;
    usual.start.size = given->start.size ? 0 : usual.start.size;
    usual.goal.size = given->goal.size ? 0 : usual.goal.size;
    pz_maze_legend legend = {*given, usual};
    bool has_goal_letters = holds(usual.goal, pz_span_of("G"));
    for (int code = 0; code < PZ_ASCII_COUNT; code++) {
        char character = (char)code;
        char meaning = pz_maze_meaning(&legend, (pz_span){&character, 1});
        bool is_end = has_goal_letters && (toupper(code) == 'E' || toupper(code) == 'F');
        bool means_itself =
            meaning == PZ_UNKNOWN ? is_end || code == ' ' : meaning == PZ_FREE && code == ' ';
        legend.ascii[code] = (char)(means_itself ? toupper(code) : meaning);
    }
    return legend;
}

/* Consecutive lines that all hold the character which the first starts with. */
typedef struct {
    pz_span wall, text;
    size_t rows, gaps;
    bool is_closed; /* a later line was a whole wall too */
} box;

static bool is_whole_wall(pz_span line, pz_span wall) {
    size_t walls = 0;
    size_t others = 0;
    while (line.size && others <= MOST_GAPS) {
        pz_span character = pz_maze_take_character(&line);
        walls += is_same(character, wall);
        others += !is_same(character, wall) && !strchr(" \t,;", character.data[0]);
    }
    return others <= MOST_GAPS && walls > others && walls > 1;
}

static bool is_plain_row(pz_span line) {
    for (size_t at = 0; at < line.size; at++) {
        if (!strchr("#. SAGBEFsagbef", line.data[at])) {
            return false;
        }
    }
    return memchr(line.data, '#', line.size) || memchr(line.data, '.', line.size);
}

static void extend_box(box *frame, pz_span line) {
    size_t size = frame->wall.size;
    frame->gaps += !is_same((pz_span){line.data, size}, frame->wall);
    frame->gaps += !is_same(pz_span_after(line, line.size - size), frame->wall);
    frame->text.size = (size_t)(line.data + line.size - frame->text.data);
    if (++frame->rows >= LEAST_FRAME_SIDE && frame->gaps <= MOST_GAPS &&
        frame->gaps < frame->rows - 1 && is_whole_wall(line, frame->wall)) {
        frame->is_closed = true;
    }
}

/* Digits never count as a frame, since a border of 0 is as often open as solid. A box beside a
 * line of plain cells is a banner above or below a plain grid. */
static box find_frame(pz_span text) {
    box best = {0};
    box latest = {0};
    pz_lines lines = {text};
    for (pz_span line; pz_lines_next_filled(&lines, &line);) {
        if (!holds(line, latest.wall)) {
            pz_span rest = line;
            pz_span wall = pz_maze_take_character(&rest);
            if (is_plain_row(line)) {
                return (box){0};
            }
            bool is_posts = wall.data[0] != '-' && holds(rest, pz_span_of("-"));
            bool is_top = !strchr(".0123456789SAGBsagb", wall.data[0]) && !is_posts &&
                          is_whole_wall(line, wall);
            latest = is_top ? (box){wall, line} : (box){0};
        }
        if (latest.wall.size) {
            extend_box(&latest, line);
        }
        if (latest.is_closed && latest.rows > best.rows) {
            best = latest;
        }
    }
    return best;
}

pz_span pz_maze_frame_of(pz_span text) {
    return find_frame(text).wall;
}

static pz_maze_legend legend_within(const pz_maze_symbols *given, box frame) {
    size_t i = 0;
    while (conventions[i].wall && !(pz_span_is(frame.wall, conventions[i].wall) &&
                                    holds(frame.text, pz_span_of(conventions[i].needs)))) {
        i++;
    }
    return pz_maze_legend_of(given, (pz_maze_symbols){frame.wall, pz_span_of(conventions[i].free),
                                                      pz_span_of(conventions[i].start),
                                                      pz_span_of(conventions[i].goal)});
}

pz_maze_legend pz_maze_plain_legend(const pz_maze_symbols *given) {
    return legend_within(given, (box){pz_span_of("#")});
}

pz_maze_legend pz_maze_guess_legend(const pz_maze_symbols *given, pz_span text) {
    box frame = {0};
    if (given->wall.size == 0) {
        frame = find_frame(text);
    }
    return frame.is_closed ? legend_within(given, frame) : pz_maze_plain_legend(given);
}

pz_status pz_maze_check_symbols(const pz_maze_symbols *symbols, pz_error *error) {
    static const char *const names[] = {"wall", "free", "start_mark", "goal_mark"};
    const pz_span roles[] = {symbols->wall, symbols->free, symbols->start, symbols->goal};
    for (size_t one = 0; one < PZ_COUNT(roles); one++) {
        for (pz_span rest = roles[one]; rest.size;) {
            pz_span character = pz_maze_take_character(&rest);
            for (size_t other = one + 1; other < PZ_COUNT(roles); other++) {
                if (holds(roles[other], character)) {
                    return pz_fail(error, PZ_INVALID,
                                   "%s and %s both have \"%.*s\"; keep it in one", names[one],
                                   names[other], (int)character.size, character.data);
                }
            }
        }
    }
    return PZ_OK;
}

pz_status pz_maze_refuse_character(pz_span character, size_t line, size_t column, pz_error *error) {
    if ((uint8_t)character.data[0] < ' ') {
        return pz_fail(error, PZ_INVALID,
                       "line %zu, column %zu is a tab or another character of uncertain width; "
                       "draw the maze with spaces",
                       line, column);
    }
    return pz_fail(error, PZ_INVALID,
                   "line %zu, column %zu is \"%.*s\", which is not a cell; list every solid "
                   "character in ?wall=, or put this one in ?free=, ?start_mark= or ?goal_mark=",
                   line, column, (int)character.size, character.data);
}
