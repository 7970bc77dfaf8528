import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"


def run(name: str, *arguments: object) -> str:
    command = [sys.executable, "-W", "error", str(EXAMPLES / "python" / name), *map(str, arguments)]
    printed = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    print(printed)
    return printed


def test_check_env_passes() -> None:
    scenarios = [EXAMPLES / name for name in ("ambush.yaml", "crypt.yaml", "dragon.yaml")]
    assert run("check.py", *scenarios).count("check_env passes") == 3


def test_the_rollout_bot_is_entered_in_a_simulation() -> None:
    report = json.loads(run("rollout.py", EXAMPLES / "python/mirror.yaml", 20))
    assert [who["tactics"] for who in report["creatures"]] == ["rollout"] * 3 + ["simple"] * 3
    assert 0 < report["sides"][0]["win"]["p"] < 1


def test_the_learner_goes_from_random_play_to_beating_simple() -> None:
    simple, untrained, trained = map(float, re.findall(r"([\d.]+)%", run("learn.py")))
    assert untrained < 15
    assert trained > simple + 20


def test_the_guide_runs_as_written(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(EXAMPLES.parent)
    blocks = re.findall(r"```python\n(.*?)```", Path("docs/python.md").read_text(), re.DOTALL)
    names: dict[str, Any] = {}
    exec("\n".join(blocks), names)
    assert names["fight"].winner
    assert names["report"]["creatures"][0]["tactics"] == "coward"
    assert names["over"]
