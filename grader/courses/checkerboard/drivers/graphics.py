"""Stands in for the students' graphics module, and prints each shape for the grader."""

import sys

# What the student prints from here on is no part of the picture, and goes to standard error.
_shapes, sys.stdout = sys.stdout, sys.stderr


def start(width: float, height: float) -> None:
    pass


def rectangle(x: float, y: float, width: float, height: float, colour: str) -> None:
    print("rect", x, y, width, height, colour, file=_shapes)


def circle(x: float, y: float, radius: float, colour: str) -> None:
    print("circle", x, y, radius, colour, file=_shapes)


def show() -> None:
    pass
