"""Starmaze's games for Python. All but `MazeState` run in `starmaze sim`, which this starts."""

from importlib.util import find_spec

from .bot import run_bot
from .games import Galaxy, Maze, read_board
from .maze_state import MazeState
from .sim import Refusal

__all__ = ["Galaxy", "Maze", "MazeState", "Refusal", "read_board", "run_bot"]

if find_spec("gymnasium"):
    import gymnasium

    gymnasium.register(
        "starmaze/Maze-v0",
        entry_point="starmaze.env:MazeEnv",
        vector_entry_point="starmaze.env:MazeVectorEnv",
        max_episode_steps=5000,
    )
