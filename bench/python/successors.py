"""How many successors `MazeState` makes in a second of processor time."""

import random
import statistics
import time

from starmaze import Maze, MazeState

ROUNDS = 3
SECONDS = 1
DEPTH = 6
MOVES_BETWEEN_SEARCHES = 25


def search(state: MazeState, depth: int) -> int:
    """Visit every state up to `depth` turns ahead, and return how many there were."""
    count = 0
    for move in state.legal_moves():
        for _, after in state.successors(move):
            count += 1 + (search(after, depth - 1) if depth > 1 else 0)
    return count


def rate(first: MazeState, depth: int, luck: random.Random) -> float:
    """Search from the positions of random games, as a bot would in the course of its own."""
    state, count, began = first, 0, time.process_time()
    while (elapsed := time.process_time() - began) < SECONDS:
        count += search(state, depth)
        for _ in range(MOVES_BETWEEN_SEARCHES):
            _, after = luck.choice(state.successors(luck.choice(state.legal_moves())))
            state = first if after.is_over else after
            count += 1
    return count / elapsed


def main() -> None:
    default, large = (Maze(seed=1, size=size, start_screen=5).view() for size in (19, 128))
    # The worst case: each catch that follows a new set of spent portals searches the whole board.
    rows = ["*" * 128] * 128
    rows[64] = "*" * 60 + "&*" * 5 + "*" * 58
    ghosts = [{"x": x, "y": 65} for x in (60, 62, 66, 68)]
    crowded = large | {"rows": rows, "player": {"x": 64, "y": 63}, "ghosts": ghosts}
    cases = {
        "19 x 19, four ghosts": default,
        "128 x 128, four ghosts": large,
        "128 x 128, no walls, everyone beside five portals": crowded,
    }
    for name, view in cases.items():
        luck = random.Random(1)
        rates = [rate(MazeState.from_view(view), DEPTH, luck) for _ in range(ROUNDS)]
        print(f"{name}: {statistics.median(rates):,.0f} a second, and {rates[0]:,.0f} at first")


if __name__ == "__main__":
    main()
