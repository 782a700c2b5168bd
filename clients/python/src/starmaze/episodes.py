"""What the single and the vector environment share: requests to the engine, and their arrays."""

import functools
from collections.abc import Sequence

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .games import File, Maze, api_settings, read_board
from .sim import Json, shared_sim

MOVES = ("up", "down", "left", "right", "pass")
"""The move of each action."""

_SYMBOLS = np.frombuffer(b"#*&@%", np.uint8).reshape(-1, 1, 1)
"""The planes of an observation: walls, cookies, portals, the player and the ghosts."""


class Episodes:
    """A number of maze games with the same settings, each of which can be begun again.

    Each game belongs to a `Maze`, so it is freed, copied and pickled along with this object.
    """

    def __init__(
        self, count: int, board: File | Json | None, ghost_strategy: str, start_screen: int
    ) -> None:
        if board is not None and not isinstance(board, dict):
            board = read_board(board)
        self._settings = api_settings(
            board=board, ghost_strategy=ghost_strategy, start_screen=start_screen
        )
        self._mazes = [
            Maze(board=board, ghost_strategy=ghost_strategy, start_screen=start_screen)
            for _ in range(count)
        ]

        screens = [screen["rows"] for screen in (board or shared_sim().call(op="board"))["screens"]]
        self._height = max(len(rows) for rows in screens)
        self._width = max(len(rows[0]) for rows in screens)
        self._is_uniform = len({(len(rows), len(rows[0])) for rows in screens}) == 1
        shape = (len(_SYMBOLS), self._height, self._width)
        self.observation_space = spaces.Box(0, 1, shape, np.uint8)

    def exchange(self, requests: Sequence[Json]) -> list[Json]:
        return self._mazes[0]._sim.exchange(requests)

    def close(self) -> None:
        self._mazes.clear()

    def create(self, index: int, seed: int) -> Json:
        settings = self._settings | {"seed": seed}
        return {
            "op": "create",
            "game": self._mazes[index]._id,
            "kind": "maze",
            "settings": settings,
        }

    def read(self, index: int) -> Json:
        return {"op": "step", "game": self._mazes[index]._id}

    def step(self, index: int, action: int) -> Json:
        if not 0 <= action < len(MOVES):
            raise ValueError(f"an action must be from 0 to {len(MOVES) - 1}, not {action}")
        return {"op": "step", "game": self._mazes[index]._id, "move": MOVES[action]}

    def observe(self, states: Sequence[Json]) -> NDArray[np.uint8]:
        """The planes of each game. A screen smaller than the board's largest is padded with 0."""
        height, line = self._height, self._width + 1
        if self._is_uniform:
            text = "".join([state["text"][: height * line] for state in states])
        else:
            drawings = (state["text"].splitlines()[:-1] + [""] * height for state in states)
            text = "".join(row.ljust(line) for rows in drawings for row in rows[:height])
        cells = np.frombuffer(text.encode(), np.uint8).reshape(-1, 1, height, line)
        planes: NDArray[np.bool_] = np.ascontiguousarray(cells[..., :-1]) == _SYMBOLS
        return planes.view(np.uint8)


def mask_of(state: Json) -> NDArray[np.int8]:
    """1 for each action that no wall blocks. The array is shared, so copy it."""
    return _mask(*state["legalMoves"])


@functools.cache
def _mask(*legal_moves: str) -> NDArray[np.int8]:
    return np.array([move in legal_moves for move in MOVES], np.int8)


def draw_seed(generator: np.random.Generator) -> int:
    return int(generator.integers(2**32))
