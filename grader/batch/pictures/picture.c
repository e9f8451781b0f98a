/* Which exercise has which picture. */
#include "grader/batch/pictures/picture.h"

#include "core/exercises/prompts.h"
#include "core/exercises/table.h"
#include "grader/batch/pictures/board.h"
#include "grader/batch/pictures/maze.h"

static const struct {
    const pz_exercise *exercise;
    bool (*draw)(const wrong_answer *answer, pz_text *out);
} pictures[] = {
    {&pz_maze_dfs_exercise, maze_picture_draw},
    {&pz_maze_bfs_exercise, maze_picture_draw},
    {&pz_mines_reveal_exercise, board_picture_draw},
    {&pz_mines_game_exercise, board_picture_draw},
};

bool picture_draw(const graded_case *failed, pz_span input, pz_span output, pz_text *out) {
    size_t row = 0;
    while (row < PZ_COUNT(pictures) && pictures[row].exercise != failed->exercise) {
        row++;
    }
    pz_text expected = {0}, stripped = {0};
    pz_error error;
    bool is_drawn = row < PZ_COUNT(pictures) &&
                    pz_exercise_solve(failed->exercise, NULL, input, &expected, &error) == PZ_OK;
    if (is_drawn && failed->part->ignores_prompts) {
        pz_strip_prompts(&stripped, output, pz_text_span(&expected));
        output = pz_text_span(&stripped);
    }
    is_drawn =
        is_drawn &&
        pictures[row].draw(&(wrong_answer){failed, input, output, pz_text_span(&expected)}, out);
    pz_text_free(&expected);
    pz_text_free(&stripped);
    return is_drawn;
}
