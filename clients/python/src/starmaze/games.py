"""The two games. Views, turns, orders and reports are dictionaries with the API's fields."""

import base64
import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, TypeVar, cast

from .sim import Json, Sim, shared_sim

File = str | bytes | os.PathLike[str]
"""A file's text, its bytes, or its `Path`."""

G = TypeVar("G", bound="_Game")


def read_board(file: File, legend: str = "") -> Json:
    """Read a board file as the server reads an upload. The result has `screens` and `warnings`."""
    return cast(Json, shared_sim().call(op="board", legend=legend, **_file_fields(file)))


class _Game:
    _kind: ClassVar[str]
    _sim: Sim
    _id: int

    def __new__(cls: type[G], **_: object) -> G:
        game = super().__new__(cls)
        game._sim = shared_sim()
        game._id = game._sim.new_id()
        return game

    def __del__(self) -> None:
        if hasattr(self, "_id"):
            self._sim.drop(self._id)

    @classmethod
    def load(cls: type[G], file: File, *, at: int | None = None) -> G:
        """Read a save file, of the server's, of `save()` or of the arena's. It may be gzipped.

        With `at`, the game is as it was on reaching that `moveCount` or `cycle`.
        """
        game = cls.__new__(cls)
        game._call("load", kind=cls._kind, at=at, **_file_fields(file))
        return game

    def save(self) -> str:
        """The text of a save file, which a server imports."""
        return cast(str, self._call("save"))

    def clone(self: G) -> G:
        """An independent copy, in which the same commands have the same results."""
        copy = self.__new__(type(self))
        self._call("clone", **{"as": copy._id})
        return copy

    def __copy__(self: G) -> G:
        return self.clone()

    def __deepcopy__(self: G, memo: object) -> G:
        return self.clone()

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return type(self).load, (self.save(),)

    def _call(self, op: str, **fields: object) -> Any:
        return self._sim.call(op=op, game=self._id, **fields)


class Maze(_Game):
    """A maze game. With `size` or `screens`, its board is generated from the seed."""

    _kind = "maze"

    def __init__(
        self,
        *,
        board: Json | None = None,
        size: int | None = None,
        screens: int | None = None,
        seed: int | None = None,
        ghost_strategy: str | None = None,
        player_strategy: str | None = None,
        max_moves: int | None = None,
        start_screen: int | None = None,
        name: str | None = None,
    ) -> None:
        settings = api_settings(
            board=board,
            size=size,
            screens=screens,
            seed=seed,
            ghost_strategy=ghost_strategy,
            player_strategy=player_strategy,
            max_moves=max_moves,
            start_screen=start_screen,
            name=name,
        )
        self._call("create", kind=self._kind, settings=settings)

    @classmethod
    def from_view(
        cls, view: Json, *, seed: int | None = None, ghost_strategy: str | None = None
    ) -> "Maze":
        """A game to search in, from a view such as a bot is given. It ends with that screen."""
        maze = cls.__new__(cls)
        settings = api_settings(seed=seed, ghost_strategy=ghost_strategy)
        maze._call("create", kind=cls._kind, view=view, settings=settings)
        return maze

    def play(self, move: str) -> list[Json]:
        """Play a move. Return its turn and the ghosts' replies."""
        return cast(list[Json], self._call("play", move=move))

    def play_ghosts(self, moves: Sequence[str]) -> list[Json]:
        """Move the ghosts of `view()["toMove"]`. Return their turns and a built-in player's."""
        return cast(list[Json], self._call("playGhosts", moves=moves))

    def view(self) -> Json:
        return cast(Json, self._call("view"))

    def __str__(self) -> str:
        return cast(str, self._call("step")["text"])


class Galaxy(_Game):
    """A galaxy, with the settings of `POST /v1/galaxies`, as in `Galaxy(max_cycles=500)`."""

    _kind = "galaxy"

    def __init__(self, **settings: object) -> None:
        self._call("create", kind=self._kind, settings=api_settings(**settings))

    @classmethod
    def from_view(cls, view: Json) -> "Galaxy":
        """A war to try both sides' orders in. Under fog it holds what the view's side knows."""
        galaxy = cls.__new__(cls)
        galaxy._call("create", kind=cls._kind, view=view)
        return galaxy

    def give(self, faction: str, orders: Sequence[Mapping[str, object]]) -> list[Json]:
        """Give a faction's orders. If one is refused, none takes effect."""
        return cast(list[Json], self._call("give", faction=faction, orders=orders))

    def advance(self, cycles: int = 1) -> dict[str, list[Json]]:
        """Run cycles, in which the computer plays too. Return each faction's new reports."""
        return cast(dict[str, list[Json]], self._call("advance", cycles=cycles))

    def view(self, faction: str | None = None) -> Json:
        """The galaxy as a faction sees it. Default: red, or the side of its save or view."""
        return cast(Json, self._call("view", **api_settings(faction=faction)))


def api_settings(**settings: object) -> Json:
    """The settings that were given, under the API's camel-case names."""
    return {
        re.sub("_(.)", lambda match: match[1].upper(), name): value
        for name, value in settings.items()
        if value is not None
    }


def _file_fields(file: File) -> Json:
    if isinstance(file, str):
        return {"file": file}
    content = file if isinstance(file, bytes) else Path(file).read_bytes()
    return {"file": base64.b64encode(content).decode(), "base64": True}
