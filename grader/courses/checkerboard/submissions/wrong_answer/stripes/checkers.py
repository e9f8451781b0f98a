"""Wrong: the colour depends on the column alone, and there are no pieces."""

import graphics

width = int(input("Width: "))
n = int(input("N: "))
side = width / n
for row in range(n):
    for col in range(n):
        graphics.rectangle(col * side, row * side, side, side, "black" if col % 2 else "red")
