"""The connection to `starmaze sim`, which all games of a Python process share."""

import atexit
import contextlib
import itertools
import json
import os
import shlex
import shutil
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Sequence
from pathlib import Path
from typing import IO, Any, cast

Json = dict[str, Any]


class Refusal(Exception):
    """Bad input, or a command that the rules refuse. The game is as it was."""

    def __init__(self, code: str, detail: str, errors: Sequence[Json] = ()) -> None:
        super().__init__(code, detail, errors)
        self.code = code
        self.detail = detail
        self.errors = list(errors)

    def __str__(self) -> str:
        return f"{self.code}: {self.detail}"


class Sim:
    """One `starmaze sim` process. It ends when its input does, so it never outlives Python."""

    def __init__(self) -> None:
        # In a process group of its own, it survives a Ctrl-C that interrupts a notebook's cell.
        self._process = subprocess.Popen(
            [*_command(), "sim"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._input = cast(IO[bytes], self._process.stdin)
        self._output = cast(IO[bytes], self._process.stdout)
        self._pid = os.getpid()
        self._lock = threading.Lock()
        self._ids = itertools.count()
        self._dropped: deque[int] = deque()
        self._owes_response = False
        atexit.register(self._close)

    @property
    def is_usable(self) -> bool:
        """Whether it still runs, and was not inherited through a fork."""
        return os.getpid() == self._pid and self._process.poll() is None

    def new_id(self) -> int:
        return next(self._ids)

    def drop(self, game: int) -> None:
        """Free a game with the next exchange. The garbage collector may call this at any time."""
        self._dropped.append(game)

    def call(self, **request: object) -> Any:
        return self.exchange([request])[0]

    def exchange(self, requests: Sequence[Json]) -> list[Any]:
        """Send the requests as one line. Return their results, or raise the first refusal."""
        if os.getpid() != self._pid:
            raise RuntimeError("a game cannot be used after a fork; make it in the new process")
        with self._lock:
            drops = [{"op": "drop", "game": game} for game in self._dropped.copy()]
            responses = self._send(_encode([*requests, *drops]))[: len(requests)]
            for _ in drops:
                self._dropped.popleft()
        for response in responses:
            if "error" in response:
                raise Refusal(**response["error"])
        return [response["result"] for response in responses]

    def _send(self, line: str) -> list[Json]:
        # An exchange that was interrupted has left its response unread.
        if self._owes_response:
            self._output.readline()
        # If the process has ended, this fails with EPIPE, or on Windows with EINVAL.
        with contextlib.suppress(OSError):
            self._input.write(line.encode() + b"\n")
            self._input.flush()
        self._owes_response = True
        response = self._output.readline()
        self._owes_response = False
        if not response:
            raise RuntimeError(
                f"starmaze sim has ended, with status {self._process.wait()}, and its games are "
                "lost; make a new game or environment"
            )
        return cast(list[Json], json.loads(response.decode()))

    def _close(self) -> None:
        if os.getpid() == self._pid:
            self._process.terminate()
            self._process.wait()
            self._output.close()
            with contextlib.suppress(OSError):
                self._input.close()


_shared: Sim | None = None


def shared_sim() -> Sim:
    """The process for new games. One that has ended is replaced."""
    global _shared
    if _shared is None or not _shared.is_usable:
        _shared = Sim()
    return _shared


def _command() -> list[str]:
    if words := _split_command(os.environ.get("STARMAZE_COMMAND", "")):
        # Windows finds a program such as `starmaze.cmd` only by its full name.
        return [shutil.which(words[0]) or words[0], *words[1:]]
    folders = [str(path / "node_modules" / ".bin") for path in (Path.cwd(), *Path.cwd().parents)]
    if found := shutil.which("starmaze", path=os.pathsep.join([*folders, *os.get_exec_path()])):
        return [found]
    raise FileNotFoundError(
        "the starmaze command is not in node_modules or on the PATH; install Starmaze's package "
        "file with npm, or set STARMAZE_COMMAND to 'node /path/to/starmaze/dist/src/main.js'"
    )


def _split_command(line: str) -> list[str]:
    lexer = shlex.shlex(line, posix=True)
    lexer.whitespace_split = True
    lexer.commenters = ""
    if sys.platform == "win32":
        # There, backslashes and apostrophes are ordinary characters of a path.
        lexer.escape = ""
        lexer.quotes = '"'
    return list(lexer)


def to_plain(value: object) -> object:
    """Let NumPy's numbers and arrays be written as JSON."""
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"a {type(value).__name__} cannot be written as JSON")


_encode = json.JSONEncoder(separators=(",", ":"), allow_nan=False, default=to_plain).encode
