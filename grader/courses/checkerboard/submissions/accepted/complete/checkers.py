"""Draws a checkerboard of N by N squares."""

import graphics

ROWS_OF_PIECES = 3


def draw_square(row: int, col: int, n: int, side: float) -> None:
    x, y = col * side, row * side
    is_black = (row + col) % 2 == 1
    graphics.rectangle(x, y, side, side, "black" if is_black else "red")
    if is_black and (row < ROWS_OF_PIECES or row >= n - ROWS_OF_PIECES):
        colour = "yellow" if row < ROWS_OF_PIECES else "green"
        graphics.circle(x + side / 2, y + side / 2, 0.4 * side, colour)


def main() -> None:
    width = int(input("Width in pixels: "))
    n = int(input("Squares in a row: "))
    graphics.start(width, width)
    for row in range(n):
        for col in range(n):
            draw_square(row, col, n, width / n)
    graphics.show()


if __name__ == "__main__":
    main()
