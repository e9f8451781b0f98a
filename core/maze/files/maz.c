/* The `maz` format: a byte of walls for each cell of a 16 by 16 maze, and nothing else. */
#include <inttypes.h>

#include "core/maze/files/reading.h"

enum { SIDE = 16, FILE_SIZE = SIDE * SIDE };

/* The offset of the first byte with a bit set beyond the four walls, or the size if there is
 * none. */
static size_t first_bad_byte(pz_span bytes) {
    size_t at = 0;
    while (at < bytes.size && (uint8_t)bytes.data[at] >> PZ_WALL_BITS == 0) {
        at++;
    }
    return at;
}

bool pz_maze_is_maz(pz_span bytes) {
    return bytes.size == FILE_SIZE && first_bad_byte(bytes) == FILE_SIZE;
}

pz_status pz_maze_read_maz(pz_span content, pz_maze_file *file, pz_error *error) {
    if (pz_maze_is_maz(content)) {
        return pz_maze_from_contest_walls(file, SIDE, SIDE, (const uint8_t *)content.data);
    }
    if (pz_maze_is_num(content)) {
        return pz_fail(error, PZ_INVALID,
                       "the file is text in the num format, whatever its name; use from=num");
    }
    if (content.size != FILE_SIZE) {
        return pz_fail(error, PZ_INVALID,
                       "a maz file has exactly %d bytes, but this has %zu; send it unchanged, as "
                       "with curl --data-binary @FILE",
                       FILE_SIZE, content.size);
    }
    size_t at = first_bad_byte(content);
    return pz_fail(error, PZ_INVALID,
                   "byte %zu is %d, but a cell of a maz file is a sum of walls from 0 to 15", at,
                   (uint8_t)content.data[at]);
}

pz_status pz_maze_check_maz(const pz_maze *maze, pz_error *error) {
    if (pz_maze_width(maze) != SIDE || pz_maze_height(maze) != SIDE) {
        return pz_fail(error, PZ_INVALID,
                       "maz holds only mazes of %d by %d, but this one is %" PRIu32 " by %" PRIu32
                       "; use map or num",
                       SIDE, SIDE, pz_maze_width(maze), pz_maze_height(maze));
    }
    return PZ_OK;
}

void pz_maze_write_maz(const pz_maze *maze, pz_text *out) {
    for (uint32_t at = 0; at < FILE_SIZE; at++) {
        pz_text_add_char(out, (char)pz_maze_contest_walls(maze, at / SIDE, at % SIDE));
    }
}
