import json
import subprocess
import sys
from pathlib import Path

from conftest import MAIN

BOT = """
from starmaze import run_bot

def choose(turn):
    at = turn["game"]["moveCount"]
    if turn["game"]["status"] != "playing":
        return print("ended at", at)
    breakpoint()
    return {"move": "pass", "wantsEnd": True}

run_bot(choose)
"""


def test_a_breakpoint_stops_only_in_the_position_that_rerun_is_given(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[1] / "src"))

    def starmaze(*args, typed=""):
        return subprocess.run(
            ["node", MAIN, *args], cwd=tmp_path, input=typed, capture_output=True, text=True
        )

    flags = ["--seeds=1", "--against=random", "--max-moves=5", "--verbose", "--json"]
    (tmp_path / "bot.py").write_text(BOT)
    arena = starmaze("arena", "maze", f"{sys.executable} bot.py", *flags)
    [game] = json.loads(arena.stdout)["games"]
    assert game["endReason"] == "max-moves"
    assert "ended at 5" in arena.stderr

    command = ["--", sys.executable, "bot.py"]
    rerun = starmaze("rerun", game["file"], "--at=3", *command, typed="p 'at', at\nc\n")
    assert "(Pdb) ('at', 3)" in rerun.stderr
    assert rerun.stdout == "Every answer up to move 3 is the same as in the game.\n"

    (tmp_path / "bot.py").write_text("input(); breakpoint(); pass")
    assert "run_bot" in starmaze("rerun", game["file"], *command).stderr
