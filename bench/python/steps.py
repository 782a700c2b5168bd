"""Random legal moves a second, over HTTP and through Gymnasium. bench/speed/library.ts runs it."""

import json
import random
import statistics
import sys
import time
from collections.abc import Iterator
from http.client import HTTPConnection
from typing import Any
from urllib.parse import urlsplit

import gymnasium
import numpy as np

import starmaze  # noqa: F401 (it registers the environment)

ROUNDS = 3
SECONDS = 2
SETTINGS: dict[str, Any] = {"ghost_strategy": "random", "start_screen": 5}

# Each contender is an endless loop that yields how many steps it has just taken.


def over_http(url: str) -> Iterator[int]:
    """One kept-alive connection from the standard library, which is quicker than `requests`."""
    connection = HTTPConnection(urlsplit(url).netloc)
    headers = {"Content-Type": "application/json"}

    def post(path: str, **body: object) -> Any:
        connection.request("POST", f"/v1/{path}", json.dumps(body).encode(), headers)
        return json.load(connection.getresponse())

    headers["Authorization"] = f"Bearer {post('players', name='Bench')['token']}"
    while True:
        game = post("maze-games", ghostStrategy="random", startScreen=5)
        while game["status"] == "playing":
            move = random.choice(game["legalMoves"])
            game = post(f"maze-games/{game['id']}/moves", move=move)["game"]
            yield 1


def single() -> Iterator[int]:
    env = gymnasium.make("starmaze/Maze-v0", **SETTINGS)
    while True:
        _, info = env.reset()
        terminated = truncated = False
        while not (terminated or truncated):
            action = random.choice(info["action_mask"].nonzero()[0])
            _, _, terminated, truncated, info = env.step(action)
            yield 1


def vector() -> Iterator[int]:
    envs = gymnasium.make_vec("starmaze/Maze-v0", 64, **SETTINGS)
    generator = np.random.default_rng()
    _, info = envs.reset()
    while True:
        mask = info["action_mask"]
        *_, info = envs.step((generator.random(mask.shape) * mask).argmax(axis=1))
        yield len(mask)


def rate(steps: Iterator[int], seconds: float) -> float:
    began, count = time.perf_counter(), 0
    while (elapsed := time.perf_counter() - began) < seconds:
        count += next(steps)
    return count / elapsed


def main(url: str) -> None:
    rates: dict[str, list[float]] = {"http": [], "single": [], "vector": []}
    for _ in range(ROUNDS):
        for name, steps in zip(rates, (over_http(url), single(), vector()), strict=True):
            rate(steps, 1.5)  # The warm-up.
            rates[name].append(rate(steps, SECONDS))
    print(json.dumps({name: statistics.median(found) for name, found in rates.items()}))


if __name__ == "__main__":
    main(sys.argv[1])
