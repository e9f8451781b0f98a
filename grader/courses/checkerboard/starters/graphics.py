"""Draws shapes, and shows them in your browser. This file is given: leave it as it is.

(0, 0) is the top left corner. x grows to the right, and y downwards.
A colour is a name, such as "red". A later shape covers an earlier one.
"""

import webbrowser
from pathlib import Path
from xml.etree import ElementTree

_picture = ElementTree.Element("svg", xmlns="http://www.w3.org/2000/svg")


def start(width: float, height: float) -> None:
    """Sets the size of the picture, in pixels."""
    _picture.attrib.update(width=str(width), height=str(height))


def rectangle(x: float, y: float, width: float, height: float, colour: str) -> None:
    """Fills a rectangle whose top left corner is (x, y)."""
    ElementTree.SubElement(_picture, "rect", x=str(x), y=str(y), width=str(width),
                           height=str(height), fill=colour)


def circle(x: float, y: float, radius: float, colour: str) -> None:
    """Fills a circle whose centre is (x, y)."""
    ElementTree.SubElement(_picture, "circle", cx=str(x), cy=str(y), r=str(radius), fill=colour)


def show() -> None:
    """Saves the picture as picture.svg, and opens it."""
    path = Path("picture.svg").resolve()
    ElementTree.ElementTree(_picture).write(path)
    webbrowser.open(path.as_uri())
