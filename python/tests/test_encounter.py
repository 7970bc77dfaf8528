import copy
import gc
import json
import pickle
import subprocess
import sys
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import fray

Source = dict[str, Any]


def test_a_path_a_dict_and_text_are_the_same_scenario(skirmish: Source, tmp_path: Path) -> None:
    path = tmp_path / "mêlée.yaml"
    path.write_text(json.dumps(skirmish))
    views = [
        fray.Encounter(source).view() for source in (path, str(path), fray.Scenario.parse(path.read_text()))
    ]
    assert views == [fray.Encounter(skirmish).view()] * 3


def test_numpy_numbers_and_any_letters_can_be_in_a_dict(duel: Source) -> None:
    duel["sides"][0].update(name="Élan 🐉")
    duel["sides"][0]["members"][0].update(at=np.array([0, 4]), hp=np.int64(7))
    hero = fray.Encounter(duel).view()["creatures"]["hero"]
    assert (hero["side"], hero["at"], hero["hp"]) == ("Élan 🐉", [0, 4], 7)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ({"sides": [[{"creature": "gobiln-warrior"}], [{"creature": "ogre"}]]}, "goblin-warrior"),
        ({"sides": {1, 2}}, "a set cannot be given"),
        ("sides:\n  - []", "Scenario.parse"),
        ("missing.yaml", "missing.yaml"),
    ],
)
def test_a_bad_scenario_is_explained(source: Any, message: str) -> None:
    with pytest.raises(fray.BadInput, match=message):
        fray.Scenario(source)


def test_a_command_is_played_or_refused(duel: Source) -> None:
    fight = fray.Encounter(duel)
    blow: fray.Command = {"do": "attack", "actor": "hero", "with": "hit", "target": "foe"}
    assert blow in fight.options()
    assert fight.ask("preview", command=blow)["cost"] == "action"
    fight.submit(blow)
    assert [event["amount"] for event in fight.events("hero") if event["event"] == "damage"] == [5]
    assert fight.view()["creatures"]["foe"]["hp"] == 5
    assert "hp" not in fight.view("hero")["creatures"]["foe"]
    with pytest.raises(fray.Refused) as refusal:
        fight.submit(blow)
    assert pickle.loads(pickle.dumps(refusal.value)).code == "no_action"
    fight.submit({"do": "move", "to": (1, 4)})
    assert (fight.waiting, fight.is_choice) == ("foe", True)
    fight.step()
    assert fight.view()["creatures"]["hero"]["hp"] == 5
    assert fight.run() in ("us", "them")
    with pytest.raises(fray.Refused, match="over"):
        fight.submit({"do": "end_turn"})


def test_wrong_arguments_are_named(duel: Source) -> None:
    fight = fray.Encounter(duel)
    with pytest.raises(fray.Error, match="heor"):
        fight.events("heor")
    with pytest.raises(fray.BadInput, match="one of"):
        fight.ask("weather")
    with pytest.raises(fray.BadInput, match="seed is -1"):
        fight.reset(-1)
    with pytest.raises(fray.BadInput, match="NUL"):
        fight.view("hero\0")


def ending(fight: fray.Encounter) -> str:
    fight.run()
    return json.dumps(fight.view())


def test_copies_keep_the_dice_and_samples_do_not(skirmish: Source, tmp_path: Path) -> None:
    fight = fray.Encounter(skirmish, seed=3)
    fight.step()
    (tmp_path / "fight.save").write_text(fight.save())
    saved = pickle.loads(pickle.dumps(fray.Scenario(tmp_path / "fight.save")))
    copies = [fight.copy(), copy.deepcopy(fight), pickle.loads(pickle.dumps(fight)), fray.Encounter(saved)]
    samples = [fight.sample(fight.waiting, seed) for seed in (1, 1, 2, 3, 4)]
    assert {ending(each) for each in copies} == {ending(fight)}
    endings = [ending(sample) for sample in samples]
    assert endings[0] == endings[1]
    assert len(set(endings)) == 4
    fight.reset(8)
    assert ending(fight) == ending(fray.Encounter(skirmish, seed=8))


def test_a_copy_outlives_what_it_came_from(duel: Source) -> None:
    fight = fray.Encounter(fray.Scenario(duel).vary("foe.hp", 4)).copy()
    gc.collect()
    assert fight.view()["creatures"]["foe"]["hp"] == 4
    assert fight.run() == "us"


def test_only_the_environments_need_numpy() -> None:
    script = "import sys; sys.modules['numpy'] = None; from fray import *; import fray; fray.Layout"
    failed = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert "fray.Layout needs NumPy and Gymnasium" in failed.stderr
