import random
import signal
import threading
from typing import Any

import pytest

import fray

Source = dict[str, Any]


def idle(fight: fray.Encounter, luck: random.Random) -> fray.Command:
    return {"do": "pass" if fight.is_choice else "end_turn"}


def at_random(fight: fray.Encounter, luck: random.Random) -> fray.Command:
    return luck.choice(fight.options())


def test_the_report_is_that_of_its_seed(skirmish: Source) -> None:
    report = fray.simulate(skirmish, trials=400, seed=2**64 - 1)
    assert (report["trials"], report["seed"]) == (400, str(2**64 - 1))
    assert 0.4 < report["sides"][0]["win"]["p"] < 0.6
    assert report == fray.simulate(skirmish, trials=400, seed=2**64 - 1, threads=1)
    assert report["sides"] != fray.simulate(skirmish, trials=400, seed=1)["sides"]
    assert fray.simulate(skirmish, trials=100_000, precision=0.05, play="none")["trials"] < 5000


def test_a_player_gives_the_same_report_on_any_threads(skirmish: Source) -> None:
    threads = set()

    def decide(fight: fray.Encounter, luck: random.Random) -> fray.Command:
        threads.add(threading.get_ident())
        return at_random(fight, luck)

    players = [fray.Player("dice", decide, who="them", choices=True)]
    report = fray.simulate(skirmish, 60, threads=3, players=players)
    assert len(threads) > 1
    assert report == fray.simulate(skirmish, 60, threads=1, players=players)
    assert [who["tactics"] for who in report["creatures"]] == ["simple", "simple", "dice", "dice"]
    assert report["sides"][0]["win"]["p"] > 0.9


def test_a_player_is_entered_in_one_case(skirmish: Source) -> None:
    players = [fray.Player("idle", idle, choices=True, case="idle")]
    usual, idling = fray.compare({"usual": skirmish, "idle": skirmish}, 100, players=players)["cases"]
    assert (usual["label"], idling["label"]) == ("usual", "idle")
    assert usual["win"]["p"] > 0.3
    assert idling["win"]["p"] == 0
    with pytest.raises(fray.BadInput, match="no case"):
        fray.compare({"a": skirmish, "b": skirmish}, players=players)


def test_what_a_player_raises_or_gets_wrong_stops_the_simulation(skirmish: Source) -> None:
    def broken(fight: fray.Encounter, luck: random.Random) -> None:
        raise KeyError("mine")

    with pytest.raises(KeyError, match="mine"):
        fray.simulate(skirmish, 10**8, players=[fray.Player("broken", broken)])
    with pytest.raises(fray.Refused, match='the player "wrong"'):
        fray.simulate(skirmish, 10, players=[fray.Player("wrong", lambda fight, luck: {"do": "pass"})])


def test_ctrl_c_stops_a_simulation(skirmish: Source) -> None:
    once = threading.Lock()

    def interrupt(fight: fray.Encounter, luck: random.Random) -> None:
        if once.acquire(blocking=False):
            signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)

    handler = signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job ignores it.
    try:
        with pytest.raises(KeyboardInterrupt):
            fray.simulate(skirmish, 10**8, players=[fray.Player("interrupt", interrupt)])
    finally:
        signal.signal(signal.SIGINT, handler)


@pytest.mark.parametrize("options", [{"trials": 0}, {"trials": -1}, {"seed": 2**64}, {"play": "all"}])
def test_bad_options_are_refused(skirmish: Source, options: dict[str, Any]) -> None:
    with pytest.raises(fray.BadInput, match=next(iter(options))):
        fray.simulate(skirmish, **options)
