"""The President of the Time Lords."""

from collections.abc import Iterator

from timescoop.engine.requests import Pick, Rule, choose
from timescoop.engine.rerolls import Reroll
from timescoop.skirmish.abilities.common import OnArrival, told
from timescoop.skirmish.board.measure import INCH
from timescoop.skirmish.plugins.plugin import Ability, Occasion
from timescoop.skirmish.plugins.registry import plugin
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.position.things import Item
from timescoop.skirmish.rules.nearness import near

REGALIA = ("Sash", "Rod", "Coronet", "Crown", "Key", "Great Key", "Harp", "Ring")


def is_loyal(model: Model) -> bool:
    return model.card.tagged("Gallifreyan") and not model.card.tagged("renegade")


@plugin
class LeadsGallifreyans(Ability):
    name, rule = "Leads Gallifreyans", "SK-OWN-president-leader"

    def may_lead(self, me: Model, follower: Model, chosen: tuple[Model, ...]) -> bool:
        return is_loyal(follower)


@plugin
class President(Ability):
    """The re-roll is the tested model's own, so that each has one a turn."""

    name, rule = "President", "SK-OWN-president-morale"

    def lends_rerolls(self, state: State, me: Model, occasion: Occasion) -> Iterator[Reroll]:
        model = occasion.models[0]
        due = occasion.purpose == "Morale" and self.rule not in model.marks
        if due and me.free and model.side == me.side and is_loyal(model) and near(me, model, 12 * INCH):
            yield Reroll(model.side, model.id, "the President's example", self.rule, whole=True, free=True)


@plugin
class Artifacts(OnArrival):
    """He brings one, with no powers beyond those of any artifact (SK-CAST-RULING-9)."""

    name, rule = "Artifacts of Rassilon", "SK-OWN-president-artifacts"

    def arrive(self, state: State, me: Model) -> Rule[None]:
        picks = [Pick(f"The {each} of Rassilon", f"{each} of Rassilon") for each in REGALIA]
        name = yield from choose(me.side, "minor", self.rule, f"Which artifact does {me.name} bring?", picks)
        id = f"{me.id}-artifact"
        state.items[id] = Item(id, name, "artifact", me.at, me.id, vp=2, invention_bonus=2)
        yield told(self.rule, me, f"brings the {name}")
