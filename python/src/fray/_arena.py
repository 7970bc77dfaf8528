"""The library's arena and the arrays that it writes, which every environment is made of."""

import ctypes
from collections.abc import Sequence
from typing import NoReturn

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import ArrayLike

from fray._library import ArenaArrays, ArenaOptions, c_count, c_text, call, free_with, lib
from fray.encounter import Encounter
from fray.errors import BadInput
from fray.numeric import Layout
from fray.scenario import ScenarioLike, as_scenario

_LARGEST_OBSERVATION = 100


class Arena:
    def __init__(
        self,
        scenario: ScenarioLike,
        fights: int,
        sides: Sequence[str],
        layout: Layout | None,
        harm_weight: float,
        strict: bool,
    ) -> None:
        self.scenario = as_scenario(scenario)
        self.layout = layout or Layout.suiting(self.scenario)
        options = ArenaOptions(
            fights=c_count("num_envs", fights),
            sides=(ctypes.c_char_p * (len(sides) + 1))(*map(c_text, sides)),
            layout=ctypes.pointer(self.layout._struct()),
            harm_weight=harm_weight,
            forgives=not strict,
        )
        self._pointer = call(lib.fray_arena_new, self.scenario._pointer, ctypes.byref(options))
        free_with(self, lib.fray_arena_free, self._pointer, needs=self.scenario)

        self.observations = np.zeros((fights, len(self.layout.observations)), np.float32)
        self.masks = np.zeros((fights, len(self.layout.actions)), np.int8)
        self.rewards = np.zeros((fights, len(sides) or 1), np.float32)
        self.seats = np.zeros(fights, np.int32)
        self.terminated = np.zeros(fights, np.bool_)
        self.truncated = np.zeros(fights, np.bool_)
        self.forgiven = np.zeros(fights, np.bool_)
        self._arrays = ArenaArrays(
            **{field[0]: getattr(self, field[0]).ctypes.data for field in ArenaArrays._fields_}
        )

    def observation_space(self) -> spaces.Box:
        return spaces.Box(-_LARGEST_OBSERVATION, _LARGEST_OBSERVATION, self.observations.shape[1:])

    def action_space(self) -> "spaces.Discrete[np.int64]":
        return spaces.Discrete(len(self.layout.actions))

    def reset(self, seed: int | None, luck: np.random.Generator) -> None:
        if seed is None:
            seed = int(luck.integers(1 << 63))
        call(lib.fray_arena_reset, self._pointer, c_count("seed", seed, 64), ctypes.byref(self._arrays))

    def step(self, actions: ArrayLike) -> None:
        self._fight(0)
        given = np.asarray(actions)
        if given.shape != self.seats.shape or given.dtype.kind not in "iu":
            raise BadInput(
                f"a step takes a whole number for each of its {len(self.seats)} fights, "
                f"and was given {given.dtype} in the shape {given.shape}"
            )
        narrow = given.astype(np.int32)
        if (narrow != given).any():
            raise BadInput(f"there is no action {given[narrow != given][0]}")
        call(lib.fray_arena_step, self._pointer, narrow.ctypes.data, ctypes.byref(self._arrays))

    def commands(self) -> int:
        return int(lib.fray_arena_commands(self._pointer))

    def encounter(self, fight: int) -> Encounter:
        return Encounter._copy_of(self._fight(fight), self.scenario)

    def meanings(self, fight: int) -> dict[int, str]:
        self._fight(fight)
        chooser = lib.fray_arena_chooser(self._pointer, fight)
        return {
            action: lib.fray_chooser_meaning(chooser, action).decode() or self.layout.actions[action]
            for action in map(int, np.flatnonzero(self.masks[fight]))
        }

    def __reduce__(self) -> NoReturn:
        raise TypeError("an environment cannot be copied or pickled; its scenario and its encounter() can")

    def _fight(self, fight: int) -> int:
        if not 0 <= fight < len(self.seats):
            raise IndexError(f"there is no fight {fight}; they are from 0 to {len(self.seats) - 1}")
        pointer: int | None = lib.fray_arena_encounter(self._pointer, fight)
        if not pointer:
            raise ResetNeeded("call reset() first")
        return pointer
