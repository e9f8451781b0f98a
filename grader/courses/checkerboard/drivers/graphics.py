"""Stands in for the students' graphics module, and prints each shape for the grader."""


def start(width: float, height: float) -> None:
    pass


def rectangle(x: float, y: float, width: float, height: float, colour: str) -> None:
    print("rect", x, y, width, height, colour)


def circle(x: float, y: float, radius: float, colour: str) -> None:
    print("circle", x, y, radius, colour)


def show() -> None:
    pass
