"""The maze's rules as a model to search with, one character's turn at a time.

This file needs only Python 3.10, so it can be copied next to a bot. M6 and the like are the
numbers of the rules in Starmaze's docs/maze-rules.md.
"""

import math
from array import array
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

Cell = tuple[int, int]
"""(x, y): the column from the left and the row from the top, both from 0."""

_ACTORS = ("player", "ghost1", "ghost2", "ghost3", "ghost4")
_PLAYER = 0
_DIRECTIONS = ("up", "down", "left", "right")
_COOKIE_POINTS = 10
_SCREEN_POINTS = 100


@dataclass(frozen=True, slots=True, repr=False)
class MazeState:
    """One position of one screen. It is immutable and hashable. Make it with `from_view`."""

    score: int
    lives: int
    _board: "_Board"
    # Bit n is set if place n has a cookie.
    _cookies: int
    # The place of the player, and then of each ghost.
    _places: tuple[int, ...]
    # The order of turns, as indexes of `_places`, and how far along it play has come.
    _order: tuple[int, ...]
    _turn: int

    @classmethod
    def from_view(
        cls, view: Mapping[str, Any], to_move: str | Sequence[str] | None = None
    ) -> "MazeState":
        """The position in a view, such as a bot's `turn["game"]`. A bad view raises `ValueError`.

        `to_move` is a name such as "ghost2", or a list whose first counts. By default it is
        whoever is on turn in the view.
        """
        _check_view(view)
        names = view["turnOrder"]
        coming = to_move or view.get("toMove") or "player"
        mover = coming[0] if isinstance(coming, list | tuple) else coming
        _require(mover in names, f"to_move must be one of {', '.join(names)}, not {to_move!r}")
        width, tiles = len(view["rows"][0]), "".join(view["rows"])
        return cls(
            view["score"],
            view["lives"],
            _board(width, tiles.replace("*", " ")),
            int(tiles.translate(str.maketrans("* #&", "1000"))[::-1], 2),
            tuple(point["y"] * width + point["x"] for point in (view["player"], *view["ghosts"])),
            tuple(_ACTORS.index(name) for name in names),
            names.index(mover),
        )

    @property
    def to_move(self) -> str:
        """Whose turn it is: "player", or "ghost1" to "ghost4". It is "player" once play is over."""
        return _ACTORS[_PLAYER if self.is_over else self._order[self._turn]]

    @property
    def player(self) -> Cell:
        return self._board.cell_of(self._places[_PLAYER])

    @property
    def ghosts(self) -> tuple[Cell, ...]:
        """Where the ghosts stand, from ghost1 on."""
        return tuple(map(self._board.cell_of, self._places[1:]))

    @property
    def cookies(self) -> frozenset[Cell]:
        return _cells_in(self._cookies, self._board.width)

    @property
    def is_over(self) -> bool:
        """Whether the screen is cleared or the last life is lost."""
        return not (self._cookies and self.lives)

    def legal_moves(self) -> list[str]:
        """The player's open directions and "pass", or all four directions for a ghost.

        A ghost that walks into a wall loses its turn (M11). Once play is over, the list is empty.
        """
        if self.is_over:
            return []
        if self._order[self._turn] != _PLAYER:
            return list(_DIRECTIONS)
        return [*self._board.steps_from(self._places[_PLAYER]), "pass"]

    def successors(self, move: str) -> list[tuple[float, "MazeState"]]:
        """What may follow a legal move, as (probability, state): one for each exit of a portal."""
        board, places, mover = self._board, self._places, self._order[self._turn]
        place = board.steps_from(places[mover]).get(move) if isinstance(move, str) else None
        if place is None or self.is_over:
            if move not in self.legal_moves():
                raise ValueError(self._why_illegal(move))
            turn = (self._turn + 1) % len(places)
            score, lives, cookies, order = self.score, self.lives, self._cookies, self._order
            return [(1.0, MazeState(score, lives, board, cookies, places, order, turn))]
        # M17: where the mover meets somebody on a portal, nobody travels.
        if board.tiles[place] != "&" or self._meets(mover, place):
            return [(1.0, self._after_arrival(mover, place, board))]
        exits = [portal for portal in board.portals if portal != place]
        spent = _without_portal(board, place)
        return [(1 / len(exits), self._after_arrival(mover, to, spent)) for to in exits]

    def distance(self, a: Cell, b: Cell) -> float:
        """The fewest steps between two cells, with wrapping, or `math.inf` if there is no way.

        A way may start or end on a portal, but never leads through one. Each new `a` costs one
        search of the board, so in a loop keep `a` fixed and vary `b`.
        """
        board = self._board
        start, end = board.place_of(a), board.place_of(b)
        # M15: a character can stand on a wall, from which there is a way out and none in.
        if board.tiles[end] == "#":
            start, end = end, start
        steps = _distances(board, start)[end]
        return steps if steps >= 0 else math.inf

    def __str__(self) -> str:
        """The board, with @ for the player and % for a ghost."""
        width, tiles = self._board.width, list(self._board.tiles)
        for x, y in self.cookies:
            tiles[y * width + x] = "*"
        for actor, place in enumerate(self._places):
            tiles[place] = "@" if actor == _PLAYER else "%"
        return "\n".join("".join(tiles[at : at + width]) for at in range(0, len(tiles), width))

    def __repr__(self) -> str:
        names = ("to_move", "score", "lives", "player", "ghosts")
        return f"MazeState({', '.join(f'{name}={getattr(self, name)!r}' for name in names)})"

    def _meets(self, mover: int, place: int) -> bool:
        return place in self._places[1:] if mover == _PLAYER else place == self._places[_PLAYER]

    def _after_arrival(self, mover: int, place: int, board: "_Board") -> "MazeState":
        score, lives, cookies = self.score, self.lives, self._cookies
        places = (*self._places[:mover], place, *self._places[mover + 1 :])
        turn = (self._turn + 1) % len(places)
        if self._meets(mover, place):
            lives -= 1
            if lives:  # M18, M19
                places, turn = _start_places(board, board.regions_with(cookies))[: len(places)], 0
        elif mover == _PLAYER and cookies >> place & 1:  # M20, M21
            cookies ^= 1 << place
            score += (_COOKIE_POINTS + (0 if cookies else _SCREEN_POINTS)) * len(places)
        return MazeState(score, lives, board, cookies, places, self._order, turn)

    def _why_illegal(self, move: object) -> str:
        if self.is_over:
            return "this state is over, so it has no successors"
        return f"{self.to_move} cannot play {move!r} here, only {', '.join(self.legal_moves())}"


@dataclass(frozen=True)
class _Board:
    """The walls and portals. A place is the index of a cell in `tiles`: y * width + x."""

    width: int
    tiles: str

    @cached_property
    def height(self) -> int:
        return len(self.tiles) // self.width

    @cached_property
    def portals(self) -> list[int]:
        return [place for place, tile in enumerate(self.tiles) if tile == "&"]

    def cell_of(self, place: int) -> Cell:
        return place % self.width, place // self.width

    def place_of(self, cell: Cell) -> int:
        try:
            x, y = cell
            if isinstance(x + y, int) and 0 <= x < self.width and 0 <= y < self.height:
                return y * self.width + x
        except (TypeError, ValueError):
            pass
        raise ValueError(f"{cell!r} is not an (x, y) on this {self.width} x {self.height} board")

    @cached_property
    def _known_steps(self) -> dict[int, dict[str, int]]:
        return {}

    def steps_from(self, place: int) -> dict[str, int]:
        """Where each direction that no wall blocks leads, with wrapping (M11, M12)."""
        steps = self._known_steps.get(place)
        if steps is None:
            width, size, x = self.width, len(self.tiles), place % self.width
            up, down = (place - width) % size, (place + width) % size
            left, right = place - x + (x - 1) % width, place - x + (x + 1) % width
            ahead = zip(_DIRECTIONS, (up, down, left, right), strict=True)
            steps = self._known_steps[place] = {d: to for d, to in ahead if self.tiles[to] != "#"}
        return steps

    @cached_property
    def _regions(self) -> list[int]:
        """The groups of places that steps and portals link, each as bits like those of cookies."""
        unseen = {place for place, tile in enumerate(self.tiles) if tile != "#"}
        regions = []
        while unseen:
            # The portals are all in one region, so the first search starts from all of them.
            region = [place for place in self.portals if place in unseen] or [unseen.pop()]
            unseen.difference_update(region)
            for place in region:
                for to in self.steps_from(place).values():
                    if to in unseen:
                        unseen.remove(to)
                        region.append(to)
            # A cookie is eaten by moving onto it, which is impossible in a region of one place.
            if len(region) > 1:
                regions.append(sum(1 << place for place in region))
        return regions

    def regions_with(self, cookies: int) -> int:
        """The places from which a cookie can be reached (M8), as bits."""
        return sum(region for region in self._regions if region & cookies)


@lru_cache(maxsize=64)
def _board(width: int, tiles: str) -> _Board:
    """Equal boards are one object, so they share what has been worked out about them."""
    # M14: the last portal becomes a wall.
    return _Board(width, tiles.replace("&", "#") if tiles.count("&") == 1 else tiles)


def _without_portal(board: _Board, place: int) -> _Board:
    return _board(board.width, f"{board.tiles[:place]} {board.tiles[place + 1 :]}")


@lru_cache(maxsize=256)
def _start_places(board: _Board, leads_to_cookie: int) -> tuple[int, ...]:
    """Where the player and four ghosts start (M6 to M8)."""
    # From best to worst: floor that leads to a cookie, other floor, a portal, a wall.
    ranks: list[list[Cell]] = [[], [], [], []]
    for place, tile in enumerate(board.tiles):
        rank = 0 if tile == " " and leads_to_cookie >> place & 1 else 1 + " &#".index(tile)
        ranks[rank].append(board.cell_of(place))

    def nearest(x: float, y: float) -> Cell:
        # The cells are in reading order, and `min` keeps the first of those that tie (M7).
        return min(next(filter(None, ranks)), key=lambda cell: abs(cell[0] - x) + abs(cell[1] - y))

    right, bottom = board.width - 1, board.height - 1
    player = nearest(right / 2, bottom / 2)
    next(filter(None, ranks)).remove(player)
    ghosts = nearest(0, 0), nearest(right, 0), nearest(right, bottom), nearest(0, bottom)
    return tuple(map(board.place_of, (player, *ghosts)))


@lru_cache(maxsize=2048)
def _distances(board: _Board, start: int) -> Sequence[int]:
    """The steps from `start` to each place, or -1, by a breadth-first search."""
    distances = array("h", [-1]) * len(board.tiles)
    distances[start] = 0
    queue = [start]
    for place in queue:
        for to in board.steps_from(place).values():
            if distances[to] < 0:
                distances[to] = distances[place] + 1
                if board.tiles[to] != "&":
                    queue.append(to)
    return distances


@lru_cache(maxsize=64)
def _cells_in(bits: int, width: int) -> frozenset[Cell]:
    digits = enumerate(f"{bits:b}"[::-1])
    return frozenset((place % width, place // width) for place, digit in digits if digit == "1")


def _check_view(view: Any) -> None:
    _require(isinstance(view, Mapping), "a view is a dictionary, such as a bot's turn['game']")
    fields = ("status", "rows", "player", "ghosts", "turnOrder", "score", "lives")
    missing = ", ".join(field for field in fields if field not in view)
    _require(not missing, f"this is not a maze's view, such as turn['game']: it lacks {missing}")
    status, rows, player, ghosts, names, score, lives = (view[field] for field in fields)

    _require(status == "playing" and lives != 0, "this game has ended")
    _require(_is_count(score) and _is_count(lives), "score and lives must be whole numbers from 0")
    _require(
        isinstance(rows, list | tuple)
        and 3 <= len(rows) <= 128
        and all(isinstance(row, str) and 3 <= len(row) == len(rows[0]) <= 128 for row in rows),
        "rows must be 3 to 128 strings of one length, which is also 3 to 128",
    )
    symbols = set("".join(rows))
    _require(symbols <= set(" #*&"), "rows may hold only spaces, #, * and &")
    _require("*" in symbols, "rows must hold a cookie")
    _require(isinstance(ghosts, list | tuple) and len(ghosts) <= 4, "ghosts must list 0 to 4 cells")
    for point in (player, *ghosts):
        _require(
            isinstance(point, Mapping)
            and _is_count(point.get("x"), below=len(rows[0]))
            and _is_count(point.get("y"), below=len(rows)),
            f"the player and each ghost must be an x and a y on the board, not {point!r}",
        )
    actors = _ACTORS[: len(ghosts) + 1]
    _require(
        isinstance(names, list | tuple) and sorted(names, key=str) == sorted(actors),
        "turnOrder must name the player and each ghost once",
    )


def _is_count(value: object, below: float = math.inf) -> bool:
    return isinstance(value, int) and 0 <= value < below


def _require(condition: bool, problem: str) -> None:
    if not condition:
        raise ValueError(problem)
