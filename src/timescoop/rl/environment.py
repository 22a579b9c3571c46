"""Turn-taking agents, one for each side, who pick among candidate moves."""

import operator
import os
import secrets
from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import Any, ClassVar, SupportsIndex

import numpy as np
from gymnasium import spaces
from gymnasium.utils import EzPickle
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from timescoop.engine.arguments import File, Files, sources
from timescoop.engine.bots import MOST_DECISIONS
from timescoop.engine.decisions import Group, Option, flat, has_option
from timescoop.engine.dice import SeededDice
from timescoop.engine.errors import BadInput
from timescoop.engine.events import Event
from timescoop.engine.match import Match
from timescoop.rl import features
from timescoop.rl.features import CANDIDATES
from timescoop.skirmish import bout
from timescoop.skirmish.game import SKIRMISH


def env(scenario: File = "swarm-leader", *, content: Files = (), render_mode: str | None = None) -> AECEnv:
    """A scenario, by its id or its file. With "ansi", `render` gives the last step's log."""
    return OrderEnforcingWrapper(Skirmish(scenario, content, render_mode))


class Skirmish(AECEnv, EzPickle):  # type: ignore[misc]  # PettingZoo publishes no types
    """A model is picked in one step and its move in the next, which keeps the candidates few."""

    metadata: ClassVar[dict[str, Any]] = {"name": "skirmish_v0", "render_modes": ["ansi"], "is_parallelizable": False}

    def __init__(self, scenario: File, content: Files, render_mode: str | None) -> None:
        AECEnv.__init__(self)
        # As with PettingZoo's own games, a copy is made afresh from these, and must be reset.
        EzPickle.__init__(self, scenario, content, render_mode)
        if render_mode not in (None, "ansi"):
            raise BadInput(f"There is no render mode {render_mode!r}.", "Use 'ansi', or None.")
        self.render_mode = render_mode
        self._start = bout.opening(os.fspath(scenario), None, sources(content))
        self._told: list[Event] = []
        self.agent_selection: str
        self._seeds = Random(secrets.randbits(64))
        self.possible_agents = list(self._start.sides)
        self.action_spaces = {side: spaces.Discrete(CANDIDATES) for side in self.possible_agents}
        self.observation_spaces = {
            side: spaces.Dict(
                observation=spaces.Box(0, 1, (features.size(self._start),), np.float32),
                action_mask=spaces.Box(0, 1, (CANDIDATES,), np.int8),
            )
            for side in self.possible_agents
        }

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._seeds.seed(int(seed))
        self._match = Match(SKIRMISH, self._start.copy(), SeededDice(self._seeds.getrandbits(64)))
        self.agents = list(self.possible_agents)
        self.rewards, self._cumulative_rewards = dict.fromkeys(self.agents, 0), dict.fromkeys(self.agents, 0)
        self.terminations, self.truncations = dict.fromkeys(self.agents, False), dict.fromkeys(self.agents, False)
        self._move_on(self._match.settle())

    def observe(self, agent: str) -> dict[str, Any]:
        candidates = self._candidates if agent == self.agent_selection else []
        mask = (np.arange(CANDIDATES) < len(candidates)).astype(np.int8)
        return {"observation": features.observed(self._match.view(agent), agent, candidates), "action_mask": mask}

    def step(self, action: SupportsIndex | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        picked = self._picked(action)
        if isinstance(picked, Group):
            self._told = []
            self._offer(list(flat(picked.open())))
        else:
            self._move_on(self._match.play(agent, picked.move))

    def render(self) -> str | None:
        return "\n".join(each.text for each in self._told if each.seen_by is None) if self.render_mode else None

    def close(self) -> None:
        """It holds nothing that must be let go."""

    def _picked(self, action: Any) -> Option | Group:
        """Learning libraries give an action as an array or a tensor of one number."""
        with suppress(TypeError):
            if 0 <= (index := operator.index(action)) < len(self._candidates):
                return self._candidates[index]
        cause = f"The action {action!r} is masked, or is not a whole number."
        raise BadInput(cause, f"Pick from 0 to {len(self._candidates) - 1}.")

    def _move_on(self, events: list[Event]) -> None:
        self._told = events
        if result := self._match.result:
            if result.winner is not None:
                self.rewards = {side: 1 if side == result.winner else -1 for side in self.agents}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
            self._offer([])
            return
        # Some moves are free, such as dropping an item and picking it up, so a policy can go round for ever.
        if self._match.decisions >= MOST_DECISIONS:
            self.truncations = dict.fromkeys(self.agents, True)
            self._offer([])
            return
        self.agent_selection = seat = self._match.due()[0]
        decision = self._match.decision(seat)
        assert decision is not None
        self._offer([*filter(has_option, decision.menu()), *self._match.interjections(seat)])

    def _offer(self, found: Sequence[Option | Group]) -> None:
        """Too many are thinned evenly, keeping the first and the last."""
        kept = np.linspace(0, len(found) - 1, min(len(found), CANDIDATES)).round().astype(int)
        self._candidates = [found[index] for index in kept]
        labels = [each.label for each in self._candidates]
        self.infos = {side: {"labels": labels if side == self.agent_selection else []} for side in self.agents}
