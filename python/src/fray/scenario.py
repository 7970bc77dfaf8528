"""Who fights, and where."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeAlias

from fray._library import c_json, c_text, call, free_with, lib
from fray.errors import BadInput


class Scenario:
    """A scenario or a save, read once. It never changes, so encounters and threads can share it."""

    def __init__(self, source: str | os.PathLike[str] | Mapping[str, Any]) -> None:
        """From a file's path, or from a dict with the keys of such a file."""
        if isinstance(source, Mapping):
            self._parse(c_json(dict(source)), "scenario")
            return
        path = os.fsencode(source)
        if b"\0" in path or b"\n" in path:
            raise BadInput("that is not a file's path; for the text of a scenario, use Scenario.parse")
        self._own(call(lib.fray_scenario_load, path))
        if lib.fray_scenario_is_saved(self._pointer):
            self._text = Path(source).read_bytes()

    @classmethod
    def parse(cls, text: str | bytes, name: str = "scenario") -> "Scenario":
        """From YAML or JSON. It reads no file. `name` stands for the text in messages."""
        scenario = cls.__new__(cls)
        scenario._parse(text.encode() if isinstance(text, str) else text, name)
        return scenario

    def vary(self, path: str, value: object) -> "Scenario":
        """Another scenario with one value changed, as in `vary("foes.tactics", "simple")`."""
        varied = Scenario.__new__(Scenario)
        varied._own(call(lib.fray_scenario_vary, self._pointer, c_text(path), c_json(value)))
        return varied

    @property
    def unmodelled(self) -> list[str]:
        """What in it the engine does not fully run."""
        count = lib.fray_scenario_unmodelled_count(self._pointer)
        return [lib.fray_scenario_unmodelled(self._pointer, i).decode() for i in range(count)]

    def __reduce__(self) -> tuple[object, ...]:
        return Scenario.parse, (self._text,)

    def _parse(self, text: bytes, name: str) -> None:
        self._own(call(lib.fray_scenario_parse, c_text(name), text, len(text)))
        self._text = text

    def _own(self, pointer: int) -> None:
        self._pointer = pointer
        self._text = lib.fray_scenario_source(pointer)
        free_with(self, lib.fray_scenario_free, pointer)


ScenarioLike: TypeAlias = Scenario | str | os.PathLike[str] | Mapping[str, Any]


def as_scenario(source: ScenarioLike) -> Scenario:
    return source if isinstance(source, Scenario) else Scenario(source)
