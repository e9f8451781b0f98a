"""Never ends: the loop does not count its rows."""

import graphics

width = int(input("Width: "))
n = int(input("N: "))
row = 0
while row < n:
    y = row * width / n
graphics.show()
