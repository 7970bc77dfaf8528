from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.wrappers.vector import RecordEpisodeStatistics

import fray
from fray.numeric import Mask, Observation

Source = dict[str, Any]


def strike(layout: fray.Layout, mask: Mask) -> int:
    """Attacks the nearest foe if it can, and is otherwise done."""
    liked = map(layout.actions.index, ("foe0", "feature0", "done"))
    return next(action for action in liked if mask[action])


def test_an_episode_is_one_fight(duel: Source) -> None:
    env = fray.Env(duel, side="us", strict=True)
    with pytest.raises(ResetNeeded):
        env.step(0)
    observation, info = env.reset(seed=1)
    assert observation[env.layout.observations.index("foe0.dx")] == pytest.approx(0.1)
    assert env.meanings()[env.layout.actions.index("feature0")] == "hit"
    with pytest.raises(fray.Refused, match=r"\(for_mount\)"):
        env.step(env.layout.actions.index("for_mount"))
    with pytest.raises(fray.BadInput, match="no action"):
        env.step(2**32)
    rewards, over = [], False
    while not over:
        assert (env.action_masks() == info["action_mask"]).all()
        _, reward, over, _, info = env.step(strike(env.layout, info["action_mask"]))
        rewards.append(reward)
    assert rewards == [0, 0, 0, 0, 1]
    assert env.encounter().winner == "us"
    with pytest.raises(ResetNeeded):
        env.step(0)


def test_a_forbidden_action_is_forgiven_and_reported(duel: Source) -> None:
    env = fray.Env(duel, side="them")
    env.reset(seed=1)
    _, reward, over, _, info = env.step(env.layout.actions.index("for_mount"))
    assert (reward, over, info["forgiven"]) == (-1, True, True)


def test_the_first_of_many_fights_is_the_single_one(skirmish: Source) -> None:
    env, envs = fray.Env(skirmish, harm_weight=1), fray.VectorEnv(skirmish, 3, harm_weight=1, strict=True)
    observation, _ = env.reset(seed=4)
    observations, info = envs.reset(seed=4)
    envs.action_space.seed(1)
    over = False
    while not over:
        assert (observation == observations[0]).all()
        assert observations in envs.observation_space
        actions: Any = envs.action_space.sample(tuple(info["action_mask"]))
        observation, reward, terminated, truncated, _ = env.step(actions[0])
        observations, rewards, *_, info = envs.step(actions)
        assert reward == rewards[0]
        over = terminated or truncated
    assert envs.encounter(0).view() == env.encounter().view() != envs.encounter(1).view()
    with pytest.raises(fray.BadInput, match="each of its 3 fights"):
        envs.step([0, 0])


def test_gymnasiums_wrappers_see_the_episodes(duel: Source) -> None:
    envs = RecordEpisodeStatistics(gymnasium.make_vec("fray.envs:fray/Fight-v1", 2, scenario=duel))
    envs.reset(seed=1)
    for _ in range(9):
        envs.step(np.zeros(2, int))
    assert len(envs.return_queue) >= 4
    assert set(envs.return_queue) == {-1}


def test_one_layout_serves_two_scenarios(duel: Source, skirmish: Source) -> None:
    layout = fray.Layout(allies=3, foes=3, features=4, map_side=3)
    assert (
        fray.Env(duel, layout=layout).observation_space == fray.Env(skirmish, layout=layout).observation_space
    )
    with pytest.raises(fray.BadInput, match="odd"):
        fray.Layout(3, 3, 4, 2)


def test_a_policy_is_entered_in_a_simulation(duel: Source) -> None:
    layout = fray.Layout.suiting(duel)

    def policy(observation: Observation, mask: Mask) -> int:
        return strike(layout, mask)

    command = layout.choose(fray.Encounter(duel), policy)
    assert command == {"do": "attack", "actor": "hero", "with": "hit", "target": "foe"}
    player = fray.Player("policy", lambda fight, luck: layout.choose(fight, policy), choices=True)
    assert fray.simulate(duel, 100, players=[player])["sides"][0]["win"]["p"] > 0.7


def test_every_side_takes_its_turns(duel: Source) -> None:
    env = fray.TurnEnv(duel, harm_weight=1, strict=True)
    env.reset(seed=1)
    order, totals = [], dict.fromkeys(env.possible_agents, 0.0)
    for agent in env.agent_iter():
        sight, reward, terminated, truncated, _ = env.last()
        assert env.observation_space(agent).contains(sight)
        assert not any(env.observe(other)["action_mask"].any() for other in env.agents if other != agent)
        order.append(agent)
        totals[agent] += reward
        env.step(None if terminated or truncated else strike(env.layout, sight["action_mask"]))
    assert order == ["us"] * 3 + ["them"] * 3 + ["us"] * 2 + ["us", "them"]
    assert totals == {"us": 1.5, "them": -1.5}
    with pytest.raises(ResetNeeded):
        env.step(0)
