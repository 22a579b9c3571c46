"""A new name is followed in the works that used the old, and nowhere else."""

import re

import pytest

from tests.workshop.made import GUN, ROBOT, SCENARIO, stocked
from timescoop.tables.errors import Stale
from timescoop.workshop import renaming
from timescoop.workshop.catalogue import catalogue


def texts(stock):
    return {work.text for work in stock.workshop.works()}


def type_over(stock, text, *versions):
    (work,) = (each for each in stock.workshop.works() if each.text == text)
    for version in versions:
        work = renaming.save(stock, work.id, work.revision, version)


def robot(name, text=ROBOT):
    return text.replace("Yard Robot", name)


def test_a_model_is_followed_into_a_scenario_whose_comments_and_prose_stay():
    remark = '# "Yard Robot" is too tough.\n'
    stock = stocked(GUN, ROBOT, remark + SCENARIO)
    type_over(stock, ROBOT, robot(name := 'Zoë \\"Z\\" 博士'))
    assert texts(stock) == {GUN, robot(name), remark + robot(name, SCENARIO)}
    assert all(each.in_use for each in catalogue(stock))


def test_a_weapon_is_followed_into_a_model():
    stock = stocked(GUN, ROBOT, SCENARIO)
    type_over(stock, GUN, GUN.replace("Zap Gun", "Ray"))
    assert texts(stock) == {GUN.replace("Zap Gun", "Ray"), ROBOT.replace("Zap Gun", "Ray"), SCENARIO}


def test_a_passenger_stays_aboard_the_second_vehicle_but_a_model_called_tug_3_is_another_thing():
    tug = '[[vehicles]]\nname = "Tug"\nkind = "wheeled"\ncapacity = 4\ndef = 5\nhits = 3\nspeed = 12\n'
    forces = 'forces = [{ model = "Tug", count = 2 }, { model = "Tug 3", aboard = "Tug 2" }]'
    convoy = re.sub(r"forces = .*Yard Robot.*", forces, SCENARIO)
    stock = stocked(GUN, robot("Tug 3"), tug, convoy)
    type_over(stock, tug, tug.replace("Tug", "Float"))
    assert forces.replace('"Tug"', '"Float"').replace("Tug 2", "Float 2") in "".join(texts(stock))
    assert all(each.in_use for each in catalogue(stock))


def test_a_name_may_be_blank_broken_or_built_in_on_the_way_and_real_daleks_stay_daleks():
    daleks = robot("Dalek", SCENARIO).replace('"yard"', '"yard-2"')
    stock = stocked(GUN, ROBOT, SCENARIO, daleks)
    type_over(stock, ROBOT, *map(robot, ["", '"', "Dal", "Dalek", "Dalek King"]))
    assert texts(stock) == {GUN, robot("Dalek King"), robot("Dalek King", SCENARIO), daleks}


def test_a_name_that_was_never_its_own_is_not_followed():
    stock = stocked(GUN, robot("Dalek"), robot("Dalek", SCENARIO))
    type_over(stock, robot("Dalek"), ROBOT)
    assert texts(stock) == {GUN, ROBOT, robot("Dalek", SCENARIO)}


def test_removing_the_first_of_two_models_does_not_rename_it_as_the_second():
    stock = stocked(GUN, ROBOT + robot("Spare"), SCENARIO)
    type_over(stock, ROBOT + robot("Spare"), robot("Spare"))
    assert SCENARIO in texts(stock)


def test_a_file_with_quoted_keys_follows_too():
    stock = stocked(GUN, ROBOT, SCENARIO.replace("model =", '"model" ='))
    type_over(stock, ROBOT, robot("Tin Man"))
    assert {each.title: each.used_by for each in catalogue(stock) if each.in_use}["Tin Man"] == ["The Yard"]


def test_nothing_follows_a_save_that_is_refused():
    stock = stocked(GUN, ROBOT, SCENARIO)
    with pytest.raises(Stale):
        renaming.save(stock, stock.workshop.works()[1].id, 7, robot("Tin Man"))
    assert texts(stock) == {GUN, ROBOT, SCENARIO}
