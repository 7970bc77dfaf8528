#!/usr/bin/env python3
"""How random parties fare at the SRD's Low, Moderate and High budgets, under `smart` and `casual` play.

Usage: bench/budgets.py FRAY [ENCOUNTERS [TRIALS]]. It prints the table in docs/tactics.md, which has the method.
"""

import json
import random
import subprocess
import sys
import tempfile
from statistics import mean
from typing import Any

PARTY_SIZE = 4
# The XP for each character at Low, Moderate and High difficulty, by level.
BUDGETS = {
    1: (50, 75, 100),
    3: (150, 225, 400),
    5: (500, 750, 1100),
    8: (1000, 1700, 2100),
    11: (1900, 2900, 4100),
    17: (4500, 7200, 11700),
}
HEALERS = ("bard", "cleric", "druid")
WARRIORS = ("barbarian", "fighter", "paladin")
CLASSES = (*HEALERS, *WARRIORS, "monk", "ranger", "rogue", "sorcerer", "warlock", "wizard")
FOE_COUNTS = (1, 2, 3, 4, 6, 8)
LEAST_SHARE_OF_BUDGET = 0.85
LEAST_SPEED = 20

Json = dict[str, Any]


def ask(fray: str, *arguments: str) -> Any:
    return json.loads(subprocess.run([fray, *arguments, "--json"], check=True, stdout=subprocess.PIPE).stdout)


def fights_on_land(creature: Json) -> bool:
    return bool(max(creature["speed"].get("walk", 0), creature["speed"].get("fly", 0)) >= LEAST_SPEED)


def random_sides(rng: random.Random, bestiary: list[Json], level: int, budget: int) -> list[Json]:
    party = [rng.choice(HEALERS), rng.choice(WARRIORS), *rng.sample(CLASSES, PARTY_SIZE - 2)]
    fitting = [
        {"creature": foe["id"], "count": count}
        for foe in bestiary
        for count in FOE_COUNTS
        if LEAST_SHARE_OF_BUDGET * budget <= count * foe["xp"] <= budget
    ]
    return [{"members": [{"class": name, "level": level} for name in party]}, {"members": [rng.choice(fitting)]}]


def simulate(fray: str, trials: str, sides: list[Json], play: str) -> Any:
    with tempfile.NamedTemporaryFile("w", suffix=".json") as file:
        json.dump({"map": "hall", "sides": [{**sides[0], "tactics": play}, sides[1]]}, file)
        file.flush()
        return ask(fray, "sim", file.name, "--trials", trials, "--play", "none")


def cell(reports: list[Json]) -> str:
    win = mean(report["sides"][0]["win"]["p"] for report in reports)
    death = mean(report["sides"][0]["any_death"]["p"] for report in reports)
    rounds = mean(report["rounds"]["mean"] for report in reports)
    return f"{win:.0%}, {death:.0%}, {rounds:.1f}"


def main(fray: str, encounters: str = "20", trials: str = "20") -> None:
    rng = random.Random(1)
    bestiary = [creature for creature in ask(fray, "list", "creatures") if fights_on_land(creature)]
    print("| level | play | Low | Moderate | High |")
    print("|---|---|---|---|---|")
    for level, budgets in BUDGETS.items():
        bands = [
            [random_sides(rng, bestiary, level, PARTY_SIZE * budget) for _ in range(int(encounters))]
            for budget in budgets
        ]
        for play in ("smart", "casual"):
            cells = [cell([simulate(fray, trials, sides, play) for sides in band]) for band in bands]
            print(f"| {level} | `{play}` |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
