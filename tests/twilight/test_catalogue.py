"""Each task of the book, for someone who has 12 in its skill and nothing else."""

from fractions import Fraction

import pytest

from timescoop import twilight
from timescoop.engine.game import load
from timescoop.twilight import Refusal

VERY_EASY, EASY, AVERAGE, DIFFICULT, THIRD, QUARTER = 36, 24, 12, 6, 4, 3

# A rule's id, and the id of its task in lower case. A third part gives that id where it differs, and its conditions.
TASKS = {
    "Aircraft Mechanic": [
        ("TW-AIRMECH-tasks", EASY, "airmech-assess"), ("TW-AIRMECH-tasks", AVERAGE, "airmech-conceal"),
    ],
    "Biology": [("TW-BIO-antibiotics", DIFFICULT), ("TW-BIO-assess-animal", AVERAGE), ("TW-BIO-disease", AVERAGE)],
    "Chemistry": [
        ("TW-CHEM-gunpowder", EASY), ("TW-CHEM-dynamite", AVERAGE), ("TW-CHEM-smokeless", AVERAGE),
        ("TW-CHEM-primer", AVERAGE), ("TW-CHEM-plastic", DIFFICULT), ("TW-CHEM-blood", AVERAGE),
        ("TW-CHEM-blister", DIFFICULT), ("TW-CHEM-irritant", AVERAGE), ("TW-CHEM-smoke", EASY),
        ("TW-CHEM-phosphorus", DIFFICULT),
    ],
    "Civil Engineer": [
        ("TW-CIVIL-bridge", AVERAGE), ("TW-CIVIL-shed", EASY), ("TW-CIVIL-reinforce-light", AVERAGE),
        ("TW-CIVIL-reinforce-heavy", AVERAGE), ("TW-CIVIL-assess", AVERAGE),
    ],
    "Combat Engineer": [
        ("TW-COMBENG-charge", EASY), ("TW-COMBENG-detonator", DIFFICULT), ("TW-COMBENG-antipersonnel", EASY),
        ("TW-COMBENG-antivehicle", AVERAGE), ("TW-COMBENG-camouflage", EASY),
    ],
    "Combat Engineer, Electronics": [
        ("TW-RADIO-proper", AVERAGE), ("TW-RADIO-improvised", DIFFICULT, "radio-proper/Makeshift gear"),
        ("TW-RADIO-convert", AVERAGE), ("TW-RADIO-convert-no-kit", DIFFICULT, "radio-convert/No electronics kit"),
    ],
    "Disguise": [("TW-DISGUISE-cursory", AVERAGE)],
    "Electronics": [("TW-ELEC-receiver", AVERAGE), ("TW-ELEC-transmitter", DIFFICULT)],
    "Fishing": [
        ("TW-FISH-equipped", AVERAGE), ("TW-FISH-tackle", AVERAGE),
        ("TW-FISH-unequipped", DIFFICULT, "fish-equipped/No proper tackle"),
    ],
    "Forgery": [
        ("TW-FORGE-signature", EASY), ("TW-FORGE-alter", AVERAGE), ("TW-FORGE-create", DIFFICULT),
        ("TW-FORGE-cursory", VERY_EASY, "forge-signature/Only a glance is expected"),
        ("TW-FORGE-cursory", EASY, "forge-alter/Only a glance is expected"),
        ("TW-FORGE-cursory", AVERAGE, "forge-create/Only a glance is expected"),
    ],
    "Geology": [("TW-GEO-coal-iron", AVERAGE), ("TW-GEO-other", DIFFICULT)],
    "Gunsmith": [
        ("TW-GUN-telescopic", AVERAGE), ("TW-GUN-starlight", EASY), ("TW-GUN-zip", AVERAGE),
        ("TW-GUN-crossbow", AVERAGE), ("TW-GUN-bolts", AVERAGE), ("TW-GUN-reload", AVERAGE),
    ],
    "Horsemanship": [("TW-HORSE-break", DIFFICULT), ("TW-HORSE-assess", AVERAGE), ("TW-HORSE-conceal", DIFFICULT)],
    "Hunting Bow": [("TW-BOW-arrows", AVERAGE), ("TW-BOW-bow", DIFFICULT)],
    "Interrogation": [
        ("TW-INTERROG-frightened", EASY), ("TW-INTERROG-tired", AVERAGE), ("TW-INTERROG-guarded", DIFFICULT),
        ("TW-INTERROG-unit", EASY), ("TW-INTERROG-hints", AVERAGE), ("TW-INTERROG-secrets", DIFFICULT),
        ("TW-RULING-18", DIFFICULT, "interrog-unit/Minds security"),
        ("TW-RULING-18", AVERAGE, "interrog-unit/Tired, dim or bragging"),
        ("TW-RULING-18", DIFFICULT, "interrog-secrets/Tired, dim or bragging"),
    ],
    "Leadership": [("TW-LEAD-inspire", AVERAGE), ("TW-LEAD-recruit", DIFFICULT)],
    "Lockpick": [
        ("TW-LOCK-simple", EASY), ("TW-LOCK-hot-wire", EASY), ("TW-LOCK-cell", AVERAGE), ("TW-LOCK-safe", DIFFICULT),
        ("TW-LOCK-improvise", AVERAGE), ("TW-LOCK-vault", DIFFICULT),
        ("TW-LOCK-vault", None, "lock-vault/No lockpicks"),
        ("TW-LOCK-no-picks", AVERAGE, "lock-simple/No lockpicks"),
        ("TW-LOCK-no-picks", AVERAGE, "lock-hot-wire/No lockpicks"),
        ("TW-LOCK-no-picks", DIFFICULT, "lock-cell/No lockpicks"),
        ("TW-LOCK-no-picks", THIRD, "lock-safe/No lockpicks"),
    ],
    "Mechanic": [("TW-MECH-assess", EASY), ("TW-MECH-conceal", AVERAGE)],
    "Medical": [("TW-MED-animal", AVERAGE, "Easy: Medical/A sick animal")],
    "Unarmed": [("TW-MELEE-knockout", EASY), ("TW-MELEE-disarm", AVERAGE)],
    "Metallurgy": [
        ("TW-METAL-smelt", EASY), ("TW-METAL-alloy", AVERAGE), ("TW-METAL-cast", AVERAGE), ("TW-METAL-build", AVERAGE),
        ("TW-METAL-no-smelter", None, "metal-smelt/No smelter"), ("TW-METAL-no-forge", THIRD, "metal-alloy/No forge"),
        ("TW-METAL-no-forge", THIRD, "metal-cast/No forge"),
    ],
    "Meteorology": [("TW-WEATHER-today", EASY), ("TW-WEATHER-tomorrow", AVERAGE), ("TW-WEATHER-two-days", DIFFICULT)],
    "Mining": [
        ("TW-MINE-surface", EASY), ("TW-MINE-shaft", AVERAGE), ("TW-MINE-tunnel-rock", AVERAGE),
        ("TW-MINE-tunnel-soil", DIFFICULT),
    ],
    "Motorcycle": [
        ("TW-BIKE-jump", DIFFICULT), ("TW-BIKE-assess", AVERAGE), ("TW-BIKE-soft", AVERAGE),
        ("TW-RULING-22", THIRD, "bike-jump/Heavy rain"),
    ],
    "Mountaineering": [
        ("TW-CLIMB-holds", AVERAGE), ("TW-CLIMB-smooth", DIFFICULT), ("TW-CLIMB-rappel", EASY),
        ("TW-CLIMB-equipment", EASY, "climb-holds/Climbing gear"),
        ("TW-CLIMB-rope", AVERAGE, "climb-smooth/A rope from above"),
        ("TW-CLIMB-rope", AVERAGE, "climb-smooth/A rope from above/Climbing gear"),
    ],
    "Observation": [("TW-SPOT-trap", AVERAGE)],
    "Parachute": [
        ("TW-PARA-land", EASY), ("TW-PARA-land-hazard", AVERAGE, "para-land/Woods, city, swamp or water"),
        ("TW-PARA-spot", DIFFICULT), ("TW-PARA-spot-glider", AVERAGE, "para-spot/By paraglider"), ("TW-PARA-rig", EASY),
        ("TW-PARA-hang-glide", AVERAGE), ("TW-PARA-repair", EASY), ("TW-PARA-make", DIFFICULT),
    ],
    "Fixed Wing": [("TW-PILOT-field", AVERAGE), ("TW-PILOT-field-multi", DIFFICULT, "pilot-field/Several engines")],
    "Helicopter": [("TW-PILOT-hover", AVERAGE), ("TW-PILOT-hover-wind", DIFFICULT, "pilot-hover/A brisk wind")],
    "Scuba, Swimming": [
        ("TW-SCUBA-mishap", 2 * EASY), ("TW-SCUBA-navigate", EASY),
        ("TW-SCUBA-unseen-aqualung", AVERAGE, "scuba-unseen"),
        ("TW-SCUBA-unseen-rebreather", EASY, "scuba-unseen/With a rebreather"),
    ],
    "Rifle": [("TW-ARMS-clear", EASY)],
    "Small Boat": [
        ("TW-BOAT-combat", EASY, "boat-routine/In combat"), ("TW-BOAT-rough", AVERAGE, "boat-routine/Overloaded"),
        ("TW-BOAT-rough", AVERAGE, "boat-routine/Bad weather/Rapids"),
        ("TW-RULING-21", AVERAGE, "boat-routine/In combat/Rapids"),
        ("TW-BOAT-sail", AVERAGE, "boat-routine/In combat/Under sail"),
        ("TW-BOAT-sail", DIFFICULT, "boat-routine/Rapids/Under sail"), ("TW-BOAT-navigate", AVERAGE),
        ("TW-BOAT-navigate-poor", DIFFICULT, "boat-navigate/Night"),
        ("TW-BOAT-navigate-poor", DIFFICULT, "boat-navigate/Night/Bad weather"),
    ],
    "Snow Skiing": [
        ("TW-SKI-normal", EASY), ("TW-SKI-hard", DIFFICULT, "ski-normal/Laden"),
        ("TW-SKI-hard", DIFFICULT, "ski-normal/Night/Bad weather/A steep slope"),
    ],
    "Stealth": [
        ("TW-STEALTH-sentry-day", DIFFICULT, "stealth-sentry"), ("TW-STEALTH-animal", DIFFICULT),
        ("TW-STEALTH-sentry-night", AVERAGE, "stealth-sentry/Night"), ("TW-STEALTH-trail", AVERAGE),
    ],
    "Swimming, Constitution": [
        ("TW-SWIM-float-clothed", AVERAGE, "swim-float"), ("TW-SWIM-float-unclothed", EASY, "swim-float/Undressed"),
        ("TW-SWIM-loaded", None, "swim-float/More than light gear"), ("TW-SWIM-tow", AVERAGE),
        ("TW-SWIM-dive-shallow", AVERAGE, "swim-dive"), ("TW-SWIM-dive-deep", DIFFICULT, "swim-dive/Deeper than 5 m"),
        ("TW-RULING-23", None, "swim-dive/Deeper than 10 m"),
    ],
    "Thrown Weapon": [("TW-THROW-pin", DIFFICULT)],
    "Tracked Vehicle": [
        ("TW-TRACKED-rocky", AVERAGE), ("TW-TRACKED-soft", AVERAGE),
        ("TW-RULING-22", DIFFICULT, "tracked-soft/Heavy rain"),
    ],
    "Tracking": [
        ("TW-TRACK-soft", EASY), ("TW-TRACK-rock", DIFFICULT), ("TW-TRACK-carcass", AVERAGE),
        ("TW-TRACK-age", DIFFICULT),
        ("TW-TRACK-count", DIFFICULT), ("TW-TRACK-night", DIFFICULT, "track-soft/Night"),
        ("TW-TRACK-night", QUARTER, "track-rock/Night"), ("TW-TRACK-night", THIRD, "Average: Tracking/Night"),
        ("TW-STEALTH-trail-effect", AVERAGE, "track-soft/A hidden trail"),
        ("TW-RULING-4", THIRD, "track-soft/A hidden trail/Night"),
    ],
    "Warhead": [("TW-WARHEAD-own", EASY), ("TW-WARHEAD-foreign", AVERAGE), ("TW-WARHEAD-repair", DIFFICULT)],
    "Wheeled Vehicle": [
        ("TW-WHEELED-soft", AVERAGE), ("TW-WHEELED-rocky", AVERAGE),
        ("TW-WHEELED-rain", DIFFICULT, "wheeled-rocky/Heavy rain"),
    ],
}  # fmt: skip


@pytest.mark.parametrize("skills", TASKS)
def test_each_task_has_the_books_difficulty_and_skill(skills):
    for rule, target, *asked in TASKS[skills]:
        task, *conditions = asked[0].split("/") if asked else [rule.removeprefix("TW-")]
        odds = twilight.odds(task, dict.fromkeys(skills.split(", "), 12), conditions=conditions)
        assert (odds.target, odds.success) == (target, Fraction(min(target or 0, 10), 10)), (rule, asked)
        assert rule in load("twilight").rules()


def test_an_aircraft_is_no_job_for_a_mechanic_and_a_radio_charge_takes_both_skills():
    assert twilight.odds("airmech-assess", {"Mechanic": 9}).target == 0
    assert twilight.odds("radio-proper", {"Combat Engineer": 9, "Electronics": 2}).target == 2


def test_only_the_tasks_that_name_a_catastrophe_are_checked_for_one():
    """TW-CHEM-catastrophe, TW-RULING-8. Mending a vehicle is the book's own example of one."""
    levels = {"CON": 5}
    polish = {"language": "Polish"}
    terms = {"fire": {"weapon": "Rifle"}, "lang-talk": polish, "lang-identify": polish, "disguise-accent": polish}
    found = {
        each.id
        for each in twilight.tasks()
        if twilight.odds(each.id, levels, difficulty="Average", **terms.get(each.id, {})).catastrophic
    }
    named = {
        rule[3:].lower() for skill in ("Chemistry", "Civil Engineer", "Mining", "Warhead") for rule, _ in TASKS[skill]
    }
    assert found == {*named, "radio-proper", "fire", "mech-repair"}


@pytest.mark.parametrize(
    ("rule", "task", "dice", "words"),
    [
        ("TW-CHEM-catastrophe", "chem-blister", (9, 9), "dire results"),
        ("TW-CIVIL-failure", "civil-shed", (3,), "late, and takes extra materials"),
        ("TW-CIVIL-catastrophe", "civil-bridge", (9, 9), "urgent repairs"),
        ("TW-RADIO-failure", "radio-proper", (3,), "will not fire"),
        ("TW-RADIO-catastrophe", "radio-proper", (9, 9), "fires early"),
        ("TW-HORSE-break-failure", "horse-break", (9,), "slightly hurt"),
        ("TW-MINE-failure", "mine-shaft", (3,), "slight injuries"),
        ("TW-MINE-catastrophe-shaft", "mine-shaft", (9, 9), "cave-in"),
        ("TW-RULING-24", "mine-tunnel-soil", (9, 9), "cave-in"),
        ("TW-MINE-catastrophe-surface", "mine-surface", (9, 9), "seriously wounded"),
        ("TW-WARHEAD-catastrophe", "warhead-repair", (9, 9), "goes off"),
        ("TW-TRACKED-rocky", "tracked-rocky", (9,), "throws a track"),
        ("TW-WHEELED-soft", "wheeled-soft", (9,), "bogs down"),
    ],
)
def test_a_failure_has_its_one_consequence(rule, task, dice, words):
    (told,) = twilight.roll(task, {}, dice=dice).consequences
    assert words in told


@pytest.mark.parametrize(
    ("rule", "task", "needs"),
    [
        ("TW-RADIO-needs", "radio-proper", ("a charge", "an electrical cap", "a receiver", "a transmitter")),
        ("TW-CHEM-uses", "gun-reload", ("brass", "smokeless powder", "primer")),
        ("TW-CIVIL-labour", "civil-reinforce-heavy", ("extra workers",)),
        ("TW-MINE-labour", "mine-tunnel-rock", ("extra workers",)),
        ("TW-ELEC-transmitter", "elec-transmitter", ("spare parts",)),
        ("TW-FORGE-signature", "forge-signature", ("a sample",)),
    ],
)
def test_a_task_cannot_be_done_without_each_of_its_needs(rule, task, needs):
    assert next(each for each in twilight.tasks() if each.id == task).needs == needs
    for need in needs:
        odds = twilight.odds(task, {}, lacking=[need])
        assert (odds.target, odds.success, odds.catastrophic, odds.workings) == (None, 0, 0, f"It needs {need}.")


@pytest.mark.parametrize(
    ("task", "skill"), [("scrounge-find", "Scrounging"), ("chem-other", "Chemistry"), ("med-treat", "Medical")]
)
def test_some_difficulties_are_the_referees_to_give(task, skill):
    """TW-SCROUNGE-find, TW-CHEM-other"""
    assert twilight.odds(task, {skill: 7}, difficulty="Difficult").target == 3
    with pytest.raises(Refusal, match="for the referee to say"):
        twilight.odds(task, {skill: 7})


def test_a_boat_in_good_conditions_takes_some_skill_and_no_roll():
    """TW-BOAT-routine"""
    for conditions in ([], ["Under sail"]):
        found = [twilight.odds("boat-routine", {"Small Boat": level}, conditions=conditions) for level in (0, 1)]
        assert [(each.target, each.success) for each in found] == [(None, 0), (None, 1)]


def test_the_referee_may_move_any_difficulty_but_nothing_shifts_a_vault():
    """TW-CAT-guide, TW-RULING-19"""
    picker = {"Lockpick": 6}
    assert twilight.odds("lock-safe", picker, difficulty="Easy", conditions=["no lockpicks"]).target == 6
    with pytest.raises(Refusal, match="no use for a shift"):
        twilight.odds("lock-vault", picker, shift=-1)
    assert twilight.odds("lock-vault", picker, conditions=["no lockpicks"], difficulty="Automatic").success == 1


@pytest.mark.parametrize(
    ("task", "condition"),
    [
        ("metal-build", "No forge"),
        ("bike-assess", "Heavy rain"),
        ("climb-rappel", "Climbing gear"),
        ("lock-improvise", "No lockpicks"),
    ],
)
def test_a_condition_is_refused_where_it_has_no_bearing(task, condition):
    """TW-RULING-20"""
    with pytest.raises(Refusal, match="no condition of this task"):
        twilight.odds(task, {}, conditions=[condition])


@pytest.mark.parametrize(
    ("words", "first"),
    [
        ("lock", "lock-simple"),
        ("FIRE", "fire"),
        ("swim", "swim-float"),
        ("handcuffs", "lock-cell"),
        ("sneak sentry", "stealth-sentry"),
    ],
)
def test_a_search_puts_the_likeliest_first(words, first):
    assert twilight.tasks(words)[0].id == first


POLE = {"Polish": 9, "Russian": 4, "Disguise": 7}


@pytest.mark.parametrize(
    ("rule", "task", "terms", "target"),
    [
        ("TW-LANG-shared", "lang-talk", {"language": "Polish", "against": 5}, 5),
        ("TW-LANG-shared", "lang-talk", {"language": "Russian"}, 4),
        ("TW-LANG-group", "lang-talk", {"language": "Czech"}, 4),
        ("TW-LANG-group", "lang-talk", {"language": "Czech", "against": 6}, 3),
        ("TW-LANG-simple", "lang-talk", {"language": "Czech", "conditions": "A very simple idea"}, 9),
        ("TW-LANG-simple", "lang-talk", {"language": "Russian", "conditions": "A very simple idea"}, 8),
        ("TW-RULING-17", "lang-talk", {"language": "Bulgarian"}, None),
        ("TW-RULING-17", "lang-talk", {"against": "Anke Brandt"}, 1),
        ("TW-RULING-17", "lang-talk", {"against": "Sanna Koski"}, 2),
        ("TW-LANG-group", "lang-talk", {"language": "Polish", "against": "Anke Brandt"}, 1),
        ("TW-RULING-17", "lang-talk", {"language": "Polish", "against": "Sanna Koski"}, None),
        ("TW-LANG-identify-known", "lang-identify", {"language": "Russian"}, 8),
        ("TW-LANG-identify-group", "lang-identify", {"language": "Slovak"}, 9),
        ("TW-LANG-identify-family", "lang-identify", {"language": "Slovene"}, 4),
        ("TW-RULING-17", "lang-identify", {"language": "Hungarian"}, None),
        ("TW-DISGUISE-native", "disguise-accent", {"language": "Polish"}, 3),
        ("TW-DISGUISE-native", "disguise-accent", {"language": "Polish", "against": "Tomasz Wrona"}, 3),
        ("TW-DISGUISE-non-native", "disguise-accent", {"language": "Polish", "against": 2}, 5),
        ("TW-DISGUISE-non-native", "disguise-accent", {"language": "Russian", "against": "Sanna Koski"}, 2),
        ("TW-RULING-16", "disguise-accent", {"language": "Russian", "against": "Tomasz Wrona"}, None),
        ("TW-DISGUISE-non-speaker", "disguise-accent", {"language": "Russian", "against": 0}, 14),
        ("TW-DISGUISE-non-speaker", "disguise-accent", {"language": "Polish", "against": "Dell Okafor"}, 18),
    ],
)
def test_languages_and_disguise_are_worked_out(rule, task, terms, target):
    """Anke has Czech 3, Sanna has Russian 2, and Tomasz, a Pole, has Russian 6."""
    assert twilight.odds(task, POLE, **terms).target == target


@pytest.mark.parametrize(
    ("terms", "full", "half", "floating"),
    [
        (
            {"conditions": "Undressed"},
            "504 m in 7 minutes, at 6 m",
            "1,260 m in 35 minutes, at 3 m",
            "as long as is wanted",
        ),
        ({}, "108 m in 3 minutes, at 3 m", "306 m in 17 minutes, at 1.5 m", "35 minutes"),
        ({"house_rules": "long-rounds"}, "18 m in 3 minutes, at 3 m", "51 m in 17 minutes, at 1.5 m", "35 minutes"),
    ],
)
def test_a_swimmers_reach_is_worked_out(terms, full, half, floating):
    """TW-SWIM-endurance, TW-SWIM-speed, TW-SWIM-cost, TW-SWIM-clothed, TW-SWIM-float-cost"""
    told = twilight.odds("swim-float", {"Swimming": 6, "CON": 7}, **terms).workings
    assert told.endswith(f"Endurance 35. Full speed: {full} a round. Half speed: {half} a round. Floating: {floating}.")


@pytest.mark.parametrize(
    "attempt", [{"who": 4}, {"who": None}, {"dice": 9}, {"dice": [1.5]}, {"colour": "red"}, {"against": 2.5}]
)
def test_a_programs_slip_is_a_refusal(attempt):
    with pytest.raises(Refusal):
        twilight.roll("Average: Mechanic", **{"who": {}, **attempt})
