"""Where a TARDIS may come down, and whose it must be."""

import pytest

from tests.skirmish.fights import HEROES_FIRST, throws
from tests.skirmish.rides import car, rider, table
from tests.skirmish.scene import at
from timescoop.engine.errors import BadInput
from timescoop.skirmish.position.moves import Do, End

BOX = car(kind="The TARDIS")


def test_the_refusal_of_a_tardis_names_the_owner_that_is_missing():
    """SK-ABILITY-tardis"""
    with pytest.raises(BadInput, match="Add The Doctor to that side"):
        table(BOX)


def test_the_landing_place_is_drawn_by_lot_and_may_be_in_the_far_corner():
    """SK-CAST-RULING-8: the base is 2" across, and the bystanders in each western corner cover 5 spots by 2."""
    scene = table(BOX, rider("doctor", "The Doctor"))
    scene.play(Do("doctor", "dematerialise"))
    scene.play(End())
    scene.play(End(), *HEROES_FIRST, ("landing", 5), ("landing place", 47 * 47 - 2 * 5 * 2))
    assert scene["car"].at == at(47, 47)
    assert throws(scene, "landing place")[0].lot
