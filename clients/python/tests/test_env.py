import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

from starmaze import Refusal
from starmaze.sim import shared_sim

ID = "starmaze/Maze-v0"
UP, RIGHT, PASS = 0, 3, 4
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


def test_a_step_limit_of_minus_one_is_no_limit():
    vector = gymnasium.make_vec(ID, 2, max_episode_steps=-1)
    vector.reset(seed=1)
    assert not any(vector.step([PASS, PASS])[3].any() for _ in range(5001))


@pytest.mark.parametrize("limit", [0, -2])
def test_a_step_limit_must_be_positive(limit):
    with pytest.raises(ValueError, match="max_episode_steps must be"):
        gymnasium.make_vec(ID, 2, max_episode_steps=limit)


def test_a_mask_resets_the_games_that_it_would_in_separate_environments():
    vector, separate = (
        gymnasium.make_vec(ID, 3, mode, max_episode_steps=6, start_screen=5)
        for mode in (None, "sync")
    )
    assert data_equivalence(vector.reset(seed=5), separate.reset(seed=5))
    random = np.random.default_rng(1)
    for seed in [None, 9, [3, None, 4]] * 10:
        for actions in random.integers(5, size=(random.integers(1, 8), 3)):
            assert data_equivalence(vector.step(actions), separate.step(actions))
        mask = random.permutation([True, False, random.random() < 0.5])
        resets = [env.reset(seed=seed, options={"reset_mask": mask}) for env in (vector, separate)]
        assert data_equivalence(*resets)


def test_a_mask_must_fit_games_that_have_begun():
    vector = gymnasium.make_vec(ID, 2)
    with pytest.raises(gymnasium.error.ResetNeeded):
        vector.reset(options={"reset_mask": np.array([True, False])})
    for mask in ([True], [1, 0]):
        with pytest.raises(ValueError, match="an array of 2 booleans"):
            vector.reset(options={"reset_mask": np.array(mask)})


def test_a_seed_seeds_the_generator_of_the_vector():
    vector = gymnasium.make_vec(ID, 2)
    vector.reset(seed=5)
    assert vector.np_random_seed == 5
    assert vector.np_random.random() == np.random.default_rng(5).random()


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@pytest.mark.parametrize(
    "make, shape", [(gymnasium.make, ()), (lambda id, **kw: gymnasium.make_vec(id, 2, **kw), (2,))]
)
def test_a_copy_goes_on_as_the_original_does_and_is_independent(duplicate, make, shape):
    env = duplicate(make(ID, start_screen=5, ghost_strategy="random", max_episode_steps=20))
    actions = np.random.default_rng(1).integers(5, size=(40, *shape))
    env.reset(seed=1)
    for action in actions[:10]:
        env.step(action)

    def play_on(env):
        outcomes = [*map(env.step, actions[10:]), env.reset()]
        env.close()
        return outcomes

    other = duplicate(env)
    assert data_equivalence(play_on(env), play_on(other))


def test_closing_frees_the_games():
    env = gymnasium.make(ID)
    game = env.unwrapped._episodes.read(0)
    env.close()
    shared_sim().exchange([])
    with pytest.raises(Refusal, match="game-not-found"):
        shared_sim().exchange([game])
