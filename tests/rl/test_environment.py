"""The PettingZoo environment."""

import pickle
import re
from pathlib import Path

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from tests.lab.trying import AMBUSH
from timescoop import rl
from timescoop.engine.errors import BadInput
from timescoop.rl import environment


# PettingZoo advises against what its own masked games do, and excuses them by name.
@pytest.mark.filterwarnings(
    "ignore:Observation (space for each|is not a NumPy)", "ignore:We recommend agents to be named"
)
def test_pettingzoos_own_checks():
    api_test(rl.env("swarm-leader"), num_cycles=40)
    api_test(rl.env("ambush", content=[AMBUSH], render_mode="ansi"), num_cycles=400)
    seed_test(lambda: rl.env("sam-seeley"), num_cycles=30)


def test_the_manuals_game_ends_with_a_reward_for_each_side():
    page = (Path(__file__).parents[2] / "docs" / "computer.md").read_text("utf-8")
    exec(re.search(r"```python\n(from timescoop import rl.*?)```", page, re.S)[1], found := {})
    assert sorted(found["rewards"].values()) == [-1, 1]


def test_only_the_side_that_is_due_has_candidates_and_a_masked_one_is_refused():
    game = rl.env("ambush", content=[AMBUSH])
    game.reset(seed=1)
    masks = {agent: game.observe(agent)["action_mask"] for agent in game.agents}
    assert (game.infos["heroes"]["labels"], masks["heroes"].sum(), masks["monsters"].sum()) == (
        ["Deploy as shown"],
        1,
        0,
    )
    with pytest.raises(BadInput, match="masked"):
        game.step(1)
    with pytest.raises(BadInput, match="whole number"):
        game.step(0.0)


def test_an_action_may_be_whatever_the_action_space_contains():
    game, action = rl.env("ambush", content=AMBUSH), np.array(0)
    game.reset(seed=1)
    assert game.action_space("heroes").contains(action)
    game.step(action)
    assert game.agent_selection == "monsters"


def test_a_game_that_goes_on_for_ever_is_truncated_with_no_reward(monkeypatch):
    monkeypatch.setattr(environment, "MOST_DECISIONS", 2)
    game, ends = rl.env("ambush", content=AMBUSH), {}
    game.reset(seed=1)
    for agent in game.agent_iter(10):
        _, reward, terminated, truncated, _ = game.last(observe=False)
        ends[agent] = reward, terminated, truncated
        game.step(None if truncated else 0)
    assert (ends, game.agents) == (dict.fromkeys(("heroes", "monsters"), (0, False, True)), [])


def test_a_scenario_may_be_given_as_its_file_but_a_free_battle_has_no_forces():
    assert rl.env(AMBUSH).possible_agents == ["heroes", "monsters"]
    with pytest.raises(BadInput, match="no forces of its own"):
        rl.env("free-battle")


def test_what_is_hidden_is_not_observed():
    game = rl.env("swarm-leader")
    game.reset(seed=1)
    while not (state := game.unwrapped._match.state).secret:
        game.step(0)
    before = game.last()[0]["observation"]
    state.secret = next(id for id in state.markers if id != state.secret)
    assert np.array_equal(game.last()[0]["observation"], before)


def test_a_pickled_environment_is_the_same_game_once_it_is_reset():
    game = rl.env("ambush", content=[AMBUSH])
    game.reset(seed=1)
    first = game.last()[0]["observation"]
    game.step(0)
    copy = pickle.loads(pickle.dumps(game))
    copy.reset(seed=1)
    assert np.array_equal(copy.last()[0]["observation"], first)
