from typing import Any

import pytest


@pytest.fixture
def duel() -> dict[str, Any]:
    """The hero acts first, and either falls to two blows. Only a natural 1 misses."""
    blow = {"id": "hit", "attack": "melee", "to_hit": 20, "damage": "5 slashing"}
    return {
        "order": ["hero", "foe"],
        "round_limit": 5,
        "map": {"size": [6, 6]},
        "creatures": [{"id": "frail", "ac": 1, "hp": 10, "actions": [blow]}],
        "sides": [
            {"name": "us", "members": [{"id": "hero", "creature": "frail", "at": [1, 1]}]},
            {"name": "them", "members": [{"id": "foe", "creature": "frail", "at": [2, 1]}]},
        ],
    }


@pytest.fixture
def skirmish() -> dict[str, Any]:
    side = {"tactics": "simple", "members": [{"creature": "bandit", "count": 2}]}
    return {"map": {"size": [10, 8]}, "sides": [{"name": "us", **side}, {"name": "them", **side}]}
