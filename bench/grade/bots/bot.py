# Walks towards the nearest cookie, and keeps out of the cells next to a ghost.
import json, sys
from collections import deque

STEPS: dict[str, tuple[int, int]] = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}

def choose(game: dict) -> str:
    rows = game["rows"]
    height, width = len(rows), len(rows[0])
    near = [(0, 0), *STEPS.values()]
    closed = {((ghost["x"] + dx) % width, (ghost["y"] + dy) % height) for ghost in game["ghosts"] for dx, dy in near}
    queue = deque([(game["player"]["x"], game["player"]["y"], "")])
    while queue:
        from_x, from_y, first = queue.popleft()
        for move, (dx, dy) in STEPS.items():
            x, y = (from_x + dx) % width, (from_y + dy) % height
            if (x, y) in closed or rows[y][x] == "#":
                continue
            if rows[y][x] == "*":
                return first or move
            closed.add((x, y))
            queue.append((x, y, first or move))
    return "pass"

for line in sys.stdin:
    print(json.dumps({"move": choose(json.loads(line)["game"])}), flush=True)
