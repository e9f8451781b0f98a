"""Solves every exercise: `solutions.py EXERCISE < input`.

Written from the statements alone, with no sight of the checkers. Keep it so: where a solution and
a checker disagree, mend the statement or the checker.
"""

import sys
from collections import deque
from functools import partial


def numbers(line):
    return [int(word) for word in line.split()]


def spaced(*values):
    return " ".join(map(str, values))


class Node:
    def __init__(self, value):
        self.value, self.left, self.right = value, None, None


def locate(anchor, value):
    """The parent and side of the link that holds `value`, or would. The root is anchor.left."""
    parent, side, node = anchor, "left", anchor.left
    while node and node.value != value:
        if value < node.value:
            parent, side, node = node, "left", node.left
        else:
            parent, side, node = node, "right", node.right
    return parent, side


def remove(parent, side):
    node = getattr(parent, side)
    if node.left and node.right:
        parent, side, successor = node, "right", node.right
        while successor.left:
            parent, side, successor = successor, "left", successor.left
        node.value, node = successor.value, successor
    setattr(parent, side, node.left or node.right)


def traverse(root, order):
    pending = [root]
    while pending:
        item = pending.pop()
        if isinstance(item, Node):
            parts = [item.left, item.right]
            parts.insert(("preorder", "inorder", "postorder").index(order), item.value)
            pending += reversed(parts)
        elif item is not None:
            yield item


def bst(lines):
    anchor = Node(None)
    for command, *arguments in map(str.split, lines[1:]):
        if not arguments:
            yield spaced(*traverse(anchor.left, command)) or "empty"
            continue
        value = int(arguments[0])
        parent, side = locate(anchor, value)
        if getattr(parent, side):
            if command == "remove":
                remove(parent, side)
            yield {"insert": "duplicate", "find": "found", "remove": "removed"}[command]
        elif command == "insert":
            setattr(parent, side, Node(value))
            yield "inserted"
        else:
            yield "missing"


def container(add, lines):
    """A stack or a queue. Pairs leave on the left, and `add` says where they enter."""
    pairs = deque()
    for line in lines[1:]:
        command, _, pair = line.partition(" ")
        if pair:
            add(pairs, pair)
        elif command == "is-empty":
            yield "false" if pairs else "true"
        elif not pairs:
            yield "empty"
        else:
            yield pairs[0] if command == "peek" else pairs.popleft()


STEPS = {"N": (0, -1), "S": (0, 1), "E": (1, 0), "W": (-1, 0)}


def maze(end, lines, arrange=list):
    """Goes on from the latest (`end` -1) or earliest (0) cell with an unvisited neighbour,
    trying its sides in the order that `arrange` gives them."""
    start, goal = tuple(numbers(lines[1])), tuple(numbers(lines[2]))
    sides = [line.split() for line in lines[3:]]
    came_from = {start: None}
    active = deque([start])
    while active and goal not in came_from:
        x, y = cell = active[end]
        for side in arrange(sides[y][x].strip("-")):
            beyond = (x + STEPS[side][0], y + STEPS[side][1])
            if beyond not in came_from:
                came_from[beyond] = cell
                active.append(beyond)
                break
        else:
            del active[end]
    path, cell = [], goal
    while cell in came_from:
        path.append(cell)
        cell = came_from[cell]
    for title, cells in (("visited", came_from), ("path", path[::-1])):
        yield spaced(title, len(cells))
        yield from (f"{x} {y}" for x, y in cells)


class Square:
    """A leaf has the numbers of its points, and any other node its children."""

    def __init__(self, x, y, side, position):
        self.x, self.y, self.side = x, y, side
        self.position, self.numbers, self.children = position, [], None

    def child_at(self, position):
        half = self.side // 2
        right, below = position[0] >= self.x + half, position[1] >= self.y + half
        index = 2 * below + right
        if not self.children[index]:
            corner = (self.x + right * half, self.y + below * half)
            self.children[index] = Square(*corner, half, position)
        return self.children[index]

    def insert(self, position, number):
        node = self
        while node.children or node.position != position:
            if not node.children:
                node.children = [None] * 4
                node.child_at(node.position).numbers = node.numbers
            node = node.child_at(position)
        node.numbers.append(number)

    def leaves(self, depth=0):
        if not self.children:
            yield spaced("leaf", depth, self.x, self.y, self.side, len(self.numbers))
        for child in filter(None, self.children or ()):
            yield from child.leaves(depth + 1)

    def search(self, left, top, right, bottom, found):
        if not self.children:
            if left <= self.position[0] <= right and top <= self.position[1] <= bottom:
                found.append(self)
            return found
        for child in filter(None, self.children):
            if left - child.side < child.x <= right and top - child.side < child.y <= bottom:
                child.search(left, top, right, bottom, found)
        return found

    def distance(self, x, y):
        """Squared, to a leaf's position or to another node's square."""
        if self.children:
            dx = max(self.x - x, 0, x - self.x - self.side)
            dy = max(self.y - y, 0, y - self.y - self.side)
        else:
            dx, dy = self.position[0] - x, self.position[1] - y
        return dx * dx + dy * dy

    def nearest(self, x, y, best):
        for child in filter(None, self.children or [self]):
            distance = child.distance(x, y)
            if not child.children:
                best = min(best, (distance, child.numbers[0]))
            elif distance <= best[0]:
                best = child.nearest(x, y, best)
        return best


def answer(root, query):
    kind, _, arguments = query.partition(" ")
    x, y, *rest = numbers(arguments)
    if kind == "nearest":
        return str(root.nearest(x, y, (float("inf"), 0))[1])
    if kind == "box":
        leaves = root.search(x, y, *rest, [])
    else:
        r = rest[0]
        leaves = root.search(x - r, y - r, x + r, y + r, [])
        leaves = [leaf for leaf in leaves if leaf.distance(x, y) <= r * r]
    found = [number for leaf in leaves for number in leaf.numbers]
    return f"{len(found)} {sum(found)}"


def quadtree(lines):
    side, count, _ = numbers(lines[0])
    root = Square(0, 0, side, tuple(numbers(lines[1])))
    for number in range(1, count + 1):
        x, y = lines[number].split()
        root.insert((int(x), int(y)), number)
    yield from root.leaves()
    yield from (answer(root, query) for query in lines[count + 1:])


def read_board(lines):
    """The cells by (row, column), and the lines after them."""
    rows, _ = numbers(lines[0])
    cells = {(r, c): cell for r in range(rows) for c, cell in enumerate(lines[r + 1])}
    return cells, lines[rows + 1:]


def print_board(cells, lines):
    rows, columns = numbers(lines[0])
    return ("".join(cells[r, c] for c in range(columns)) for r in range(rows))


def ripple(board, mines, start, can_open):
    """Opens `start`, which is no mine, and spreads over cells in `can_open`. Returns how many."""
    pending, seen = [start], {start}
    while pending:
        r, c = cell = pending.pop()
        around = {(r + dr, c + dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1)}
        count = len(around & mines)
        board[cell] = "B12345678"[count]
        if count == 0:
            fresh = [other for other in around - seen if board.get(other) in can_open]
            seen.update(fresh)
            pending += fresh
    return len(seen)


def mines_reveal(lines):
    board, rest = read_board(lines)
    click = tuple(numbers(rest[0]))
    if board[click] == "M":
        board[click] = "X"
    elif board[click] == "E":
        ripple(board, {cell for cell in board if board[cell] in "MX"}, click, {"E"})
    return print_board(board, lines)


MARKS = {"flag": "F", "question": "?", "clear": "E"}
MINE_AT_END = {"E": "M", "?": "M"}
CLEAR_AT_END = {"F": "W"}


def play(board, mines, moves):
    left = len(board) - len(mines)
    for move, row, column in map(str.split, moves):
        cell = (int(row), int(column))
        if board[cell] not in "EF?":
            continue
        if move in MARKS:
            board[cell] = MARKS[move]
        elif board[cell] != "F":
            if cell in mines:
                board[cell] = "X"
                return "lost"
            left -= ripple(board, mines, cell, {"E", "?"})
            if left == 0:
                return "won"
    return "playing"


def mines_game(lines):
    layout, rest = read_board(lines)
    mines = {cell for cell in layout if layout[cell] == "*"}
    board = dict.fromkeys(layout, "E")
    outcome = play(board, mines, rest[1:])
    if outcome != "playing":
        for cell, shown in board.items():
            board[cell] = (MINE_AT_END if cell in mines else CLEAR_AT_END).get(shown, shown)
    yield from print_board(board, lines)
    yield outcome


def checkerboard(lines):
    size, width = numbers(lines[0])
    side = width // size
    filled = 3 if size >= 6 else size // 2
    squares = [(r, c, (r + c) % 2) for r in range(size) for c in range(size)]
    for r, c, dark in squares:
        yield spaced("square", c * side, r * side, side, "dark" if dark else "light")
    for r, c, dark in squares:
        if dark and not filled <= r < size - filled:
            centre = (c * side + side // 2, r * side + side // 2)
            yield spaced("piece", *centre, 2 * side // 5, "red" if r < filled else "black")


def checkerboard_drawing(lines):
    width, size = map(int, lines)
    side = width / size
    yield spaced("rect", 0, 0, width, width, "Red")
    for r in range(size):
        for c in range(1 - r % 2, size, 2):
            yield spaced("rect", c * side, r * side, side, side, "Black")
            if not 3 <= r < size - 3:
                centre = ((c + 0.5) * side, (r + 0.5) * side)
                yield spaced("circle", *centre, side / 2, "Yellow" if r < 3 else "Green")


def checkers_moves(lines):
    header, *rows = lines
    side = header.split()[1]
    board = {(r, c): x for r, row in enumerate(rows) for c, x in enumerate(row) if x != "."}
    names = {square: str(number) for number, square in enumerate(board, 1)}
    empty = {square for square in board if board[square] == "#"}
    own = {square for square in board if board[square].lower() == side[0]}

    def ahead(start, square, distance):
        downs = (-1, 1) if board[start].isupper() else (1 if side == "top" else -1,)
        return [(square[0] + down * distance, square[1] + right * distance)
                for down in downs for right in (-1, 1)]

    def captures(path, prey):
        start, here = path[0], path[-1]
        longer = [whole for over, to in zip(ahead(start, here, 1), ahead(start, here, 2))
                  if over in prey and (to in empty or to == start)
                  for whole in captures([*path, to], prey - {over})]
        return longer or [path] * (len(path) > 1)

    jumps = ["x".join(map(names.get, path))
             for start in own for path in captures([start], set(board) - empty - own)]
    steps = [f"{names[start]}-{names[to]}"
             for start in own for to in ahead(start, start, 1) if to in empty]
    return jumps or steps or ["none"]


SOLUTIONS = {
    "bst": bst,
    "stack": partial(container, deque.appendleft),
    "queue": partial(container, deque.append),
    "maze-dfs": partial(maze, -1),
    "maze-bfs": partial(maze, 0),
    "quadtree": quadtree,
    "mines-reveal": mines_reveal,
    "mines-game": mines_game,
    "checkerboard": checkerboard,
    "checkerboard-drawing": checkerboard_drawing,
    "checkers-moves": checkers_moves,
}


def solve(exercise, text, **options):
    return "".join(f"{line}\n" for line in SOLUTIONS[exercise](text.splitlines(), **options))


if __name__ == "__main__":
    sys.stdout.write(solve(sys.argv[-1], sys.stdin.read()))
