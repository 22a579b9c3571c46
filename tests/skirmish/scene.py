"""Set a position up in a few lines, and play moves in it with scripted dice. Lengths here are inches."""

from dataclasses import replace

import pytest

from timescoop.engine.dice import ScriptedDice
from timescoop.engine.errors import IllegalMove
from timescoop.engine.match import Match
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.game import SKIRMISH
from timescoop.skirmish.position.battle import Battle
from timescoop.skirmish.position.frames import Step
from timescoop.skirmish.position.model import Berth
from timescoop.skirmish.position.state import opening_state
from timescoop.skirmish.schema.cast import ProfileSpec
from timescoop.skirmish.schema.scenario import ScenarioSpec

EAST, NORTH, WEST, SOUTH = 0, 90, 180, 270


def at(x, y):
    return round(x * 100), round(y * 100)


def profile(name, faction, **changes):
    """An invented profile: an unarmed human, but for the changes."""
    stats = {"move": 6, "def": 3, "hits": 1, "str": 3, "agi": 3, "int": 7, "morale": 7}
    return ProfileSpec.model_validate({"name": name, "faction": faction, **stats, **changes})


def model(id, kind, x, y, facing=EAST, weapons=(), side=None, options=(), changes=None, tags=(), **state):
    """`kind` is a built-in model's or vehicle's name, or a `profile`. `state` sets fields of the Model.

    It joins `side`, or else the side of its faction: the heroes, if it could serve either. `aboard` may be an id.
    """
    spec = library().model(kind)[1] if isinstance(kind, str) else kind
    force = {"model": spec.name, "name": id, "weapons": weapons, "options": options, "changes": changes, "tags": tags}
    side = side or ("monsters" if spec.faction == "monster" else "heroes")
    status = "vehicle" if spec.vehicle else "playing"
    return id, spec, force, {"status": status, "at": at(x, y), "facing": facing, "side": side, **state}


class Scene:
    """Turn 1, as the Action phase of `acting` opens. The other sides' phases and the End phase follow.

    `scenario` adds keys to the scenario, such as `zones`. `prepare` may change the state before anything runs.
    """

    def __init__(
        self,
        *models,
        acting="heroes",
        map=None,
        search=None,
        house_rules=(),
        flags=(),
        scenario=None,
        prepare=None,
        dice=(),
    ):
        # One in thrall is listed with its owner.
        listed = [(getattr(fields.get("thrall"), "owner", fields["side"]), force) for _, _, force, fields in models]
        sides = [
            {
                "id": side,
                "name": side.title(),
                "faction": {"heroes": "hero", "monsters": "monster"}.get(side),
                "zone": {"name": "anywhere", "from_edge": 48},
                "forces": [force for owner, force in listed if owner == side],
            }
            for side in dict.fromkeys(("heroes", "monsters", *(owner for owner, _ in listed)))
        ]
        written = {"id": "test", "name": "Test", "map": map or {}, "search": search, "flags": flags, **(scenario or {})}
        written |= {"end_rule": "SK-SCEN-swarm-end"} if search else {}
        written["sides"] = [side for side in sides if side["forces"]]
        profiles = [spec for _, spec, _, _ in models]
        assert len(set(profiles)) == len({each.name for each in profiles}), "Two unlike profiles share a name."
        setup = library().setup(ScenarioSpec.model_validate(written), house_rules, models=profiles)
        state = opening_state(Battle(setup))
        for id, _, _, fields in models:
            state.put(replace(state.models[id], **fields))
        for rider in list(state.models.values()):
            if isinstance(rider.aboard, str):
                vehicle = state.models[rider.aboard]
                state.edit(rider.id, at=vehicle.at, aboard=Berth(vehicle.id, vehicle.radius))
        state.turn, state.order = 1, (acting, *state.rivals(acting))
        state.push(*(Step("open", side) for side in state.order), Step("end"))
        if prepare:
            prepare(state)
        self.asked = []
        self.match = Match(SKIRMISH, state, ScriptedDice(*dice), lambda view, question: 0)
        self.events = self.match.settle()

    @property
    def state(self):
        return self.match.state

    def __getitem__(self, id):
        return self.state.models[id]

    def play(self, move, *dice, side=None, picks=()):
        """Play a move, with exactly these throws, and return its events.

        Each of `picks` is part of a label, and is used by the first question that offers it; every other question
        takes its default. The questions met are in `asked`.
        """
        wanted, self.asked = list(picks), []

        def answer(view, question):
            self.asked.append(question)
            labels = [pick.label for pick in question.choice.picks]
            index = next((index for index, label in enumerate(labels) if wanted and wanted[0] in label), None)
            if index is None:
                return 0
            wanted.pop(0)
            return index

        self.match.dice, self.match.answer_for = ScriptedDice(*dice), answer
        self.events = self.match.play(side or self.match.due()[0], move)
        self.match.dice.check_used_up()
        assert not wanted, f"never offered: {wanted}"
        return self.events

    def refuses(self, move, rule, side=None):
        """Assert that a move is refused under a rule and changes nothing, and return the message."""
        before = self.match.save()
        with pytest.raises(IllegalMove) as refused:
            self.play(move, side=side)
        assert refused.value.rule == rule, str(refused.value)
        assert self.match.save() == before
        return str(refused.value)

    def rules(self):
        """The rule ids of the last move's events."""
        return [event.rule for event in self.events]
