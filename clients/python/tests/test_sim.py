import sys

import pytest

from starmaze import Maze
from starmaze.sim import _command, shared_sim


def test_a_process_that_has_ended_is_replaced_for_new_games():
    lost = Maze()
    process = shared_sim()._process
    process.kill()
    process.wait()
    assert Maze(seed=7).view()["seed"] == 7
    with pytest.raises(RuntimeError, match="starmaze sim has ended"):
        lost.view()


@pytest.mark.parametrize(
    "platform, line, words",
    [
        (
            "win32",
            r'"C:\Program Files\node.exe" C:\Users\O' + r"'Neil\#1\main.js",
            [r"C:\Program Files\node.exe", r"C:\Users\O'Neil\#1\main.js"],
        ),
        ("linux", r"'/opt/my node' my\ games/main.js", ["/opt/my node", "my games/main.js"]),
    ],
)
def test_the_command_is_split_as_the_shell_would(monkeypatch, platform, line, words):
    monkeypatch.setenv("STARMAZE_COMMAND", line)
    monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.setattr("shutil.which", lambda name: None)
    assert _command() == words
