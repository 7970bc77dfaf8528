"""A bot that tries each attack and spell out in fair copies of the fight, entered for the first side.

Usage: python rollout.py SCENARIO [TRIALS]. It prints the report as JSON.
"""

import json
import random
import sys

import fray

ROLLOUTS = 12


def wins_after(fight: fray.Encounter, command: fray.Command | None, side: str, seeds: list[int]) -> int:
    wins = 0
    for seed in seeds:
        copy = fight.sample(fight.waiting, seed)
        try:
            if command:
                copy.submit(command)
        except fray.Refused:  # A sample may put a hidden foe in the way.
            continue
        wins += copy.run() == side
    return wins


def decide(fight: fray.Encounter, luck: random.Random) -> fray.Command | None:
    """It does as the tactics would, unless something else turns out clearly better."""
    tried = [option for option in fight.options() if option["do"] in ("attack", "cast")]
    if not tried:
        return None
    side = fight.view(fight.waiting)["creatures"][fight.waiting]["side"]
    seeds = [luck.getrandbits(64) for _ in range(ROLLOUTS)]  # the same for every option
    wins = [wins_after(fight, option, side, seeds) for option in tried]
    return tried[wins.index(max(wins))] if max(wins) > wins_after(fight, None, side, seeds) + 1 else None


if __name__ == "__main__":
    trials = int(sys.argv[2]) if len(sys.argv) > 2 else 200
    print(json.dumps(fray.simulate(sys.argv[1], trials, players=[fray.Player("rollout", decide)])))
