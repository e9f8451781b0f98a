"""Draws a checkerboard of N by N squares. Run it with: python3 checkers.py"""

import graphics

width = int(input("Width in pixels: "))
n = int(input("Squares in a row: "))
graphics.start(width, width)

# TODO: replace these two shapes with the board and its pieces.
graphics.rectangle(0, 0, 50, 50, "red")
graphics.circle(25, 25, 20, "yellow")

graphics.show()
