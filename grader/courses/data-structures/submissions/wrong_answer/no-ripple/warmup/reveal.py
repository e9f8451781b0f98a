"""Wrong: a blank does not open its neighbours."""

rows, _ = map(int, input().split())
board = [input() for _ in range(rows)]
row, col = map(int, input().split())

near = "".join(line[max(col - 1, 0):col + 2] for line in board[max(row - 1, 0):row + 2])
opened = {"M": "X", "E": "B12345678"[min(near.count("M") + near.count("X"), 8)]}
cell = board[row][col]
board[row] = board[row][:col] + opened.get(cell, cell) + board[row][col + 1:]
print("\n".join(board))
