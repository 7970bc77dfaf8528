"""D&D combat by SRD 5.2.1. docs/python.md is the guide."""

from importlib import import_module
from typing import TYPE_CHECKING

from fray._library import lib
from fray.encounter import Command, Encounter
from fray.errors import BadInput, Error, Refused
from fray.scenario import Scenario
from fray.simulation import Player, compare, simulate

__version__: str = lib.fray_version().decode()
NUMERIC_VERSION: int = lib.fray_numeric_version()

__all__ = [
    "NUMERIC_VERSION",
    "BadInput",
    "Command",
    "Encounter",
    "Error",
    "Player",
    "Refused",
    "Scenario",
    "compare",
    "simulate",
]

# These need NumPy and Gymnasium, which the rest does without.
_MODULES = {"Layout": "numeric", "Env": "envs", "VectorEnv": "envs", "TurnEnv": "turns"}

if TYPE_CHECKING:
    from fray.envs import Env as Env
    from fray.envs import VectorEnv as VectorEnv
    from fray.numeric import Layout as Layout
    from fray.turns import TurnEnv as TurnEnv
else:

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module 'fray' has no attribute '{name}'")
        try:
            return getattr(import_module(f"fray.{_MODULES[name]}"), name)
        except ModuleNotFoundError as missing:
            raise ModuleNotFoundError(
                f"fray.{name} needs NumPy and Gymnasium; install {missing.name}", name=missing.name
            ) from missing
