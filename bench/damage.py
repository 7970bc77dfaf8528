#!/usr/bin/env python3
"""Each default class's damage a round as simulated, beside a figure worked out from the rules.

Usage: bench/damage.py FRAY [TRIALS]. It prints the Markdown table in docs/characters.md, which has the method.
"""

import json
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

ROUNDS = 3
LEVELS = (1, 5, 11, 17)
D6, D8, D10, D12 = 3.5, 4.5, 5.5, 6.5
NOT_ITS_OWN_DAMAGE = ("Command", "Dragon's Breath")
CONDITIONS = "blinded charmed frightened grappled incapacitated paralyzed petrified poisoned prone restrained stunned"


@dataclass(frozen=True)
class Hero:
    """A default character against the target of its level."""

    level: int
    modifier: int  # of its best ability

    def by_level(self, *values: Any) -> Any:
        return values[LEVELS.index(self.level)]

    @property
    def target_ac(self) -> int:
        return int(self.by_level(13, 15, 17, 19))

    @property
    def target_save(self) -> int:
        return int(self.by_level(1, 2, 3, 4))

    @property
    def to_hit(self) -> int:
        return self.modifier + int(self.by_level(2, 3, 4, 6))

    def attack(self, *, bonus: int = 0, advantage: bool = False, critical_from: int = 20) -> "Attack":
        hit = (21 - (self.target_ac - self.to_hit - bonus)) / 20
        critical = (21 - critical_from) / 20
        if advantage:
            return Attack(1 - (1 - hit) ** 2, 1 - (1 - critical) ** 2)
        return Attack(hit, critical)

    def save_for_half(self, dice: float) -> float:
        failure = (8 + self.to_hit - self.target_save - 1) / 20
        return dice * (1 + failure) / 2


@dataclass(frozen=True)
class Attack:
    hit: float
    critical: float

    def deals(self, dice: float, flat: int = 0) -> float:
        return self.hit * (dice + flat) + self.critical * dice

    def once_a_turn(self, dice: float, attacks: int) -> float:
        """Dice that are added to the first of some attacks that hits."""
        return (1 - (1 - self.hit) ** attacks) * self.deals(dice) / self.hit


def casting(slots: list[int], spell: Callable[[int], float], cantrip: float) -> float:
    return (sum(map(spell, slots)) + cantrip * (ROUNDS - len(slots))) / ROUNDS


def barbarian(hero: Hero) -> float:
    """Rage, Reckless Attack and Frenzy"""
    axe = hero.attack(advantage=hero.level > 1)
    attacks, rage = hero.by_level(1, 2, 2, 2), hero.by_level(2, 2, 3, 4)
    frenzy = axe.once_a_turn(rage * D6, attacks) if hero.level > 1 else 0
    return float(attacks * axe.deals(D12, hero.modifier + rage) + frenzy)


def bard(hero: Hero) -> float:
    """Dissonant Whispers"""
    slots = hero.by_level([1, 1], [3, 3, 2], [6, 5, 5], [8, 7, 6])
    return casting(slots, lambda slot: hero.save_for_half((2 + slot) * D6), hero.attack().deals(D8))


def cleric(hero: Hero) -> float:
    """Guiding Bolt"""
    slots = hero.by_level([1, 1], [3, 3, 2], [6, 5, 5], [9, 8, 7])
    sacred_flame = 2 * hero.save_for_half(D8) - D8
    return casting(slots, lambda slot: hero.attack().deals((3 + slot) * D6), sacred_flame)


def druid(hero: Hero) -> float:
    """Starry Wisp, and from level 5 Call Lightning"""
    if hero.level == 1:
        return hero.attack().deals(D8)
    return hero.save_for_half(hero.by_level(0, 3, 6, 8) * D10)


def fighter(hero: Hero) -> float:
    """a Longsword, with Action Surge"""
    sword = hero.attack(critical_from=hero.by_level(20, 19, 19, 18))
    actions = ROUNDS + hero.by_level(0, 1, 1, 2)
    return float(actions * hero.by_level(1, 2, 3, 3) * sword.deals(D8, hero.modifier) / ROUNDS)


def monk(hero: Hero) -> float:
    """a Spear, and Flurry of Blows"""
    die = hero.by_level(D6, D8, D10, D12)
    spear = hero.by_level(1, 2, 2, 2) * hero.attack().deals(max(D8, die), hero.modifier)
    return float(spear + hero.by_level(1, 2, 3, 3) * hero.attack().deals(die, hero.modifier))


def paladin(hero: Hero) -> float:
    """a Longsword, and Divine Smite each turn"""
    sword, attacks = hero.attack(), hero.by_level(1, 2, 2, 2)
    slots = hero.by_level([], [2, 2, 1], [3, 3, 3], [5, 4, 4])
    smites = casting(slots, lambda slot: sword.once_a_turn((1 + slot) * D8, attacks), 0)
    return float(attacks * sword.deals(hero.by_level(1, 1, 2, 2) * D8, hero.modifier) + smites)


def ranger(hero: Hero) -> float:
    """a Longbow, Hunter's Mark and Colossus Slayer"""
    bow = hero.attack(bonus=hero.by_level(0, 2, 2, 2), advantage=hero.by_level(False, False, False, True))
    attacks = hero.by_level(1, 2, 2, 2)
    slayer = bow.once_a_turn(D8, attacks) if hero.level > 1 else 0
    return float(attacks * bow.deals(D8 + D6, hero.modifier) + slayer)


def rogue(hero: Hero) -> float:
    """a Shortbow, Sneak Attack and Steady Aim"""
    return hero.attack(advantage=hero.level > 1).deals(hero.by_level(2, 4, 7, 10) * D6, hero.modifier)


def sorcerer(hero: Hero) -> float:
    """Fire Bolt, and from level 5 Scorching Ray"""
    slots = hero.by_level([], [3, 3, 2], [6, 5, 5], [9, 8, 7])
    return casting(slots, lambda slot: (1 + slot) * hero.attack().deals(2 * D6), hero.attack().deals(D10))


def warlock(hero: Hero) -> float:
    """Eldritch Blast, Agonizing Blast and Hex"""
    agony = hero.modifier if hero.level > 1 else 0
    return float(hero.by_level(1, 2, 3, 4) * hero.attack().deals(D10 + D6, agony))


ROUTINES: dict[str, Callable[[Hero], float]] = {
    "barbarian": barbarian,
    "bard": bard,
    "cleric": cleric,
    "druid": druid,
    "fighter": fighter,
    "monk": monk,
    "paladin": paladin,
    "ranger": ranger,
    "rogue": rogue,
    "sorcerer": sorcerer,
    "warlock": warlock,
    "wizard": sorcerer,
}


def ask(fray: str, *arguments: str) -> Any:
    return json.loads(subprocess.run([fray, *arguments, "--json"], check=True, capture_output=True).stdout)


def scenario_for(name: str, hero: Hero, never: list[str]) -> dict[str, Any]:
    """The target stands and beats an ally who cannot fall, so that it is a threat that only damage ends."""
    target = {
        "id": "target",
        "ac": hero.target_ac,
        "hp": 60 + 30 * hero.level,
        "speed": 0,
        "saves": dict.fromkeys(["str", "dex", "con", "int", "wis", "cha"], hero.target_save),
        "condition_immunities": CONDITIONS.split(),
        "actions": {"id": "slam", "attack": "melee", "to_hit": 5, "damage": f"{1 + hero.level}d6 bludgeoning"},
    }
    return {
        "creatures": [target, {"id": "ally", "ac": 15, "hp": 100 * (1 + hero.level), "speed": 0}],
        "knowledge": "stat_blocks",
        "round_limit": ROUNDS,
        "order": ["hero", "ally", "target"],
        "sides": [
            [
                {"id": "hero", "class": name, "level": hero.level, "at": [9, 15], "tactics": {"never": never}},
                {"creature": "ally", "at": [16, 15], "tactics": {"never": ["unarmed-strike", "help"]}},
            ],
            [{"creature": "target", "at": [15, 15], "tactics": {"focus": "ally"}}],
        ],
    }


def cell(fray: str, trials: str, name: str, level: int) -> str:
    character = ask(fray, "character", "--class", name, "--level", str(level))
    hero = Hero(level, (max(character["creature"]["abilities"].values()) - 10) // 2)
    never = [feature["name"] for feature in character["creature"]["features"] if feature["name"] in NOT_ITS_OWN_DAMAGE]
    with tempfile.NamedTemporaryFile("w", suffix=".json") as file:
        json.dump(scenario_for(name, hero, never), file)
        file.flush()
        report = ask(fray, "sim", file.name, "--trials", trials, "--play", "none")
    simulated = report["creatures"][0]["damage_dealt"] / report["rounds"]["mean"]
    return f"{simulated:.1f} ({ROUTINES[name](hero):.1f})"


def main(fray: str, trials: str = "1000") -> None:
    print("| class |", " | ".join(f"level {level}" for level in LEVELS), "| the worked figure is for |")
    print("|---" * (len(LEVELS) + 2) + "|")
    for name, routine in ROUTINES.items():
        cells = [cell(fray, trials, name, level) for level in LEVELS]
        print(f"| {name} |", " | ".join(cells), f"| {routine.__doc__} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
