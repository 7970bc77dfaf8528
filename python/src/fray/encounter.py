"""One fight, played a command at a time."""

from collections.abc import Sequence
from typing import Any, Literal, TypedDict

from fray._library import c_count, c_json, c_text, call, free_with, lib, take_json, take_text
from fray.errors import BadInput, Refused
from fray.scenario import Scenario, ScenarioLike, as_scenario

# "with" is a keyword, so this cannot be written as a class.
Command = TypedDict(
    "Command",
    {
        "do": Literal["move", "attack", "cast", "use", "end_turn", "pass"],
        "actor": str,
        "with": str,
        "target": str,
        "targets": Sequence[str],
        "direction": str,
        "to": Sequence[int],
        "point": Sequence[int],
        "points": Sequence[Sequence[int]],
        "slot": int,
        "pay": str,
        "spare": Sequence[str],
        "size": int,
        "types": Sequence[str],
        "option": str,
        "form": str,
        "amount": int,
        "cost": str,
        "knock_out": bool,
        "skill": str,
        "dc": int,
        "then": str,
        "cue": str,
    },
    total=False,
)


class CCommand:
    """A command as the library takes it, for `actor` unless it names another."""

    def __init__(self, command: Command, actor: str | None) -> None:
        text = c_json({"actor": actor, **command})
        self.pointer: int = call(lib.fray_command_parse, text, len(text))
        free_with(self, lib.fray_command_free, self.pointer)


class Encounter:
    """It belongs to one thread at a time. A viewer is a creature's id, a side's name, or None to see all."""

    def __init__(self, scenario: ScenarioLike, seed: int = 1) -> None:
        """The fight ready for its first decision, or a save resumed."""
        self.scenario = as_scenario(scenario)
        self._own(call(lib.fray_encounter_start, self.scenario._pointer, c_count("seed", seed, 64)))

    @property
    def waiting(self) -> str | None:
        """The creature that must decide, or None when the fight is over."""
        name = lib.fray_encounter_waiting(self._pointer)
        return name.decode() if name else None

    @property
    def is_choice(self) -> bool:
        """Is that a decision in the middle of something, such as a Reaction, and not a turn?"""
        return bool(lib.fray_encounter_is_choice(self._pointer))

    @property
    def winner(self) -> str | None:
        """A side's name, or None while the fight goes on and after a draw."""
        name = lib.fray_encounter_winner(self._pointer)
        return name.decode() if name else None

    def options(self) -> list[Command]:
        """Commands that are legal now. Of the squares that could be aimed at, it has only a few."""
        fight = self._pointer
        count = call(lib.fray_encounter_list_options, fight)
        return [take_json(lib.fray_command_json(lib.fray_encounter_option(fight, i))) for i in range(count)]

    def submit(self, command: Command) -> None:
        """Plays any legal command, and on to the next decision."""
        if self.waiting is None and "actor" not in command:
            raise Refused("the fight is over", "fight_over")
        parsed = CCommand(command, self.waiting)
        call(lib.fray_encounter_submit, self._pointer, parsed.pointer)

    def step(self) -> None:
        """Lets the scenario's tactics choose the command."""
        call(lib.fray_encounter_step, self._pointer)

    def run(self) -> str | None:
        """Lets the tactics play to the end, and returns the winner."""
        call(lib.fray_encounter_run, self._pointer, None, None)
        return self.winner

    def view(self, viewer: str | None = None) -> dict[str, Any]:
        """The fight as the viewer knows it."""
        view: dict[str, Any] = take_json(call(lib.fray_encounter_view_json, self._pointer, c_text(viewer)))
        return view

    def events(self, viewer: str | None = None) -> list[dict[str, Any]]:
        """What the viewer perceived of the latest command."""
        fight = self._pointer
        call(lib.fray_encounter_view, fight, c_text(viewer))  # which refuses a wrong name
        events = (lib.fray_encounter_event(fight, i) for i in range(lib.fray_encounter_event_count(fight)))
        perceived = (take_json(lib.fray_event_json(event, c_text(viewer))) for event in events)
        return [event for event in perceived if event is not None]

    def ask(self, topic: str, **keys: object) -> Any:
        """Any question of the pipe, such as `ask("sheet", actor="ogre")` or `ask("preview", command=...)`."""
        text = c_json({"ask": topic, **keys})
        reply = take_json(lib.fray_pipe_reply(self._pointer, text, len(text)))
        if not reply.pop("ok"):
            kind = BadInput if reply["error"]["code"] == "bad_request" else Refused
            raise kind(reply["error"]["message"], reply["error"]["code"])
        [answer] = reply.values()
        return answer

    def copy(self) -> "Encounter":
        """The same fight with the same dice to come. A player that looks ahead wants `sample`."""
        return Encounter._copy_of(self._pointer, self.scenario)

    def sample(self, viewer: str | None, seed: int) -> "Encounter":
        """A fair copy: the dice to come, and all that the viewer does not know, are drawn from the seed."""
        copy = self.copy()
        call(
            lib.fray_encounter_sample, copy._pointer, self._pointer, c_text(viewer), c_count("seed", seed, 64)
        )
        return copy

    def reset(self, seed: int, trial: int = 0) -> None:
        """Starts again, as that trial of a simulation with that seed."""
        call(lib.fray_encounter_reset, self._pointer, c_count("seed", seed, 64), c_count("trial", trial, 64))

    def save(self) -> str:
        """The text of a save, which `Scenario.parse` and the program open."""
        return take_text(call(lib.fray_encounter_save, self._pointer))

    def __copy__(self) -> "Encounter":
        return self.copy()

    def __reduce__(self) -> tuple[object, ...]:
        return Encounter, (Scenario.parse(self.save()),)

    @classmethod
    def _copy_of(cls, pointer: int, scenario: Scenario) -> "Encounter":
        copy = cls.__new__(cls)
        copy.scenario = scenario
        copy._own(call(lib.fray_encounter_copy, pointer))
        return copy

    def _own(self, pointer: int) -> None:
        self._pointer = pointer
        free_with(self, lib.fray_encounter_free, pointer, needs=self.scenario)
