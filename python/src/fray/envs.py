"""Gymnasium environments, in which you play one side and the scenario's tactics play the rest."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from fray._arena import Arena
from fray._library import lib
from fray.encounter import Encounter
from fray.errors import BadInput
from fray.numeric import Layout, Observation
from fray.scenario import ScenarioLike


class Env(gymnasium.Env[Observation, int | np.integer[Any]]):
    """An episode is one fight. `info` has `action_mask`, and `forgiven` if the mask forbade the action."""

    def __init__(
        self,
        scenario: ScenarioLike,
        side: str | None = None,
        *,
        layout: Layout | None = None,
        harm_weight: float = 0,
        strict: bool = False,
    ) -> None:
        """Unless it is `strict`, the first action that the mask allows stands in for one that it forbids."""
        self._arena = Arena(scenario, 1, [] if side is None else [side], layout, harm_weight, strict)
        self.layout = self._arena.layout
        self.observation_space = self._arena.observation_space()
        self.action_space = self._arena.action_space()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._arena.reset(seed, self.np_random)
        return self._arena.observations[0].copy(), self._info()

    def step(self, action: int | np.integer[Any]) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        arena = self._arena
        if arena.terminated[0] or arena.truncated[0]:
            raise ResetNeeded("the fight is over; call reset()")
        arena.step(np.array([action]))
        reward = float(arena.rewards[0, 0])
        return (
            arena.observations[0].copy(),
            reward,
            bool(arena.terminated[0]),
            bool(arena.truncated[0]),
            self._info(),
        )

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, under the name by which maskable learners ask for it."""
        mask: NDArray[np.bool_] = self._arena.masks[0].astype(np.bool_)
        return mask

    def meanings(self) -> dict[int, str]:
        """What each action that the mask allows stands for now, such as a creature's or a feature's id."""
        return self._arena.meanings(0)

    def encounter(self) -> Encounter:
        """A copy of the fight as it stands, secrets and all."""
        return self._arena.encounter(0)

    def _info(self) -> dict[str, Any]:
        return {"action_mask": self._arena.masks[0].copy(), "forgiven": bool(self._arena.forgiven[0])}


class VectorEnv(gymnasium.vector.VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """Many fights, stepped in one call. One that has ended starts again at the next step."""

    def __init__(
        self,
        scenario: ScenarioLike,
        num_envs: int,
        side: str | None = None,
        *,
        layout: Layout | None = None,
        harm_weight: float = 0,
        strict: bool = False,
    ) -> None:
        self._arena = Arena(scenario, num_envs, [] if side is None else [side], layout, harm_weight, strict)
        self.layout = self._arena.layout
        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}
        self.num_envs = num_envs
        self.single_observation_space = self._arena.observation_space()
        self.single_action_space = self._arena.action_space()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Of N fights, number i plays trials i, i + N and so on of the one seed."""
        if options:
            raise BadInput(
                f"reset() starts every fight, and takes no options such as {next(iter(options))!r}"
            )
        super().reset(seed=seed)
        self._arena.reset(seed, self.np_random)
        return self._arena.observations.copy(), self._info()

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]]:
        arena = self._arena
        arena.step(actions)
        rewards = arena.rewards[:, 0].copy()
        return (
            arena.observations.copy(),
            rewards,
            arena.terminated.copy(),
            arena.truncated.copy(),
            self._info(),
        )

    @property
    def commands(self) -> int:
        """How many whole commands the actions have made since the latest reset."""
        return self._arena.commands()

    def meanings(self, fight: int) -> dict[int, str]:
        return self._arena.meanings(fight)

    def encounter(self, fight: int) -> Encounter:
        return self._arena.encounter(fight)

    def _info(self) -> dict[str, Any]:
        """Gymnasium has a key with "_" say which fights have that value."""
        return {
            "action_mask": self._arena.masks.copy(),
            "_action_mask": np.ones(self.num_envs, np.bool_),
            "forgiven": self._arena.forgiven.copy(),
            "_forgiven": np.ones(self.num_envs, np.bool_),
        }


gymnasium.register(
    f"fray/Fight-v{lib.fray_numeric_version()}",
    entry_point="fray.envs:Env",
    vector_entry_point="fray.envs:VectorEnv",
)
