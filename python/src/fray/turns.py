"""Turn-by-turn play of several sides, with the calls of PettingZoo's AEC environments."""

from collections.abc import Iterator, Sequence
from typing import Any, TypedDict

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded

from fray._arena import Arena
from fray.encounter import Encounter
from fray.errors import BadInput
from fray.numeric import Layout, Mask, Observation
from fray.scenario import ScenarioLike, as_scenario


class Sight(TypedDict):
    observation: Observation
    action_mask: Mask


class TurnEnv:
    """Each agent is a side, by its name. An agent may act many times running."""

    def __init__(
        self,
        scenario: ScenarioLike,
        sides: Sequence[str] | None = None,
        *,
        layout: Layout | None = None,
        harm_weight: float = 0,
        strict: bool = False,
    ) -> None:
        """The tactics play any side that `sides` leaves out. By default it has them all."""
        ready = as_scenario(scenario)
        if sides is None:
            sides = list(dict.fromkeys(who["side"] for who in Encounter(ready).view()["creatures"].values()))
        if isinstance(sides, str) or not sides:
            raise BadInput("sides is a list of one name or more")
        self._arena = Arena(ready, 1, sides, layout, harm_weight, strict)
        self._luck = np.random.default_rng()
        self.layout = self._arena.layout
        self.metadata: dict[str, Any] = {"name": "fray", "render_modes": [], "is_parallelizable": False}
        self.possible_agents = list(sides)
        self.action_spaces = {agent: self._arena.action_space() for agent in sides}
        self.observation_spaces = {agent: self._sight_space() for agent in sides}
        self.agent_selection = self.possible_agents[0]
        self._seat([])

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    @property
    def num_agents(self) -> int:
        return len(self.agents)

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._arena.reset(seed, self._luck)
        if seed is not None:
            self._luck = np.random.default_rng(seed)
        self._seat(self.possible_agents)
        self._select()

    def agent_iter(self, max_iter: int = 2**63) -> Iterator[str]:
        """The agent to act, until the fight is over and each has been stepped with None."""
        for _ in range(max_iter):
            if not self.agents:
                return
            yield self.agent_selection

    def observe(self, agent: str) -> Sight:
        """An agent that is not to act has the observation of its latest decision, and an empty mask."""
        self._check_started()
        mask = self._arena.masks[0]
        acts = agent == self.agent_selection and not self._is_over()
        return {
            "observation": self._observations[agent].copy(),
            "action_mask": mask.copy() if acts else np.zeros_like(mask),
        }

    def last(self) -> tuple[Sight, float, bool, bool, dict[str, Any]]:
        """For the agent to act. The reward is all that it has had since it last acted."""
        agent = self.agent_selection
        sight = self.observe(agent)
        return (
            sight,
            self._cumulative_rewards[agent],
            self.terminations[agent],
            self.truncations[agent],
            self.infos[agent],
        )

    def step(self, action: int | np.integer[Any] | None) -> None:
        self._check_started()
        agent, arena = self.agent_selection, self._arena
        if self._is_over() != (action is None):
            raise BadInput("the action is None once the fight is over, and only then")
        if action is None:
            self._dismiss(agent)
            return
        arena.step(np.array([action]))
        self._cumulative_rewards[agent] = 0
        self.infos[agent] = {"forgiven": bool(arena.forgiven[0])}
        for each, reward in zip(self.agents, arena.rewards[0].tolist(), strict=True):
            self.rewards[each] = reward
            self._cumulative_rewards[each] += reward
            self.terminations[each] = bool(arena.terminated[0])
            self.truncations[each] = bool(arena.truncated[0])
        self._select()

    def meanings(self) -> dict[int, str]:
        """What each action that the mask allows stands for now."""
        return self._arena.meanings(0)

    def encounter(self) -> Encounter:
        """A copy of the fight as it stands, secrets and all."""
        return self._arena.encounter(0)

    def close(self) -> None:
        self._seat([])

    def _sight_space(self) -> spaces.Dict:
        mask = spaces.Box(0, 1, self._arena.masks.shape[1:], np.int8)
        return spaces.Dict({"observation": self._arena.observation_space(), "action_mask": mask})

    def _seat(self, agents: Sequence[str]) -> None:
        self.agents = list(agents)
        self.rewards = dict.fromkeys(agents, 0.0)
        self.terminations = dict.fromkeys(agents, False)
        self.truncations = dict.fromkeys(agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in agents}
        self._cumulative_rewards = dict.fromkeys(agents, 0.0)
        self._observations = {agent: np.zeros_like(self._arena.observations[0]) for agent in agents}

    def _select(self) -> None:
        self.agent_selection = self.possible_agents[self._arena.seats[0]]
        self._observations[self.agent_selection] = self._arena.observations[0].copy()

    def _dismiss(self, agent: str) -> None:
        self.agents.remove(agent)
        for table in (self.terminations, self.truncations, self.infos, self._cumulative_rewards):
            del table[agent]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        if self.agents:
            self.agent_selection = self.agents[0]

    def _is_over(self) -> bool:
        return bool(self._arena.terminated[0] or self._arena.truncated[0])

    def _check_started(self) -> None:
        if not self.agents:
            raise ResetNeeded("no fight is under way; call reset()")
