# Keeps away from ghosts, eats a cookie that is next to it, and otherwise wanders.
import json, random, sys

STEPS: dict[str, tuple[int, int]] = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}

def worth(game: dict, move: str) -> float:
    rows, (dx, dy) = game["rows"], STEPS[move]
    x, y = (game["player"]["x"] + dx) % len(rows[0]), (game["player"]["y"] + dy) % len(rows)
    danger = any(abs(ghost["x"] - x) + abs(ghost["y"] - y) <= 1 for ghost in game["ghosts"])
    return (rows[y][x] == "*") - 2 * danger + random.random()

for line in sys.stdin:
    game = json.loads(line)["game"]
    moves = [move for move in game["legalMoves"] if move != "pass"]
    print(json.dumps({"move": max(moves, key=lambda move: worth(game, move), default="pass")}), flush=True)
