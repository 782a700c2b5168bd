import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

from starmaze import Refusal

ID = "starmaze/Maze-v0"
UP, RIGHT = 0, 3
TWO_SIZES = {"screens": [{"rows": ["####", "# *#", "####"]}, {"rows": ["*    ", "     "] * 2}]}


@pytest.mark.parametrize("settings", [{}, {"start_screen": 5}, {"board": TWO_SIZES}])
def test_it_passes_check_env(settings):
    check_env(gymnasium.make(ID, render_mode="ansi", **settings).unwrapped)


def test_an_episode_shows_the_board_and_pays_its_points():
    env = gymnasium.make(ID, board="7 3\n#######\n### **#\n#######\n", render_mode="ansi")
    first, info = env.reset(seed=1)
    assert [np.flatnonzero(row).tolist() for row in first[:, 1]] == [
        [0, 1, 2, 6],
        [4, 5],
        [],
        [3],
        [],
    ]
    assert info["action_mask"].tolist() == [0, 0, 0, 1, 1]
    assert env.render().startswith("#######\n###@**#\n")

    blocked, *outcome, _ = env.step(UP)
    assert (blocked == first).all()
    assert outcome == [0, False, False]
    assert env.step(RIGHT)[1:4] == (10, False, False)
    assert env.step(RIGHT)[1:4] == (110, True, False)


def test_a_smaller_screen_is_padded():
    walls = gymnasium.make(ID, board=TWO_SIZES).reset()[0][0]
    assert walls.tolist() == [[1, 1, 1, 1, 0], [1, 0, 0, 1, 0], [1, 1, 1, 1, 0], [0] * 5]


def test_bad_settings_are_refused_at_once():
    with pytest.raises(Refusal, match="ghostStrategy must be one of"):
        gymnasium.make(ID, ghost_strategy="friendly")


@pytest.mark.parametrize("settings, limit", [({"start_screen": 5}, 70), ({"board": TWO_SIZES}, 12)])
def test_the_vector_plays_as_separate_environments_do(settings, limit):
    vector, separate = (
        gymnasium.make_vec(ID, 3, mode, max_episode_steps=limit, ghost_strategy="chase", **settings)
        for mode in (None, "sync")
    )
    assert type(vector).__name__ == "MazeVectorEnv"
    assert data_equivalence(vector.reset(seed=5), separate.reset(seed=5))
    endings = np.zeros(2)
    for actions in np.random.default_rng(1).integers(5, size=(400, 3)):
        step = vector.step(actions)
        assert data_equivalence(step, separate.step(actions))
        endings += step[2].sum(), step[3].sum()
    assert endings.all()
