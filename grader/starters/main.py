"""A starter for every exercise. It reads the input; the parts marked TODO are yours.

Run it with the exercise's name: python3 main.py stack < input.txt
"""

import sys
from typing import Callable, Iterator


def read_line() -> str:
    """Much faster than input(), which flushes the output each time."""
    return next(sys.stdin)


def numbers() -> list[int]:
    return [int(word) for word in read_line().split()]


def commands(count: int) -> Iterator[tuple[str, list[int]]]:
    """Reads lines like "push 1 2" as ("push", [1, 2])."""
    for _ in range(count):
        name, *words = read_line().split()
        yield name, [int(word) for word in words]


def bst() -> None:
    for name, values in commands(int(read_line())):
        pass  # TODO: carry out the command. insert, find and remove have one value.


def stack() -> None:
    for name, pair in commands(int(read_line())):
        pass  # TODO: carry out the command. For push, pair is [row, col].


def queue() -> None:
    for name, pair in commands(int(read_line())):
        pass  # TODO: carry out the command. For enqueue, pair is [row, col].


class Maze:
    def __init__(self) -> None:
        self.width, self.height = numbers()
        self.start = tuple(numbers())  # (x, y)
        self.goal = tuple(numbers())
        self.sides = [read_line().split() for _ in range(self.height)]  # sides[y][x] is like "NE"


def maze_dfs(maze: Maze) -> None:
    pass  # TODO: search depth first, and print the visits and the path.


def maze_bfs(maze: Maze) -> None:
    pass  # TODO: search breadth first, and print the visits and the path.


def quadtree() -> None:
    side, point_count, query_count = numbers()
    for _ in range(point_count):
        x, y = numbers()  # TODO: insert the point.
    # TODO: print the leaves.
    for name, values in commands(query_count):
        pass  # TODO: answer the query.


def read_board() -> list[list[str]]:
    rows, _ = numbers()
    return [list(read_line().strip()) for _ in range(rows)]


def mines_reveal(board: list[list[str]]) -> None:
    row, col = numbers()
    # TODO: click board[row][col], and print the board.


def mines_game(layout: list[list[str]]) -> None:
    for name, (row, col) in commands(int(read_line())):
        pass  # TODO: make the move.
    # TODO: print the board and the outcome.


def checkerboard() -> None:
    size, width = numbers()
    # TODO: print the squares, then the pieces.


def checkerboard_drawing() -> None:
    width, size = numbers() + numbers()
    # TODO: print the rectangles and the circles.


def checkers_moves() -> None:
    size, side = read_line().split()  # The side is "top" or "bottom".
    board = []  # board[row][col]
    for _ in range(int(size)):
        board.append(list(read_line().strip()))
    # TODO: print the captures, or else the steps, or else "none".


def mines_bot() -> None:
    rows, cols, mines = numbers()
    shown: dict[tuple[int, int], int] = {}  # the number on each open (row, col)
    while (words := read_line().split())[0] == "opened":
        for _ in range(int(words[1])):
            row, col, number = numbers()
            shown[row, col] = number
        print("click", 0, 0, flush=True)  # TODO: click a hidden cell that is safe.


def maze_explore() -> None:
    width, height = numbers()
    while (words := read_line().split())[0] == "at":
        x, y = map(int, words[1:3])
        sides = words[3]
        print(sides[0], flush=True)  # TODO: choose the side, by where you have been.


EXERCISES: dict[str, Callable[[], None]] = {
    "bst": bst,
    "stack": stack,
    "queue": queue,
    "maze-dfs": lambda: maze_dfs(Maze()),
    "maze-bfs": lambda: maze_bfs(Maze()),
    "quadtree": quadtree,
    "mines-reveal": lambda: mines_reveal(read_board()),
    "mines-game": lambda: mines_game(read_board()),
    "checkerboard": checkerboard,
    "checkerboard-drawing": checkerboard_drawing,
    "checkers-moves": checkers_moves,
    "mines-bot": mines_bot,
    "maze-explore": maze_explore,
}

if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1] not in EXERCISES:
        sys.exit("name one exercise: " + ", ".join(EXERCISES))
    EXERCISES[sys.argv[1]]()
