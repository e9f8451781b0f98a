"""Crashes: input() gives text, which cannot be divided."""

import graphics

width = input("Width: ")
n = input("N: ")
graphics.rectangle(0, 0, width / n, width / n, "red")
