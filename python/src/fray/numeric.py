"""Fights as numbers. docs/numeric.md says what each one means."""

import ctypes
from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from fray._library import CLayout, c_count, call, lib, take_json, take_text
from fray.encounter import Command, Encounter
from fray.scenario import ScenarioLike, as_scenario

Observation: TypeAlias = NDArray[np.float32]
Mask: TypeAlias = NDArray[np.int8]


@dataclass(frozen=True)
class Layout:
    """Scenarios that are given the same layout have the same actions and observations."""

    allies: int
    foes: int
    features: int
    map_side: int

    def __post_init__(self) -> None:
        lib.fray_chooser_free(call(lib.fray_chooser_new, ctypes.byref(self._struct())))  # which checks it

    @classmethod
    def suiting(
        cls, scenario: ScenarioLike, *, allies: int = 0, foes: int = 0, features: int = 0, map_side: int = 0
    ) -> "Layout":
        """Gives each size that is 0 one that suits the scenario."""
        ready = as_scenario(scenario)
        sizes = _struct_of(allies=allies, foes=foes, features=features, map_side=map_side)
        call(lib.fray_layout_finish, ctypes.byref(sizes), ready._pointer)
        return cls(sizes.allies, sizes.foes, sizes.features, sizes.map_side)

    @cached_property
    def actions(self) -> tuple[str, ...]:
        """The name of each, such as "step.ne"."""
        return self._names(lib.fray_layout_action_name)

    @cached_property
    def observations(self) -> tuple[str, ...]:
        """The name of each, such as "foe0.dx"."""
        return self._names(lib.fray_layout_observation_name)

    def choose(self, fight: Encounter, policy: Callable[[Observation, Mask], int]) -> Command:
        """Asks the policy for actions until they make a command for the creature that is waited for."""
        still = fight.copy()  # The policy may change the fight, and a chooser's must not change.
        chooser = call(lib.fray_chooser_new, ctypes.byref(self._struct()))
        try:
            call(lib.fray_chooser_start, chooser, still._pointer)
            whole = ctypes.c_void_p()
            while not whole:
                observation = np.empty(len(self.observations), np.float32)
                mask = np.empty(len(self.actions), np.int8)
                lib.fray_chooser_observe(chooser, observation.ctypes.data, mask.ctypes.data)
                action = c_count("the action", policy(observation, mask))
                call(lib.fray_chooser_act, chooser, action, ctypes.byref(whole))
            command: Command = take_json(lib.fray_command_json(whole))
            return command
        finally:
            lib.fray_chooser_free(chooser)

    def _struct(self) -> CLayout:
        return _struct_of(**asdict(self))

    def _names(self, name_at: Callable[[object, int], int | None]) -> tuple[str, ...]:
        sizes = self._struct()
        names: list[str] = []
        while name := name_at(ctypes.byref(sizes), len(names)):
            names.append(take_text(name))
        return tuple(names)


def _struct_of(**sizes: int) -> CLayout:
    return CLayout(**{name: c_count(name, size) for name, size in sizes.items()})
