"""Players written from the statements alone. Run as: bots.py [MISTAKE] EXERCISE"""

import itertools
import sys

MISTAKE = sys.argv[1] if len(sys.argv) > 2 else None
STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
BACK = dict(zip("NESW", "SWNE"))


def read():
    return sys.stdin.readline().split()


def say(*words):
    print(*words, flush=True)


def safe_cells(rows, cols, shown, mines):
    while True:
        clues = []
        for (row, col), number in shown.items():
            around = {(r, c) for r in range(max(row - 1, 0), min(row + 2, rows))
                      for c in range(max(col - 1, 0), min(col + 2, cols)) if (r, c) not in shown}
            if around - mines:
                clues.append((around - mines, number - len(around & mines)))
        safe = {cell for cells, need in clues if need == 0 for cell in cells}
        found = {cell for cells, need in clues if need == len(cells) for cell in cells}
        if not safe and not found and MISTAKE != "one-rule":
            for (a, need_a), (b, need_b) in itertools.permutations(clues, 2):
                if need_a - need_b == len(a - b):
                    found |= a - b
                    safe |= b - a
        mines |= found
        if safe or not found:
            return safe


def mines_bot():
    rows, cols, _ = map(int, read())
    shown, mines, safe = {}, set(), set()
    while (line := read())[0] == "opened":
        for _ in range(int(line[1])):
            row, col, number = map(int, read())
            shown[row, col] = number
        safe = safe - shown.keys() or safe_cells(rows, cols, shown, mines)
        row, col = safe.pop() if safe else next(iter(shown))
        say("click", *((col, row) if MISTAKE == "swapped" else (row, col)))


def maze_explore():
    read()
    seen, trail, last = set(), [], "N"
    while (line := read())[0] == "at":
        x, y, sides = int(line[1]), int(line[2]), line[3]
        seen.add((x, y))
        new = [side for side in sides[::-1] if (x + STEPS[side][0], y + STEPS[side][1]) not in seen]
        if MISTAKE == "follows-wall":
            last = next(side for side in ("WNES" * 2)["NESW".index(last):] if side in sides)
        elif new:
            last = new[0]
            trail.append(BACK[last])
        else:
            last = trail[-1] if MISTAKE == "keeps-trail" else trail.pop()
        say(last)


if __name__ == "__main__":
    {"mines-bot": mines_bot, "maze-explore": maze_explore}[sys.argv[-1]]()
