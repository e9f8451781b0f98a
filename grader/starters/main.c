/* A starter for every exercise. It reads the input; the parts marked TODO are yours.
 * Build it, and run it with the exercise's name: cc main.c && ./a.out stack < input.txt */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* From the statements. The longest word is a row of a board. */
enum { MAX_MAZE = 400, MAX_BOARD = 500, WORD_SIZE = MAX_BOARD + 1 };

typedef struct {
    int x, y;
} point;

/* A line like "push 1 2". */
typedef struct {
    char name[WORD_SIZE];
    int values[4];
} command;

static struct {
    int width, height;
    point start, goal;
    char sides[MAX_MAZE][MAX_MAZE][sizeof "NSEW"]; /* sides[y][x] is like "NE" */
} maze;

static struct {
    int rows, cols;
    char cells[MAX_BOARD][WORD_SIZE]; /* cells[row][col] */
} board;

static void read_word(char *word, size_t size) {
    char text[WORD_SIZE];
    if (scanf("%500s", text) != 1 || strlen(text) >= size) {
        fputs("the input is not as the statement describes it\n", stderr);
        exit(EXIT_FAILURE);
    }
    memcpy(word, text, strlen(text) + 1);
}

static int read_number(void) {
    char word[WORD_SIZE];
    read_word(word, sizeof word);
    return (int)strtol(word, NULL, 10);
}

static void read_point(point *place) {
    place->x = read_number();
    place->y = read_number();
}

static int value_count(const char *name) {
    static const struct {
        const char *name;
        int count;
    } counts[] = {
        {"insert", 1}, {"find", 1},    {"remove", 1}, {"push", 2}, {"enqueue", 2},  {"box", 4},
        {"circle", 3}, {"nearest", 2}, {"click", 2},  {"flag", 2}, {"question", 2}, {"clear", 2},
    };
    for (size_t i = 0; i < sizeof counts / sizeof *counts; i++) {
        if (strcmp(name, counts[i].name) == 0) {
            return counts[i].count;
        }
    }
    return 0;
}

static void read_command(command *next) {
    read_word(next->name, sizeof next->name);
    for (int i = 0; i < value_count(next->name); i++) {
        next->values[i] = read_number();
    }
}

static void read_maze(void) {
    maze.width = read_number();
    maze.height = read_number();
    read_point(&maze.start);
    read_point(&maze.goal);
    for (int y = 0; y < maze.height; y++) {
        for (int x = 0; x < maze.width; x++) {
            read_word(maze.sides[y][x], sizeof maze.sides[y][x]);
        }
    }
}

static void read_board(void) {
    board.rows = read_number();
    board.cols = read_number();
    for (int row = 0; row < board.rows; row++) {
        read_word(board.cells[row], sizeof board.cells[row]);
    }
}

static void bst(void) {
    for (int left = read_number(); left > 0; left--) {
        command next;
        read_command(&next);
        /* TODO: carry out the command. insert, find and remove have one value. */
    }
}

static void stack(void) {
    for (int left = read_number(); left > 0; left--) {
        command next;
        read_command(&next);
        /* TODO: carry out the command. For push, the values are the row and the column. */
    }
}

static void queue(void) {
    for (int left = read_number(); left > 0; left--) {
        command next;
        read_command(&next);
        /* TODO: carry out the command. For enqueue, the values are the row and the column. */
    }
}

static void maze_dfs(void) {
    read_maze();
    /* TODO: search depth first, and print the visits and the path. */
}

static void maze_bfs(void) {
    read_maze();
    /* TODO: search breadth first, and print the visits and the path. */
}

static void quadtree(void) {
    int side = read_number();
    int point_count = read_number();
    int query_count = read_number();
    (void)side; /* TODO: make the root. */
    for (int number = 1; number <= point_count; number++) {
        point place;
        read_point(&place);
        /* TODO: insert the point. */
    }
    /* TODO: print the leaves. */
    for (int i = 0; i < query_count; i++) {
        command query;
        read_command(&query);
        /* TODO: answer the query. */
    }
}

static void mines_reveal(void) {
    read_board();
    int row = read_number();
    int col = read_number();
    (void)row, (void)col; /* TODO: click board.cells[row][col], and print the board. */
}

static void mines_game(void) {
    read_board();
    for (int left = read_number(); left > 0; left--) {
        command move;
        read_command(&move);
        /* TODO: make the move. Its values are the row and the column. */
    }
    /* TODO: print the board and the outcome. */
}

static void checkerboard(void) {
    int size = read_number();
    int width = read_number();
    (void)size, (void)width; /* TODO: print the squares, then the pieces. */
}

static void checkerboard_drawing(void) {
    int width = read_number();
    int size = read_number();
    (void)width, (void)size; /* TODO: print the rectangles and the circles. */
}

static void checkers_moves(void) {
    char side[WORD_SIZE]; /* "top" or "bottom" */
    board.rows = board.cols = read_number();
    read_word(side, sizeof side);
    for (int row = 0; row < board.rows; row++) {
        read_word(board.cells[row], sizeof board.cells[row]);
    }
    /* TODO: print the captures, or else the steps, or else "none". */
}

static int next_word_is(const char *wanted) {
    char word[WORD_SIZE];
    read_word(word, sizeof word);
    return strcmp(word, wanted) == 0;
}

static void mines_bot(void) {
    board.rows = read_number();
    board.cols = read_number();
    int mines = read_number();
    while (next_word_is("opened")) {
        for (int count = read_number(); count > 0; count--) {
            int row = read_number();
            int col = read_number();
            board.cells[row][col] = (char)('0' + read_number()); /* A hidden cell stays '\0'. */
        }
        (void)mines; /* TODO: click a hidden cell that is safe. */
        printf("click %d %d\n", 0, 0);
        fflush(stdout);
    }
}

static void maze_explore(void) {
    maze.width = read_number();
    maze.height = read_number();
    while (next_word_is("at")) {
        int x = read_number();
        int y = read_number();
        read_word(maze.sides[y][x], sizeof maze.sides[y][x]);
        printf("%c\n", maze.sides[y][x][0]); /* TODO: choose the side, by where you have been. */
        fflush(stdout);
    }
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*solve)(void);
    } exercises[] = {
        {"bst", bst},
        {"stack", stack},
        {"queue", queue},
        {"maze-dfs", maze_dfs},
        {"maze-bfs", maze_bfs},
        {"quadtree", quadtree},
        {"mines-reveal", mines_reveal},
        {"mines-game", mines_game},
        {"checkerboard", checkerboard},
        {"checkerboard-drawing", checkerboard_drawing},
        {"checkers-moves", checkers_moves},
        {"mines-bot", mines_bot},
        {"maze-explore", maze_explore},
    };
    for (size_t i = 0; argc == 2 && i < sizeof exercises / sizeof *exercises; i++) {
        if (strcmp(argv[1], exercises[i].name) == 0) {
            exercises[i].solve();
            return EXIT_SUCCESS;
        }
    }
    fputs("name one exercise, such as stack or maze-bfs\n", stderr);
    return EXIT_FAILURE;
}
