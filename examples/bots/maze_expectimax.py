# Searches three rounds ahead. It takes the best of its own moves, and the mean of the ghosts' and of a portal's exits.
#
#   starmaze arena maze "python3 maze_expectimax.py" example:starter
from functools import lru_cache

from starmaze import MazeState, run_bot

ROUNDS = 3
LIFE = 2000  # What a life is worth, in points.
LATER = 0.9  # Points count for less with each round, so that it does not put off eating.

def position_value(state: MazeState) -> float:
    """Near a cookie is good, but never better than to have eaten it."""
    to_cookie = min((state.distance(state.player, cookie) for cookie in state.cookies), default=0)
    return -min(to_cookie, 100) / 20

def likely_moves(state: MazeState) -> list[str]:
    """A ghost is expected to hunt, so these are the moves that take it nearest to the player."""
    ghost = int(state.to_move[-1]) - 1
    def gap(move: str) -> float:
        after = state.successors(move)[0][1]
        return 0 if after.lives < state.lives else state.distance(state.player, after.ghosts[ghost])
    gaps = {move: gap(move) for move in state.legal_moves()}
    return [move for move in gaps if gaps[move] == min(gaps.values())]

@lru_cache(maxsize=100_000)
def value(state: MazeState, rounds: int) -> float:
    if state.is_over:
        return 0
    if state.to_move != "player":
        moves = likely_moves(state)
        return sum(move_value(state, move, rounds) for move in moves) / len(moves)
    if rounds == 0:
        return position_value(state)
    return LATER * max(move_value(state, move, rounds - 1) for move in state.legal_moves())

def move_value(state: MazeState, move: str, rounds: int) -> float:
    return sum(
        probability * (after.score - state.score + LIFE * (after.lives - state.lives) + value(after, rounds))
        for probability, after in state.successors(move)
    )

def choose(turn: dict) -> str:
    state = MazeState.from_view(turn["game"])
    return max(state.legal_moves(), key=lambda move: move_value(state, move, ROUNDS - 1))

run_bot(choose)
