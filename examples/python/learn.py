"""A small network learns, from random play, to beat the `simple` tactics with the same creatures.

It is proximal policy optimization in plain NumPy. Usage: python learn.py [SEED]
"""

import sys
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

import fray

Array: TypeAlias = NDArray[Any]

FIGHTS, STEPS, UPDATES, PASSES = 128, 32, 60, 2
HIDDEN, BATCH, RATE, CLIP = 64, 512, 0.003, 0.2
DISCOUNT, TRACE, CURIOSITY = 0.99, 0.95, 0.02


class Network:
    """One hidden layer gives a score for each action, and last the worth of the position."""

    def __init__(self, layout: fray.Layout, rng: np.random.Generator) -> None:
        first = rng.normal(0, 0.2, (len(layout.observations), HIDDEN)).astype(np.float32)
        # With a last layer of zeros, it starts by choosing at random among the legal actions.
        self.weights = [first, np.zeros((HIDDEN, len(layout.actions) + 1), np.float32)]
        self.means = [np.zeros_like(layer) for layer in self.weights]
        self.squares = [np.zeros_like(layer) for layer in self.weights]
        # Everyone here can shoot, so it learns only what to use and on whom. All else is a last resort.
        kept = [name.startswith(("done", "feature", "foe")) for name in layout.actions]
        self.liking = np.where(kept, 1, 1e-20).astype(np.float32)
        self.rng = rng

    def think(self, observations: Array, masks: Array) -> tuple[Array, Array, Array]:
        """The hidden layer, the chance of each action, and the worth."""
        hidden = np.maximum(observations @ self.weights[0], 0)
        out = hidden @ self.weights[1]
        odds = np.exp(out[:, :-1].clip(-15, 15)) * masks * self.liking
        return hidden, odds / odds.sum(1, keepdims=True), out[:, -1]

    def draw(self, chances: Array) -> Array:
        running = chances.cumsum(1)
        actions: Array = (running > self.rng.random((len(chances), 1)) * running[:, -1:]).argmax(1)
        return actions

    def learn(self, batch: "Experience", left: float) -> None:
        """`left` is the share of the training still to come. It settles down as that runs out."""
        hidden, chances, worth = self.think(batch.observations, batch.masks)
        rows = np.arange(len(hidden))
        advantages = batch.advantages / (batch.advantages.std() + 1e-6)
        ratio = chances[rows, batch.actions] / batch.chances
        push = advantages * ratio * (np.sign(advantages) * (ratio - 1) < CLIP)
        surprise = -np.log(chances + 1e-9)
        surprise -= (chances * surprise).sum(1, keepdims=True)  # It keeps trying what it seldom does.
        slope = np.column_stack(
            [(left * CURIOSITY * surprise - push[:, None]) * chances, batch.returns - worth]
        )
        slope[rows, batch.actions] += push
        slopes = [batch.observations.T @ (slope @ self.weights[1].T * (hidden > 0)), hidden.T @ slope]
        for layer, mean, square, change in zip(self.weights, self.means, self.squares, slopes, strict=True):
            mean += 0.1 * (change - mean)  # Adam
            square += 0.01 * (change * change - square)
            layer += left * RATE * mean / (np.sqrt(square) + 1e-3)


class Experience(NamedTuple):
    observations: Array
    masks: Array
    actions: Array
    chances: Array
    advantages: Array
    returns: Array


def play(
    network: Network, envs: fray.VectorEnv, now: tuple[Array, Array]
) -> tuple[Experience, tuple[Array, Array]]:
    """Takes STEPS in every fight from `now`, its observations and masks, and judges each action."""
    steps, outcomes = [], []
    for _ in range(STEPS):
        _, chances, worth = network.think(*now)
        actions = network.draw(chances)
        observations, rewards, terminated, truncated, info = envs.step(actions)
        steps.append((*now, actions, chances[np.arange(FIGHTS), actions]))
        outcomes.append((worth, rewards, np.float32(DISCOUNT) * ~(terminated | truncated)))
        now = observations, info["action_mask"]
    later_worth, advantage, judged = network.think(*now)[2], np.zeros(FIGHTS, np.float32), []
    for worth, rewards, kept in reversed(outcomes):
        advantage = rewards - worth + kept * (later_worth + TRACE * advantage)
        later_worth = worth
        judged.append((advantage, advantage + worth))
    rows = [(*step, *verdict) for step, verdict in zip(steps, reversed(judged), strict=True)]
    return Experience(*map(np.concatenate, zip(*rows, strict=True))), now


def win_rate(network: Network, scenario: fray.Scenario, layout: fray.Layout, fights: int = 1000) -> float:
    """In fights that it has not trained on. A draw counts as a loss."""
    envs = fray.VectorEnv(scenario, fights, layout=layout, strict=True)
    observations, info = envs.reset(seed=2**63)
    playing, wins = np.ones(fights, bool), 0
    while playing.any():
        actions = network.draw(network.think(observations, info["action_mask"])[1])
        observations, rewards, terminated, truncated, info = envs.step(actions)
        wins += int((rewards[playing] > 0).sum())
        playing &= ~(terminated | truncated)
    return wins / fights


def main() -> None:
    seed = int(sys.argv[1]) if len(sys.argv) > 1 else 1
    scenario = fray.Scenario(Path(__file__).with_name("mirror.yaml"))
    layout = fray.Layout.suiting(scenario, map_side=1, features=3)
    network = Network(layout, np.random.default_rng(seed))
    print(
        f"simple wins {fray.simulate(scenario, 4000, play='none')['sides'][0]['win']['p']:.1%} against itself"
    )
    print(f"random play wins {win_rate(network, scenario, layout):.1%}")

    envs = fray.VectorEnv(scenario, FIGHTS, layout=layout, harm_weight=2, strict=True)
    observations, info = envs.reset(seed=seed)
    now = observations, info["action_mask"]
    for update in range(UPDATES):
        experience, now = play(network, envs, now)
        order = np.concatenate([network.rng.permutation(FIGHTS * STEPS) for _ in range(PASSES)])
        for rows in order.reshape(-1, BATCH):
            network.learn(Experience(*(column[rows] for column in experience)), 1 - update / UPDATES)
    print(f"after {FIGHTS * STEPS * UPDATES:,} actions it wins {win_rate(network, scenario, layout):.1%}")


if __name__ == "__main__":
    main()
