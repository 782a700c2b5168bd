# Each ghost steps towards the player. It ignores walls, so it loses many turns by walking into them.
import json, random, sys

STEPS: dict[str, tuple[int, int]] = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}

def move_of(game: dict, name: str) -> str:
    ghost, player = game["ghosts"][int(name[-1]) - 1], game["player"]  # "ghost1" is the first
    dx, dy = player["x"] - ghost["x"], player["y"] - ghost["y"]
    return random.choice([move for move, (x, y) in STEPS.items() if x * dx + y * dy > 0] or ["up"])

for line in sys.stdin:
    turn = json.loads(line)
    print(json.dumps({"ghosts": [move_of(turn["game"], name) for name in turn["toMove"]]}), flush=True)
