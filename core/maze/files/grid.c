/* The `grid` format: a character a cell. This file tells rows from remarks and cells from what
 * separates them, and rewrites the rows as a plain grid, line for line. */
#include <ctype.h>
#include <string.h>

#include "core/maze/files/preamble.h"
#include "core/maze/files/reading.h"

/* What stands between and around the cells of a spreadsheet or of a list in a program. */
#define DELIMITERS ",;\t"
#define PUNCTUATION DELIMITERS "[]{}\""

enum {
    LEAST_WALL = 3,   /* cells: fewer do not show that a spaced line is a wall */
    MOST_SYMBOLS = 8, /* different bytes in a row; a sentence has more */
};

/* The counts of a trimmed line's characters. */
typedef struct {
    size_t width, walls, frees, end_letters, punctuation, unknown;
    size_t pitch;          /* what divides the column of every character but spaces; 0 for one */
    bool has_word;         /* two characters touch */
    bool has_other_letter; /* two unknown letters differ */
    bool has_other_unknown;
} census;

typedef struct {
    pz_maze_legend legend;
    bool is_rest_free;  /* the caller named only the walls */
    size_t usual_width; /* of a trimmed line */
    pz_maze_preamble preamble;
    char delimiter; /* or 0 */
    size_t pitch;   /* columns from one cell to the next, where there is no delimiter */
} dialect;

static size_t common_divisor(size_t one, size_t other) {
    while (other) {
        size_t rest = one % other;
        one = other;
        other = rest;
    }
    return one;
}

/* Whether `next` differs from the first byte that this was called with. */
static bool varies(char *first, char next) {
    *first = (char)(*first ? *first : next);
    return *first != next;
}

static census census_of(const pz_maze_legend *legend, pz_span line) {
    census found = {0};
    char unknown = 0;
    char letter = 0;
    bool follows_cell = false;
    for (line = pz_span_trim(line); line.size; found.width++) {
        pz_span character = pz_maze_take_character(&line);
        char meaning = pz_maze_meaning(legend, character);
        char last = character.data[character.size - 1];
        bool is_punctuation = meaning == PZ_UNKNOWN && strchr(PUNCTUATION, last);
        bool is_cell = meaning != ' ' && !is_punctuation;
        found.walls += meaning == PZ_SOLID;
        found.frees += meaning == PZ_FREE;
        found.end_letters += meaning == 'E' || meaning == 'F';
        found.punctuation += is_punctuation;
        found.has_word |= is_cell && follows_cell;
        follows_cell = is_cell;
        if (meaning != ' ' && found.pitch != 1) {
            found.pitch = common_divisor(found.width, found.pitch);
        }
        if (is_cell && meaning == PZ_UNKNOWN) {
            found.unknown++;
            found.has_other_unknown |= varies(&unknown, last);
            found.has_other_letter |=
                (character.size > 1 || isalpha((unsigned char)last)) && varies(&letter, last);
        }
    }
    return found;
}

/* Whether a line is a title or a remark, rather than a row with a typo in it. */
static bool is_remark(const dialect *grid, const census *line, size_t number) {
    size_t cells = line->walls + line->frees;
    bool fits = line->width == grid->usual_width;
    if (number <= grid->preamble.last_line) {
        return true;
    }
    if (grid->is_rest_free) {
        return !fits && line->has_word && line->has_other_letter && line->unknown > cells;
    }
    if (fits && line->frees && !line->has_other_unknown) {
        return false;
    }
    size_t strange = line->unknown +
                     (line->has_word && (line->unknown || !cells) ? line->end_letters : 0) +
                     (line->has_word || !cells ? line->punctuation : 0);
    return strange > 1 && strange > cells;
}

/* The first of the longest run of filled lines that are equally wide. */
typedef struct {
    pz_span first;
    size_t width, count;
} run;

static run longest_run(pz_span text) {
    run longest = {0};
    run latest = {0};
    pz_lines lines = {text};
    for (pz_span line; pz_lines_next_filled(&lines, &line);) {
        size_t width = 0;
        for (pz_span rest = line; rest.size; width++) {
            pz_maze_take_character(&rest);
        }
        latest = width == latest.width ? latest : (run){line, width};
        longest = ++latest.count >= longest.count ? latest : longest;
    }
    return longest;
}

static dialect dialect_of(pz_span text, const pz_maze_symbols *given) {
    size_t width = longest_run(text).width;
    return (dialect){pz_maze_guess_legend(given, text), given->wall.size && !given->free.size,
                     width, pz_maze_find_preamble(text, width), .pitch = 1};
}

/* What the rows have in common. */
typedef struct {
    size_t count, indent;
    census first;
    size_t pitch, indent_pitch;
    size_t delimited[sizeof DELIMITERS]; /* how many rows hold each */
    bool has_frees, is_uneven;
} spacing;

static void note_spacing(const dialect *grid, spacing *rows, pz_span line, const census *row) {
    size_t indent = pz_maze_indent_of(line);
    if (rows->count++ == 0) {
        rows->first = *row;
        rows->indent = indent;
    }
    size_t shift = indent > rows->indent ? indent - rows->indent : rows->indent - indent;
    rows->pitch = common_divisor(rows->pitch, row->pitch);
    rows->indent_pitch = common_divisor(rows->indent_pitch, shift);
    rows->has_frees |= row->frees || (grid->is_rest_free && row->unknown);
    rows->is_uneven |= row->width != rows->first.width;
    line = pz_span_trim(line);
    for (size_t i = 0; DELIMITERS[i]; i++) {
        rows->delimited[i] += memchr(line.data, DELIMITERS[i], line.size) != NULL;
    }
}

static void choose_separator(dialect *grid, const spacing *rows) {
    for (size_t i = 0; DELIMITERS[i] && !grid->delimiter; i++) {
        if (rows->delimited[i] == rows->count && !pz_maze_is_given(&grid->legend, DELIMITERS[i])) {
            grid->delimiter = DELIMITERS[i];
        }
    }
    bool is_walled = rows->count >= LEAST_WALL && rows->first.walls >= LEAST_WALL;
    /* Long, even rows of symbols show their pitch whatever their indents. */
    bool is_clear = rows->has_frees && !rows->is_uneven && rows->first.width > 2 * rows->pitch;
    size_t pitch = is_clear ? rows->pitch : common_divisor(rows->pitch, rows->indent_pitch);
    bool is_spaced = is_clear || is_walled || (rows->has_frees && rows->count > 1);
    if (pitch && is_spaced && !pz_maze_is_given(&grid->legend, ' ')) {
        grid->pitch = pitch;
    }
}

static pz_status refuse_rowless(pz_span text, pz_allocator *memory, pz_error *error) {
    pz_span row = longest_run(text).first;
    if (!row.size || !(memchr(row.data, '0', row.size) || memchr(row.data, '1', row.size))) {
        return pz_fail(error, PZ_INVALID,
                       "line 1 is not a row of # and . cells, nor is any other, and no one symbol "
                       "frames the maze; list its solid characters in ?wall=");
    }
    pz_maze_file trial = {.memory = memory};
    pz_status as_num = pz_maze_read_num(text, &trial, NULL);
    pz_maze_file_free(&trial);
    return as_num == PZ_NO_MEMORY
               ? as_num
               : pz_fail(error, PZ_INVALID, "which digit is the wall? Add ?wall=1 or ?wall=0%s",
                         as_num == PZ_OK ? ", or ?from=num if each line is X Y N E S W" : "");
}

static pz_status survey_rows(pz_span text, dialect *grid, pz_allocator *memory, pz_error *error) {
    spacing rows = {0};
    pz_lines lines = {text};
    size_t round = 0;
    for (pz_span line; pz_lines_next(&lines, &line);) {
        if (!pz_may_continue(memory, round++)) {
            return PZ_NO_MEMORY;
        }
        census row = census_of(&grid->legend, line);
        if (!row.width || is_remark(grid, &row, lines.number)) {
            continue;
        }
        if (grid->is_rest_free && !rows.count && !row.walls && row.has_word &&
            row.has_other_letter) {
            return pz_fail(error, PZ_INVALID,
                           "line %zu could be a title or a row; list the free characters in ?free=",
                           lines.number);
        }
        note_spacing(grid, &rows, line, &row);
        if (pz_maze_check_size(0, rows.count, lines.number, error) != PZ_OK) {
            return PZ_INVALID;
        }
    }
    choose_separator(grid, &rows);
    return rows.count ? PZ_OK : refuse_rowless(text, memory, error);
}

/* Writes the row's cells. A field that is empty becomes a space. */
static pz_status rewrite_row(const dialect *grid, pz_span line, size_t number, pz_text *out,
                             pz_error *error) {
    size_t indent = grid->delimiter || grid->legend.ascii[' '] != ' ' ? 0 : pz_maze_indent_of(line);
    pz_text_repeat(out, ' ', indent / grid->pitch);
    line = pz_span_after(line, indent);
    size_t filled = pz_span_trim(line).size;
    const char *end = line.data + filled;
    bool is_field_empty = true;
    for (size_t at = 0; line.size; at++) {
        pz_span character = pz_maze_take_character(&line);
        char first = character.data[0];
        char meaning = pz_maze_meaning(&grid->legend, character);
        if (grid->delimiter && first == grid->delimiter) {
            pz_text_repeat(out, ' ', is_field_empty);
            is_field_empty = true;
            continue;
        }
        if (grid->delimiter
                ? meaning == ' ' || (meaning == PZ_UNKNOWN && strchr(PUNCTUATION, first))
                : at % grid->pitch != 0) {
            continue;
        }
        if (first == '\t' && meaning == PZ_UNKNOWN && character.data >= end) {
            meaning = ' ';
        }
        if (meaning == PZ_UNKNOWN && (!grid->is_rest_free || first == '\t')) {
            return pz_maze_refuse_character(character, number, indent + at + 1, error);
        }
        if (grid->delimiter && !is_field_empty) {
            return pz_fail(error, PZ_INVALID,
                           "line %zu, column %zu is a second character in one cell; give each cell "
                           "one",
                           number, at + 1);
        }
        is_field_empty = false;
        pz_text_add_char(out, (char)(meaning == PZ_UNKNOWN ? PZ_FREE : meaning));
    }
    pz_text_repeat(out, ' ', grid->delimiter && is_field_empty && filled);
    return PZ_OK;
}

/* Names the remark's first unknown character, as if it were a row. */
static pz_status refuse_remark(const dialect *grid, pz_span line, size_t number, pz_error *error) {
    for (size_t column = 1; line.size && !grid->is_rest_free; column++) {
        pz_span character = pz_maze_take_character(&line);
        if (pz_maze_meaning(&grid->legend, character) == PZ_UNKNOWN) {
            return pz_maze_refuse_character(character, number, column, error);
        }
    }
    return pz_fail(error, PZ_INVALID, "line %zu is text among the rows; remove it", number);
}

static pz_status rewrite(pz_span text, const dialect *grid, pz_text *out, pz_error *error) {
    pz_lines lines = {text};
    pz_span remark = {0};
    size_t remark_line = 0; /* the first below a row */
    bool has_rows = false;
    pz_status status = PZ_OK;
    for (pz_span line; status == PZ_OK && !out->failed && pz_lines_next(&lines, &line);) {
        census row = census_of(&grid->legend, line);
        if (is_remark(grid, &row, lines.number)) {
            pz_text_add_char(out, PZ_UNKNOWN);
            if (has_rows && !remark_line) {
                remark = line;
                remark_line = lines.number;
            }
        } else {
            has_rows |= row.width > 0;
            status = row.width && remark_line ? refuse_remark(grid, remark, remark_line, error)
                                              : rewrite_row(grid, line, lines.number, out, error);
        }
        pz_text_add_char(out, '\n');
    }
    return out->failed ? PZ_NO_MEMORY : status;
}

static bool has_few_symbols(pz_span line) {
    bool seen[UINT8_MAX + 1] = {0};
    size_t count = 0;
    for (size_t at = 0; at < line.size; at++) {
        count += !seen[(uint8_t)line.data[at]];
        seen[(uint8_t)line.data[at]] = true;
    }
    return count <= MOST_SYMBOLS;
}

/* Two such lines together are taken for a grid, so that the refusal can ask for its symbols. */
static bool has_rows_of_few_symbols(pz_span text) {
    pz_lines lines = {text};
    size_t count = 0;
    for (pz_span line; count < 2 && pz_lines_next_filled(&lines, &line);) {
        count = has_few_symbols(line) ? count + 1 : 0;
    }
    return count == 2;
}

bool pz_maze_is_grid(pz_span text) {
    if (has_rows_of_few_symbols(text)) {
        return true;
    }
    dialect grid = dialect_of(text, &(pz_maze_symbols){0});
    pz_lines lines = {text};
    for (pz_span line; pz_lines_next_filled(&lines, &line);) {
        census row = census_of(&grid.legend, line);
        if (!is_remark(&grid, &row, lines.number)) {
            return !row.unknown || row.walls + row.frees > row.width / 2;
        }
    }
    return false;
}

pz_status pz_maze_read_grid(pz_span content, pz_maze_file *file, pz_error *error) {
    dialect grid = dialect_of(content, &file->symbols);
    pz_text plain = {.memory = file->memory};
    pz_status status = survey_rows(content, &grid, file->memory, error);
    if (status == PZ_OK) {
        status = rewrite(content, &grid, &plain, error);
    }
    if (status == PZ_OK) {
        status = pz_maze_read_plain_grid(pz_text_span(&plain), file, error);
    }
    bool has_start_mark = plain.data && memchr(plain.data, PZ_START, plain.size);
    if (status == PZ_OK && !file->is_end_given && !has_start_mark) {
        status = pz_maze_check_preamble(&grid.preamble, file->maze, error);
    }
    pz_text_free(&plain);
    return status;
}

pz_status pz_maze_read_grid_strictly(pz_span content, pz_maze_file *file, pz_error *error) {
    size_t size = pz_has_line_end(content) ? 0 : content.size;
    for (size_t rows = 2; rows <= size / rows; rows++) {
        if (size % rows == 0) {
            return pz_fail(error, PZ_INVALID,
                           "line 1 could be %zu rows joined; if it is one, end it with a line end",
                           rows);
        }
    }
    return pz_maze_read_grid(content, file, error);
}
