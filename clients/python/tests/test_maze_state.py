import json
import math
import pickle
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from starmaze import Maze, MazeState, maze_state

ROOT = Path(__file__).parents[3]
TURNS = 100_000

VIEW = {
    "status": "playing",
    "rows": ["#######", " *  &#*", "#&#&###"],
    "player": {"x": 3, "y": 1},
    "ghosts": [{"x": 0, "y": 1}],
    "turnOrder": ["ghost1", "player"],
    "score": 0,
    "lives": 3,
}


def play(state, *moves):
    for move in moves:
        [(_, state)] = state.successors(move)
    return state


def facts_of(state):
    cookies = sorted(state.cookies, key=lambda cell: cell[::-1])
    cells = [list(state.player), [*map(list, state.ghosts)], [*map(list, cookies)]]
    progress = [state.to_move, state.score, state.lives, state.is_over]
    return [*progress, *cells, state.legal_moves(), str(state)]


def cases_in(before, move, outcomes, after):
    """Name what happened in a turn, so that the test can show that it met each case."""
    is_caught, is_over = after.lives < before.lives, after.is_over
    used_portal = len(after._board.portals) < len(before._board.portals)
    ahead = before._board.steps_from(before._places[before._order[before._turn]]).get(move)
    (x, y), (to_x, to_y) = before.player, after.player
    cases = {
        "several exits": len(outcomes) > 1,
        "last portal walled up": used_portal and not after._board.portals,
        "caught at an exit": is_caught and used_portal,
        "caught on a portal": is_caught and not used_portal and ahead in before._board.portals,
        "placed again": is_caught and not is_over,
        "cleared": not after.cookies,
        "tunnel": not (is_caught or used_portal) and abs(to_x - x) + abs(to_y - y) > 1,
        "ghost lost its turn": move != "pass" and after._places == before._places,
        "placed beside a pocket": is_caught and len(after._board._regions) > 1,
    }
    return {case: int(happened) for case, happened in cases.items()}


def test_it_agrees_with_the_engine_on_every_turn():
    command = ["node", ROOT / "test/engine/maze/print-turns.js", str(TURNS)]
    met = Counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as engine:
        for turn in map(json.loads, engine.stdout):
            if "view" in turn:
                state = MazeState.from_view(turn["view"], to_move=turn["toMove"])
                assert facts_of(state) == turn["facts"]
                continue
            before, outcomes = state, state.successors(turn["move"])
            found = [[probability, facts_of(after)] for probability, after in outcomes]
            assert found == turn["outcomes"], f"{before!r} played {turn['move']} on\n{before}"
            state = outcomes[turn["chosen"]][1]
            distance = math.inf if turn["distance"] is None else turn["distance"]
            assert state.distance(*turn["ends"]) == distance
            met.update(cases_in(before, turn["move"], outcomes, state), turns=1)
    assert met["turns"] == TURNS
    assert min(met.values()) >= 20, met


def test_a_portal_has_a_successor_for_each_other_portal():
    outcomes = MazeState.from_view(VIEW).successors("right")
    assert [(p, after.player) for p, after in outcomes] == [(0.5, (1, 2)), (0.5, (3, 2))]


def test_a_ghost_that_walks_into_a_wall_loses_its_turn():
    state = MazeState.from_view(VIEW, to_move=["ghost1"])
    assert state.legal_moves() == ["up", "down", "left", "right"]
    assert play(state, "up") == MazeState.from_view(VIEW)


def test_distance_wraps_and_leads_through_no_portal():
    state = MazeState.from_view(VIEW)
    assert state.distance((3, 1), (6, 1)) == 4
    assert state.distance((3, 1), (4, 1)) == 1
    assert state.distance((3, 1), (5, 0)) == math.inf


def test_a_state_is_an_immutable_value():
    state = MazeState.from_view(VIEW)
    again = play(state, "left", "up", "right", "down")
    assert len({state, again, pickle.loads(pickle.dumps(state)), play(state, "pass")}) == 2
    with pytest.raises(AttributeError):
        state.score = 1


def test_a_state_ends_with_its_screen():
    state = play(MazeState.from_view(VIEW | {"rows": ["#####", "  *  ", "#####"]}), "left")
    assert (state.is_over, state.score, state.legal_moves()) == (True, 220, [])
    with pytest.raises(ValueError, match="is over"):
        state.successors("left")


def test_the_file_works_alone(tmp_path):
    shutil.copy(maze_state.__file__, tmp_path)
    code = f"from maze_state import MazeState; print(MazeState.from_view({VIEW}).player)"
    assert (
        subprocess.check_output([sys.executable, "-SEc", code], cwd=tmp_path).strip() == b"(3, 1)"
    )


@pytest.mark.parametrize(
    ("view", "problem"),
    [
        (None, "a view is a dictionary"),
        ({"game": VIEW}, "it lacks status, rows"),
        (VIEW | {"status": "won"}, "has ended"),
        (VIEW | {"lives": "3"}, "whole numbers"),
        (VIEW | {"rows": ["###", "#*", "###"]}, "of one length"),
        (VIEW | {"rows": ["###", "#*@", "###"]}, "may hold only"),
        (VIEW | {"rows": ["####"] * 3}, "must hold a cookie"),
        (VIEW | {"ghosts": None}, "0 to 4 cells"),
        (VIEW | {"player": {"x": -1, "y": 1}}, "on the board"),
        (VIEW | {"turnOrder": ["player", 1]}, "each ghost once"),
    ],
)
def test_a_bad_view_is_explained(view, problem):
    with pytest.raises(ValueError, match=problem):
        MazeState.from_view(view)


def test_bad_arguments_are_explained():
    state = MazeState.from_view(VIEW)
    for to_move in ("ghost2", ["ghost2"], 1):
        with pytest.raises(ValueError, match="to_move must be one of ghost1, player"):
            MazeState.from_view(VIEW, to_move=to_move)
    for move in ("up", "sideways", ["left"]):
        with pytest.raises(ValueError, match="only down, left, right, pass"):
            state.successors(move)
    with pytest.raises(ValueError, match="ghost1 cannot play 'pass'"):
        play(state, "pass", "pass")
    for cell in ((7, 0), (0, -1), (0.5, 1), {"x": 1, "y": 1}, None):
        with pytest.raises(ValueError, match="on this 7 x 3 board"):
            state.distance((0, 1), cell)


def test_the_example_bot_clears_a_screen():
    maze = Maze(seed=1, size=9, screens=2, start_screen=2, ghost_strategy="chase")
    command = [sys.executable, ROOT / "examples/bots/maze_expectimax.py"]
    env = {"PYTHONPATH": str(ROOT / "clients/python/src")}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, env=env, text=True, **pipes) as bot:
        while (view := maze.view())["status"] == "playing" and view["moveCount"] < 200:
            print(json.dumps({"game": view}), file=bot.stdin, flush=True)
            maze.play(json.loads(bot.stdout.readline())["move"])
    assert view["status"] == "won"
