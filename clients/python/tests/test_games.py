import copy
import gzip
import json
import os
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from starmaze import Galaxy, Maze, MazeState, Refusal, read_board
from starmaze.sim import shared_sim

BOARD = "7 3\n#######\n### **#\n#######\n"


def python(code, stdin="", **env):
    env = os.environ | {"PYTHONPATH": str(Path(__file__).parents[1] / "src")} | env
    command = [sys.executable, "-c", code]
    return subprocess.run(command, input=stdin, env=env, capture_output=True, text=True)


def test_ghosts_hunt_a_built_in_player():
    maze = Maze(seed=1, player_strategy="greedy", start_screen=3, max_moves=5)
    while (view := maze.view())["status"] == "playing":
        assert MazeState.from_view(view).to_move == view["toMove"][0]
        turns = maze.play_ghosts(["up"] * len(view["toMove"]))
        assert [turn["actor"] for turn in turns][: len(view["toMove"])] == view["toMove"]
    assert (view["endReason"], view["moveCount"]) == ("max-moves", 5)


def test_a_ghost_bot_returns_a_list_of_directions():
    bot = "import starmaze; starmaze.run_bot(lambda turn: ['up'] * len(turn['toMove']))"
    line = json.dumps({"game": {}, "you": "ghosts", "toMove": ["ghost2", "ghost1"]})
    assert json.loads(python(bot, line).stdout) == {"ghosts": ["up", "up"]}


def test_a_maze_is_played_to_its_end():
    maze = Maze(board=read_board(BOARD), seed=1)
    assert maze.play("up")[0]["outcome"] == "blocked"
    maze.play("right")
    assert str(maze) == "#######\n### @*#\n#######\nScore: 10   Screen: 1 of 1   Lives: 3\n"
    maze.play("right")
    assert maze.view()["status"] == "won"
    with pytest.raises(Refusal, match="game-over"):
        maze.play("left")


@pytest.mark.parametrize(
    "duplicate",
    [
        Maze.clone,
        copy.copy,
        copy.deepcopy,
        lambda maze: Maze.load(maze.save()),
        lambda maze: pickle.loads(pickle.dumps(maze)),
    ],
)
def test_a_copy_is_the_same_game_and_independent(duplicate):
    maze = Maze(seed=7, start_screen=3)
    before = maze.view()
    other = duplicate(maze)
    turns = other.play("pass")
    del other
    assert maze.view() == before
    assert maze.play("pass") == turns


def test_a_gzipped_save_from_the_arena_is_loaded(tmp_path):
    galaxy = Galaxy(seed=7)
    save = json.loads(galaxy.save()) | {"arena": {"logs": [{"at": 0, "log": "hello"}]}}
    path = tmp_path / "game.json.gz"
    path.write_bytes(gzip.compress(json.dumps(save).encode()))
    assert Galaxy.load(path).save() == galaxy.save()


def test_a_maze_is_made_from_a_view():
    maze = Maze(seed=7, start_screen=3)
    assert str(Maze.from_view(maze.view())).splitlines()[:-1] == str(maze).splitlines()[:-1]


def test_a_board_is_generated():
    view = Maze(seed=7, size=11, screens=2).view()
    assert (len(view["rows"]), view["screenCount"]) == (11, 2)


def test_a_save_is_loaded_at_a_moment():
    maze = Maze(seed=7, start_screen=3)
    maze.play("pass")
    then = maze.view()
    maze.play("pass")
    assert Maze.load(maze.save(), at=1).view() == then


def test_a_galaxy_is_made_from_a_view_and_takes_orders_for_both_sides():
    war = Galaxy(seed=7)
    war.advance(200)
    view = war.view("blue")
    copy = Galaxy.from_view(view)
    assert copy.view() | {"setup": view["setup"]} == view
    for faction, state in view["factions"].items():
        order = {"type": "build", "planetId": state["capitalId"], "item": "dart", "queue": True}
        assert "buildId" in copy.give(faction, [order])[0]
    with pytest.raises(Refusal, match="you is missing"):
        Galaxy.from_view({"game": view})


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_board_file_is_read_as_people_save_it(tmp_path, encoding):
    path = tmp_path / "Board.txt"
    path.write_text(BOARD, encoding=encoding, newline="\r\n")
    assert read_board(path)["screens"] == read_board(BOARD)["screens"]


def test_a_galaxy_takes_orders_and_reports_on_them():
    war = Galaxy(seed=7, max_cycles=300, opponent={"kind": "computer", "level": "easy"})
    capital = war.view()["factions"]["red"]["capitalId"]
    [result] = war.give("red", [{"type": "build", "planetId": capital, "item": "mine"}])
    assert result["type"] == "build"
    assert war.clone().advance(300)["red"][-1]["type"] == "game.ended"
    assert war.view("blue")["cycle"] == 0


def test_a_refusal_has_the_code_of_the_api_and_harms_no_game():
    maze = Maze(seed=1)
    with pytest.raises(Refusal) as refused:
        Galaxy(systems=1000)
    assert refused.value.code == "invalid-request"
    assert refused.value.errors[0]["pointer"] == "/systems"
    with pytest.raises(Refusal, match="move must be one of"):
        maze.play("sideways")
    assert maze.view()["moveCount"] == 0


def test_a_game_is_freed_with_its_object():
    game = Maze()._id
    Maze()
    with pytest.raises(Refusal, match="game-not-found"):
        shared_sim().call(op="view", game=game)


def test_threads_get_their_own_responses():
    with ThreadPoolExecutor(4) as pool:
        seeds = pool.map(lambda seed: Maze(seed=seed).view()["seed"], range(100))
    assert list(seeds) == list(range(100))


def test_a_missing_command_is_explained(tmp_path):
    code = f"import os, starmaze; os.chdir({str(tmp_path)!r}); starmaze.Maze()"
    assert "set STARMAZE_COMMAND" in python(code, STARMAZE_COMMAND="", PATH="").stderr


def test_a_bot_answers_each_turn_and_needs_no_gymnasium():
    code = """
import sys
sys.modules["gymnasium"] = None
from starmaze import run_bot
answers = iter(["left", [{"type": "conquer"}]])
run_bot(lambda turn: print(turn["rules"]) or next(answers))
"""
    done = python(code, stdin='{"game": {}, "rules": "all"}\n{"game": {}}\n')
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    assert answers == [{"move": "left"}, {"orders": [{"type": "conquer"}]}]
    assert done.stderr == "all\nall\n"


def test_a_line_separator_in_a_name_ends_no_line():
    name = "Bo\u2028b"
    assert Maze(name=name).view()["name"] == name
    code = "from starmaze import run_bot; run_bot(lambda turn: {'note': turn['game']['name']})"
    done = python(code, stdin=json.dumps({"game": {"name": name}}, ensure_ascii=False) + "\r\n")
    assert json.loads(done.stdout) == {"note": name}
