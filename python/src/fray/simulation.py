"""Many fights, perhaps with players of your own."""

import ctypes
import itertools
import random
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, Literal

from fray._library import (
    Begin,
    CPlayer,
    Decider,
    End,
    Progress,
    SimOptions,
    c_count,
    c_text,
    call,
    lib,
    take_json,
)
from fray.encounter import CCommand, Command, Encounter
from fray.errors import BadInput
from fray.scenario import Scenario, ScenarioLike, as_scenario

_PLAYS = ("sample", "none", "full")


@dataclass(frozen=True)
class Player:
    """A function of yours that decides in place of the tactics."""

    name: str
    """What the report calls its tactics."""
    decide: Callable[[Encounter, random.Random], Command | None]
    """It is given a copy of the fight with other dice to come, and a generator that is seeded for each fight.
    None leaves that decision to the tactics. It is called from several threads."""
    who: str | None = None
    """A member's id or a side's name. None is the first side."""
    choices: bool = False
    """It is asked about Reactions and the like too, and not only on turns."""
    case: str | None = None
    """The label of the one case of a comparison that it plays in. None is all."""


@dataclass
class _Seat:
    """What one player has during one fight."""

    player: Player
    scenario: Scenario
    luck: random.Random
    answer: CCommand | None = None


class _Work:
    """The options of one long call, and the callbacks that they point to."""

    def __init__(self, trials: int, seed: int, threads: int) -> None:
        self.options = SimOptions(
            trials=c_count("trials", trials, 64),
            seed=c_count("seed", seed, 64),
            threads=c_count("threads", threads),
            progress=Progress(lambda _context, _finished, _total: not self._failures),
        )
        self._failures: list[BaseException] = []
        self._players: list[CPlayer] = []
        self._seats: dict[int, _Seat] = {}
        self._keys = itertools.count(1)

    def enter(self, player: Player, scenario: Scenario, case: int = 0) -> None:
        def begin(_context: int, seed: int) -> int:
            key = next(self._keys)
            self._seats[key] = _Seat(player, scenario, random.Random(seed))
            return key

        entry = CPlayer(name=c_text(player.name), who=c_text(player.who), only_case=case)
        entry.begin, entry.end, entry.on_turn = Begin(begin), End(self._seats.pop), Decider(self._decide)
        if player.choices:
            entry.on_choice = Decider(self._decide)
        self._players.append(entry)
        self.options.players = (ctypes.c_void_p * (len(self._players) + 1))(
            *map(ctypes.addressof, self._players)
        )

    def run(self, job: Callable[[], int]) -> dict[str, Any]:
        """The job has a thread of its own, so that Ctrl-C is raised here and never inside a callback."""
        with ThreadPoolExecutor(1) as pool:
            try:
                future = pool.submit(lambda: take_json(job()))
                future.exception()
            except BaseException as interruption:
                self._failures.append(interruption)
        if self._failures:
            raise self._failures[0]
        answer: dict[str, Any] = future.result()
        return answer

    def _decide(self, key: int, pointer: int) -> int | None:
        seat = self._seats[key]
        if self._failures:
            return None
        try:
            # A copy that Python owns can be kept for as long as the player likes.
            fight = Encounter._copy_of(pointer, seat.scenario)
            actor = fight.waiting
            command = seat.player.decide(fight, seat.luck)
            seat.answer = None if command is None else CCommand(command, actor)
        except BaseException as failure:
            self._failures.append(failure)
            return None
        return seat.answer.pointer if seat.answer else None


def simulate(
    scenario: ScenarioLike,
    trials: int = 10_000,
    seed: int = 1,
    *,
    threads: int = 0,
    precision: float = 0,
    play: Literal["sample", "none", "full"] = "sample",
    players: Sequence[Player] = (),
) -> dict[str, Any]:
    """The report of `fray sim --json`, whose options these are. 0 threads is every core."""
    ready = as_scenario(scenario)
    if play not in _PLAYS:
        raise BadInput(f"play is {play!r}, and must be one of {', '.join(_PLAYS)}")
    work = _Work(trials, seed, threads)
    work.options.precision, work.options.play = precision, _PLAYS.index(play)
    for player in players:
        if player.case is not None:
            raise BadInput(f"the player {player.name!r} names a case, and only `compare` has cases")
        work.enter(player, ready)

    def job() -> int:
        report = call(lib.fray_simulate, ready._pointer, ctypes.byref(work.options))
        text: int = lib.fray_report_json(report)
        lib.fray_report_free(report)
        return text

    return work.run(job)


def compare(
    cases: Mapping[str, ScenarioLike],
    trials: int = 10_000,
    seed: int = 1,
    *,
    threads: int = 0,
    players: Sequence[Player] = (),
) -> dict[str, Any]:
    """The answer of `fray compare --json`: the same trials of each scenario, set beside the first's."""
    ready = {label: as_scenario(scenario) for label, scenario in cases.items()}
    work = _Work(trials, seed, threads)
    for player in players:
        if player.case is not None and player.case not in ready:
            raise BadInput(f"the player {player.name!r} is entered in {player.case!r}, which is no case")
        for number, (label, scenario) in enumerate(ready.items(), 1):
            if player.case in (None, label):
                work.enter(player, scenario, number)
    scenarios = (ctypes.c_void_p * len(ready))(*(scenario._pointer for scenario in ready.values()))
    labels = (ctypes.c_char_p * len(ready))(*map(c_text, ready))
    options = ctypes.byref(work.options)
    return work.run(lambda: call(lib.fray_compare_json, scenarios, labels, len(ready), options))
