"""Makes one click on a minesweeper board."""


def click(board: list[list[str]], row: int, col: int) -> None:
    if board[row][col] == "M":
        board[row][col] = "X"
    waiting = [(row, col)]
    while waiting:
        row, col = waiting.pop()
        if board[row][col] != "E":
            continue
        around = [(r, c) for r in range(max(row - 1, 0), min(row + 2, len(board)))
                  for c in range(max(col - 1, 0), min(col + 2, len(board[0])))]
        mines = sum(board[r][c] in "MX" for r, c in around)
        board[row][col] = str(mines) if mines else "B"
        if not mines:
            waiting += [(r, c) for r, c in around if board[r][c] == "E"]


def main() -> None:
    rows, _ = map(int, input().split())
    board = [list(input().strip()) for _ in range(rows)]
    row, col = map(int, input().split())
    click(board, row, col)
    for cells in board:
        print("".join(cells))


if __name__ == "__main__":
    main()
