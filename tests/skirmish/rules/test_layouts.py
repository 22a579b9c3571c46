"""The ready-made layouts that a side may deploy in."""

from tests.skirmish.rules.test_deployment import Swarm
from tests.skirmish.scene import at
from timescoop.skirmish.position.moves import Arrange, Deploy, Ready


def spots(*moves):
    return {each.id: each.at for each in Swarm(*moves).state.force("heroes")}


def test_a_side_starts_in_its_first_layout_and_may_choose_another_before_or_as_it_says_that_it_is_ready():
    """SK-SCEN-swarm-setup"""
    assert spots() == spots(Arrange(0)) != spots(Arrange(1))
    assert spots(Ready(layout=1)) == spots(Arrange(1), Ready()) == spots(Arrange(1))


def test_a_model_shifted_by_hand_stays_there_unless_a_layout_is_chosen_afterwards():
    """SK-SCEN-swarm-setup"""
    shift = Deploy("soldier-1", at(20, 27))
    assert spots(shift, Ready())["soldier-1"] == at(20, 27) != spots()["soldier-1"]
    assert spots(shift, Arrange(0)) == spots()
