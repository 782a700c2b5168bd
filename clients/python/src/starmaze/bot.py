"""Bots for `starmaze arena`, `starmaze bot` and `starmaze rerun`."""

import contextlib
import json
import os
import sys
from collections.abc import Callable, Iterator

from .sim import Json, to_plain

# Under `starmaze rerun`, this file descriptor carries what the user types.
_USER_INPUT = 3


def run_bot(choose: Callable[[Json], str | list[str] | list[Json] | Json | None]) -> None:
    """Play one game, calling `choose(turn)` for each of its turns.

    A turn has `game`, `reports`, `refusals`, `msLeft` and, in a galaxy, `rules`. That of the ghosts
    has `toMove`. Return a move, a list of orders or of the ghosts' directions, or a whole answer
    such as `{"move": "up", "debug": {...}}`. What `choose` prints goes to standard error, so that
    it cannot be taken for an answer. After an answer with `"wantsEnd": True`, `choose` is also
    called with the finished game, and need return nothing.
    """
    answers = sys.stdout
    first_only: Json = {}
    with contextlib.redirect_stdout(sys.stderr):
        for line in _read_lines():
            turn = json.loads(line)
            if "rules" in turn:
                first_only = {"rules": turn["rules"]}
            choice = choose(first_only | turn)
            if not turn["game"].get("endReason"):
                answer = _answer_of(choice, turn)
                print(json.dumps(answer, default=to_plain), file=answers, flush=True)


def _read_lines() -> Iterator[bytes]:
    """Under `starmaze rerun`, also let `breakpoint()` talk to the user, from the wanted turn on."""
    # This keeps the real input open once `sys.stdin` is the user's.
    lines = sys.stdin
    break_from = int(os.environ.get("STARMAZE_BREAK_FROM", -1))
    debugger = sys.breakpointhook
    if break_from > 0:
        sys.breakpointhook = lambda *_args, **_options: None
    for index, line in enumerate(lines.buffer):
        if index == break_from:
            sys.breakpointhook = debugger
            # A launcher may have closed the descriptor.
            with contextlib.suppress(OSError):
                sys.stdin = os.fdopen(_USER_INPUT)
        yield line


def _answer_of(choice: object, turn: Json) -> object:
    if isinstance(choice, str):
        return {"move": choice}
    if isinstance(choice, list):
        return {"ghosts" if "toMove" in turn else "orders": choice}
    if isinstance(choice, dict):
        return choice
    raise TypeError(f"a bot must return a move, or a list of orders or directions, not {choice!r}")
