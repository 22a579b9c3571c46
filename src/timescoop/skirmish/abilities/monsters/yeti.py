"""The Yeti, their Control Spheres and their web."""

from collections.abc import Iterator
from functools import partial
from itertools import count

from timescoop.engine.requests import Rule
from timescoop.skirmish.abilities.common import switch_off, told
from timescoop.skirmish.abilities.monsters.grabs import Grabbable
from timescoop.skirmish.board.measure import Point, within
from timescoop.skirmish.plugins.offers import Deed, Gain, Lure, Score
from timescoop.skirmish.plugins.plugin import Ability, Effect, TableRule
from timescoop.skirmish.plugins.registry import innate, plugin, table_rule
from timescoop.skirmish.position.frames import Activation, Moment
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.scenery import Patch, disc
from timescoop.skirmish.position.state import State
from timescoop.skirmish.position.things import Item
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import items, morale, wounds
from timescoop.skirmish.rules.attack import Clash
from timescoop.skirmish.rules.nearness import adjacent

# Any item with this token is a Control Sphere.
SPHERE = "control-sphere"
EMPTY = "no-sphere"
WEB, WEB_STRENGTH = "web", 5
# An enemy that must test for fear fails about 2 times in 5, which costs it a move or worse.
FRIGHT_VP = 0.1


def _spheres(state: State, model: Model) -> list[Item]:
    return [item for item in state.held_by(model.id) if item.token == SPHERE] if state.items else []


@plugin
class ControlSphere(Grabbable):
    """It is pulled out as a power pack is, without the +1 (SK-CAST-RULING-20)."""

    name, rule = "Control Sphere", "SK-OWN-yeti-sphere"
    part = "Control Sphere"

    def has_part(self, me: Model) -> bool:
        return not me.note(EMPTY)

    def idles(self, state: State, me: Model) -> str | None:
        return None if self.has_part(me) else f"{me.name} has no Control Sphere."

    def is_helpless(self, me: Model) -> bool:
        return not self.has_part(me)

    def lose_part(self, state: State, me: Model, thief: Model) -> Rule[None]:
        state.note(me.id, EMPTY, 1)
        yield from switch_off(state, me.id, self.rule, "stops dead without its Control Sphere")
        id = next(id for number in count(1) if (id := f"{SPHERE}-{number}") not in state.items)
        sphere = Item(id, self.part, "artifact", me.at, invention_bonus=1, token=SPHERE, level=me.level)
        yield from items.take(state, thief, sphere)

    def remarks(self, state: State, me: Model) -> Iterator[str]:
        if not self.has_part(me):
            yield "No Control Sphere"


@innate
class CarriesSpheres(Ability):
    """A friend may fit any sphere into an empty Yeti, for 1 action (ours: the book does not say how)."""

    name, rule = "Carries Control Spheres", ControlSphere.rule

    def deeds(self, state: State, me: Model, activation: Activation) -> Iterator[Deed]:
        for yeti in self._empty(state, me):
            if adjacent(me, yeti):
                fit = partial(self._fit, id=yeti.id, sphere=_spheres(state, me)[0].id)
                label, gain = f"Fit a Control Sphere into {yeti.name}", Gain(about=yeti.id, share=1)
                yield Deed(f"fit-sphere:{yeti.id}", label, self.rule, 1, fit, gain=gain, target=yeti.id)

    def lures(self, state: State, me: Model) -> Iterator[Lure]:
        for yeti in self._empty(state, me):
            yield Lure.to(me, yeti, Gain(about=yeti.id, share=1))

    def _empty(self, state: State, me: Model) -> list[Model]:
        return [each for each in state.force(me.side) if each.note(EMPTY)] if _spheres(state, me) else []

    def _fit(self, state: State, id: str, sphere: str) -> Rule[None]:
        del state.items[sphere]
        state.edit(id, uncontrolled=False)
        yield told(self.rule, state.note(id, EMPTY, None), "has a Control Sphere again, and stirs")


@plugin
class Roar(Ability):
    name, rule = "Roar", "SK-OWN-yeti-roar"
    paves_the_way = True

    def frightens(self, state: State, me: Model) -> bool:
        return any(self.rule in each.marks for each in state.models.values())

    def deeds(self, state: State, me: Model, activation: Activation) -> Iterator[Deed]:
        refusal = "The Yeti already cause fear this turn." if self.frightens(state, me) else None
        roar, gain = partial(self._roar, id=me.id), Gain(FRIGHT_VP * self._listeners(state, me, activation))
        yield Deed("roar", "Roar: all Yeti cause fear this turn", self.rule, 2, roar, refusal, gain=gain)

    def _listeners(self, state: State, me: Model, activation: Activation) -> int:
        """The enemies that a Yeti which has yet to act could come near, or that are near one and have yet to move."""
        left, pack = act.left_after(state, activation), [each for each in state.force(me.side) if each.free]
        pack = [each for each in pack if each.card.has(self.name)]
        coming = [each for each in pack if each.id != me.id and act.ready(state, each, left)]
        return sum(
            any(within(yeti, enemy, morale.CLOSE + yeti.card.move) for yeti in coming)
            or (act.has_yet_to_act(state, enemy.side) and any(within(yeti, enemy, morale.CLOSE) for yeti in pack))
            for enemy in state.enemies(me.side)
            if morale.must_test(state, enemy, "fear") and morale.CONFRONTED not in enemy.marks
        )

    def _roar(self, state: State, id: str) -> Rule[None]:
        yield told(self.rule, state.mark(id, self.rule), "roars, and all Yeti cause fear for the rest of the turn")


@plugin
class WebFungus(Ability):
    """Marks those whom the web spares (SK-CAST-RULING-20)."""

    name, rule = "Web Fungus", "SK-OWN-yeti-web"


@plugin
class LeavesWeb(Effect):
    name, rule = "Leaves Web", WebFungus.rule

    def after_blast(self, clash: Clash, centre: Point) -> Rule[None]:
        state, outline = clash.state, disc(centre, clash.weapon.blast_radius)
        if not clash.aloft and all(each.points != outline for each in state.scenery.patches):
            web = Patch(state.scenery.new_id(WEB), "Web", WEB, outline, spares=WebFungus.name, level=clash.level)
            state.scenery = state.scenery.laying(web)
            yield told(self.rule, clash.attacker, "leaves a patch of web")


@table_rule
class WebsAndSpheres(TableRule):
    watches = ("crossed", "moved")

    def react(self, state: State, moment: Moment) -> Rule[None]:
        """One hit for each Move, however many webs it goes through."""
        model, patch = state.models[moment.model], state.scenery.patch(moment.other)
        webbed = WebFungus.rule in model.marks
        if moment.when == "moved" and webbed:
            state.unmark(model.id, WebFungus.rule)
        elif patch and patch.kind == WEB and not (patch.blocks or webbed or model.card.has(WebFungus.name)):
            state.mark(model.id, WebFungus.rule)
            text = f"{model.name} pushes through the web."
            yield from wounds.hurt(state, model.id, 1, WEB_STRENGTH, WebFungus.rule, text)

    def scores(self, state: State, side: str) -> Iterator[Score]:
        holders = (each for each in state.models.values() if each.side == side and _spheres(state, each))
        if state.items and state.faction(side) == "hero" and any(holders):
            yield Score(ControlSphere.rule, "Holding a Control Sphere", 1)
