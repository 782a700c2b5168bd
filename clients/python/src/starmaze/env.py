"""The maze as a Gymnasium environment. Make it with `gymnasium.make("starmaze/Maze-v0")`."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from .episodes import MOVES, Episodes, draw_seed, mask_of
from .games import File
from .sim import Json

Planes = NDArray[np.uint8]
Flags = NDArray[np.bool_]

_FIGURES = ("score", "lives", "screen")
_METADATA: Json = {"render_modes": ["ansi"], "render_fps": 10}


class MazeEnv(gymnasium.Env[Planes, np.int64]):
    """One maze. The reward is the points that a move gains, and a blocked move changes nothing."""

    metadata = _METADATA

    def __init__(
        self,
        board: File | Json | None = None,
        ghost_strategy: str = "pack",
        start_screen: int = 1,
        render_mode: str | None = None,
    ) -> None:
        self._episodes = Episodes(1, board, ghost_strategy, start_screen)
        self._state: Json = {}
        self.observation_space = self._episodes.observation_space
        self.action_space = gymnasium.spaces.Discrete(len(MOVES))
        self.render_mode = render_mode

    def reset(self, *, seed: int | None = None, options: Json | None = None) -> tuple[Planes, Json]:
        super().reset(seed=seed)
        episodes = self._episodes
        create = episodes.create(0, draw_seed(self.np_random))
        _, self._state = episodes.exchange([create, episodes.read(0)])
        return episodes.observe([self._state])[0], self._info()

    def step(self, action: np.int64 | int) -> tuple[Planes, float, bool, bool, Json]:
        episodes, before = self._episodes, self._state
        if before["status"] == "playing":
            [self._state] = episodes.exchange([episodes.step(0, int(action))])
        state = self._state
        reward = float(state["score"] - before["score"])
        return (
            episodes.observe([state])[0],
            reward,
            state["status"] != "playing",
            False,
            self._info(),
        )

    def action_masks(self) -> Flags:
        """The mask in the form that maskable learners ask for."""
        return mask_of(self._state).astype(np.bool_)

    def render(self) -> Any:
        return self._state["text"] if self.render_mode == "ansi" else None

    def close(self) -> None:
        self._episodes.close()

    def _info(self) -> Json:
        info = {figure: self._state[figure] for figure in _FIGURES}
        info["action_mask"] = mask_of(self._state).copy()
        return info


class MazeVectorEnv(VectorEnv[Planes, NDArray[np.int64], NDArray[Any]]):
    """Many mazes, all stepped in one exchange. Each plays as a `MazeEnv` with its seed would."""

    metadata = _METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        board: File | Json | None = None,
        ghost_strategy: str = "pack",
        start_screen: int = 1,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
    ) -> None:
        self._max_steps = _step_limit(max_episode_steps)
        self._episodes = Episodes(num_envs, board, ghost_strategy, start_screen)
        self._generators = [seeding.np_random()[0] for _ in range(num_envs)]
        self._states: list[Json] = [{} for _ in range(num_envs)]
        self._steps = np.zeros(num_envs, np.int64)
        self._ended: Flags = np.zeros(num_envs, np.bool_)
        self.num_envs = num_envs
        self.render_mode = render_mode
        self.single_observation_space = self._episodes.observation_space
        self.single_action_space = gymnasium.spaces.Discrete(len(MOVES))
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Json | None = None
    ) -> tuple[Planes, Json]:
        """Begin all games again, or those that `options["reset_mask"]` marks."""
        mask = self._reset_mask(options)
        if isinstance(seed, int):
            super().reset(seed=seed)
            seed = range(seed, seed + self.num_envs)
        seeds = [None] * self.num_envs if seed is None else seed
        self._generators = [
            seeding.np_random(one)[0] if is_reset and one is not None else generator
            for generator, one, is_reset in zip(self._generators, seeds, mask, strict=True)
        ]
        self._play(mask, {})
        self._ended = self._ended & ~mask
        return self._episodes.observe(self._states), self._info(mask)

    def step(
        self, actions: NDArray[np.int64]
    ) -> tuple[Planes, NDArray[np.float64], Flags, Flags, Json]:
        self._check_begun()
        ended, before = self._ended, self._figure("score")
        pairs = zip(np.asarray(actions).tolist(), ended.tolist(), strict=True)
        self._play(ended, {index: action for index, (action, over) in enumerate(pairs) if not over})

        info = self._info(np.ones(self.num_envs, np.bool_))
        rewards = np.where(ended, 0.0, info["score"] - before)
        self._steps += ~ended
        terminated = np.array([state["status"] != "playing" for state in self._states])
        truncated = self._steps >= self._max_steps
        self._ended = terminated | truncated
        return self._episodes.observe(self._states), rewards, terminated, truncated, info

    def render(self) -> Any:
        return (
            tuple(state["text"] for state in self._states) if self.render_mode == "ansi" else None
        )

    def close_extras(self, **kwargs: Any) -> None:
        # Gymnasium also closes a vector whose settings were refused.
        if hasattr(self, "_episodes"):
            self._episodes.close()

    def _check_begun(self) -> None:
        if not self._states[0]:
            raise gymnasium.error.ResetNeeded("call reset for all environments first")

    def _reset_mask(self, options: Json | None) -> Flags:
        mask = np.asarray((options or {}).get("reset_mask", [True] * self.num_envs))
        if mask.dtype != np.bool_ or mask.shape != (self.num_envs,):
            raise ValueError(f"reset_mask must be an array of {self.num_envs} booleans")
        if not mask.all():
            self._check_begun()
        return mask

    def _play(self, begin: Flags, actions: dict[int, int]) -> None:
        """In one exchange, begin the marked games again, and play each action in its game."""
        episodes, begun = self._episodes, np.flatnonzero(begin).tolist()
        steps = [episodes.step(index, action) for index, action in actions.items()]
        creations = [episodes.create(index, draw_seed(self._generators[index])) for index in begun]
        results = episodes.exchange([*creations, *map(episodes.read, begun), *steps])
        for index, state in zip([*begun, *actions], results[len(creations) :], strict=True):
            self._states[index] = state
        self._steps[begin] = 0

    def _figure(self, name: str) -> NDArray[np.int64]:
        return np.array([state[name] for state in self._states])

    def _info(self, present: Flags) -> Json:
        info: Json = {figure: self._figure(figure) for figure in _FIGURES}
        info["action_mask"] = np.array([mask_of(state) for state in self._states])
        # Gymnasium pairs each key with one that says which environments have it. The others get 0.
        for values in info.values():
            values[~present] = 0
        return info | {f"_{key}": present.copy() for key in info}


def _step_limit(max_episode_steps: int | None) -> float:
    """As in `gymnasium.make`, -1 stands for no limit."""
    if max_episode_steps is None or max_episode_steps == -1:
        return np.inf
    if max_episode_steps < 1:
        raise ValueError(f"max_episode_steps must be positive or -1, not {max_episode_steps}")
    return max_episode_steps
