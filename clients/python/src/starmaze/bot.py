"""Bots for `starmaze arena` and `starmaze bot`."""

import contextlib
import json
import sys
from collections.abc import Callable

from .sim import Json, to_plain


def run_bot(choose: Callable[[Json], str | list[Json] | Json]) -> None:
    """Play one game, calling `choose(turn)` for each of its turns.

    A turn has `game`, `reports`, `refusals`, `msLeft` and, in a galaxy, `rules`. Return a move, a
    list of orders, or a whole answer such as `{"resign": True}`. What `choose` prints goes to
    standard error, so that it cannot be taken for an answer.
    """
    first_only: Json = {}
    for line in sys.stdin.buffer:
        turn = json.loads(line)
        if "rules" in turn:
            first_only = {"rules": turn["rules"]}
        with contextlib.redirect_stdout(sys.stderr):
            choice = choose(first_only | turn)
        print(json.dumps(_answer_of(choice), default=to_plain), flush=True)


def _answer_of(choice: object) -> object:
    if isinstance(choice, str):
        return {"move": choice}
    if isinstance(choice, list):
        return {"orders": choice}
    if isinstance(choice, dict):
        return choice
    raise TypeError(f"a bot must return a move or a list of orders, not {choice!r}")
