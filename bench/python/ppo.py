"""Shows that the maze can be learnt: stock stable-baselines3 PPO on a small board, with one ghost.

npm run bench:ppo
"""

import statistics
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.vec_env import VecNormalize

import starmaze  # noqa: F401 (it registers the environment)

STEPS = 100_000
TEST_SEEDS = range(1000, 1200)
SCREEN = {"rows": ["#######", "# ****#", "#*#*#*#", "#*****#", "#*#*#*#", "#**** #", "#######"]}


def make_env() -> gymnasium.Env[Any, Any]:
    """The first screen of a board has no ghost, so the game starts on a second."""
    env = gymnasium.make(
        "starmaze/Maze-v0",
        board={"screens": [SCREEN, SCREEN]},
        start_screen=2,
        ghost_strategy="random",
        max_episode_steps=60,
    )
    return gymnasium.wrappers.FlattenObservation(env)


def report(name: str, choose: Callable[[Any, dict[str, Any]], Any]) -> None:
    env, scores, wins = make_env(), [], 0
    for seed in TEST_SEEDS:
        observation, info = env.reset(seed=seed)
        terminated = truncated = False
        while not (terminated or truncated):
            observation, _, terminated, truncated, info = env.step(choose(observation, info))
        scores.append(info["score"])
        wins += terminated and info["lives"] > 0
    margin = 1.96 * statistics.stdev(scores) / len(scores) ** 0.5
    print(
        f"{name}: {statistics.mean(scores):.0f} ± {margin:.0f} points, won {wins} of {len(scores)}"
    )


def main() -> None:
    torch.set_num_threads(1)
    actions: gymnasium.spaces.Discrete[Any] = gymnasium.spaces.Discrete(5, seed=0)
    report("random legal moves", lambda _, info: actions.sample(info["action_mask"]))

    began = time.perf_counter()
    envs = VecNormalize(make_vec_env(make_env, n_envs=4, seed=0), norm_obs=False)
    model = PPO("MlpPolicy", envs, seed=0, device="cpu").learn(STEPS)
    print(f"trained for {model.num_timesteps:,} steps in {time.perf_counter() - began:.0f} s")
    report("PPO", lambda observation, _: model.predict(observation)[0])


if __name__ == "__main__":
    main()
