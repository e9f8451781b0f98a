/* The `movingai` format, of the Moving AI Lab's pathfinding benchmarks: the lines `type octile`,
 * `height H`, `width W` and `map`, and then a character a cell. It has no start or goal. */
#include <inttypes.h>

#include "core/maze/files/reading.h"

typedef struct {
    int64_t width, height;
    bool has_type;
    pz_lines rows;
} header;

/* False if there is no line `map` below a width and a height. Other lines are skipped. */
static bool read_header(pz_span text, header *found) {
    enum { MOST_LINES = 100 }; /* room for a title, without searching the whole of another format */
    *found = (header){.rows = {text}};
    for (pz_span line;
         found->rows.number < MOST_LINES && pz_lines_next_filled(&found->rows, &line);) {
        size_t size = 0;
        while (size < line.size && line.data[size] != ' ' && line.data[size] != '\t') {
            size++;
        }
        pz_span key = {line.data, size};
        pz_span value = pz_span_trim(pz_span_after(line, size));
        if (pz_span_is_like(key, "width")) {
            pz_span_to_integer(value, &found->width);
        } else if (pz_span_is_like(key, "height")) {
            pz_span_to_integer(value, &found->height);
        } else if (pz_span_is_like(key, "type")) {
            found->has_type = true;
        } else if (pz_span_is_like(line, "map") && (found->has_type || found->width)) {
            return found->width > 0 && found->height > 0;
        }
    }
    return false;
}

bool pz_maze_is_movingai(pz_span text) {
    header found;
    return read_header(text, &found) || (found.has_type && found.width && found.height);
}

static pz_status rewrite_row(const pz_maze_legend *legend, const header *map, pz_span row,
                             pz_text *out, pz_error *error) {
    size_t width = 0;
    while (row.size) {
        pz_span character = pz_maze_take_character(&row);
        char meaning = pz_maze_meaning(legend, character);
        width++;
        if (meaning == PZ_UNKNOWN && legend->given.wall.size && !legend->given.free.size) {
            meaning = PZ_FREE;
        }
        if (meaning == PZ_UNKNOWN || meaning == ' ') {
            return pz_maze_refuse_character(character, map->rows.number, width, error);
        }
        pz_text_add_char(out, meaning);
    }
    if (width != (size_t)map->width) {
        return pz_fail(error, PZ_INVALID, "line %zu has %zu cell%s, but the width is %" PRId64,
                       map->rows.number, width, pz_plural(width), map->width);
    }
    return PZ_OK;
}

/* Writes the rows as a plain grid, each on the line where the file has it. */
static pz_status rewrite(const pz_maze_legend *legend, header *map, pz_text *out, pz_error *error) {
    pz_status status =
        pz_maze_check_size((size_t)map->width, (size_t)map->height, map->rows.number, error);
    size_t line = 1;
    int64_t count = 0;
    for (pz_span row; status == PZ_OK && pz_lines_next_filled(&map->rows, &row); count++) {
        if (count == map->height) {
            return pz_fail(error, PZ_INVALID, "line %zu is past the height of %" PRId64,
                           map->rows.number, map->height);
        }
        pz_text_repeat(out, '\n', map->rows.number - line);
        line = map->rows.number;
        status = rewrite_row(legend, map, row, out, error);
    }
    if (status == PZ_OK && count < map->height) {
        return pz_fail(error, PZ_INVALID,
                       "the map ends after %" PRId64 " of its %" PRId64
                       " rows; is the file cut short?",
                       count, map->height);
    }
    return out->failed ? PZ_NO_MEMORY : status;
}

pz_status pz_maze_read_movingai(pz_span content, pz_maze_file *file, pz_error *error) {
    header map;
    if (!read_header(content, &map)) {
        return pz_fail(error, PZ_INVALID,
                       "line 1 should start a header of four lines, like: type octile, height 2, "
                       "width 3, map");
    }
    pz_maze_legend legend =
        pz_maze_legend_of(&file->symbols, (pz_maze_symbols){pz_span_of("@OTW"), pz_span_of(".GS")});
    pz_text plain = {.memory = file->memory};
    pz_status status = rewrite(&legend, &map, &plain, error);
    if (status == PZ_OK) {
        status = pz_maze_read_plain_grid(pz_text_span(&plain), file, error);
    }
    pz_text_free(&plain);
    return status;
}
