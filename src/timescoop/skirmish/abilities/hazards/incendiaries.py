"""Weapons that start fires. They are ours: the book leaves that to scenarios (SK-RULING-39)."""

from collections.abc import Iterator
from functools import partial

from timescoop.engine.errors import IllegalMove
from timescoop.engine.events import Event
from timescoop.engine.requests import Rule
from timescoop.skirmish.abilities.hazards import fire
from timescoop.skirmish.abilities.hazards.tolls import balance
from timescoop.skirmish.board.measure import INCH, Point, apart, inches, on_table, ring
from timescoop.skirmish.plugins.offers import Deed, Pointed, Preview
from timescoop.skirmish.plugins.plugin import Ability, Effect
from timescoop.skirmish.plugins.registry import innate, plugin
from timescoop.skirmish.position.frames import Activation
from timescoop.skirmish.position.hazards import Fire
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import arms, cues
from timescoop.skirmish.rules.attack import Clash, Damage, Harm

# From the edge of its base, so that whoever holds the torch can stay just out of the flames.
TORCH_REACH = 3 * INCH // 2


@plugin
class Incendiary(Effect):
    """A hit that no save stops puts a Fire marker on its victim, and a blast puts one on ground that will burn."""

    name, rule = "Incendiary", fire.LIT

    def damage(self, damage: Damage, clash: Clash, victim: Model) -> Damage:
        return damage._replace(leaves="set alight", severity=0.2) if damage.effect == "wound" else damage

    def after_hit(self, clash: Clash, victim: Model, harm: Harm) -> Rule[None]:
        if harm.afflicted:
            yield from fire.ignite(clash.state, victim.id)

    def after_blast(self, clash: Clash, centre: Point) -> Rule[None]:
        if on_table(centre, clash.state.battle.terrain.size) and fire.is_flammable(clash.state, centre):
            yield from fire.light(clash.state, centre)


@innate
class Kindling(Ability):
    """An Incendiary melee weapon can be put to anything near that will burn."""

    name, rule = "Kindling", fire.LIT

    def deeds(self, state: State, me: Model, activation: Activation) -> Iterator[Deed]:
        if torch := next((each for each in arms.blades(state, me) if each.has(Incendiary.name)), None):
            reach = me.radius + TORCH_REACH
            around = (at for at in ring(me.at, reach - 2, 12) if on_table(at, state.battle.terrain.size))
            spots = [at for at in around if fire.is_flammable(state, at)]
            pointed = Pointed(
                "Point at something that will burn.",
                partial(_preview, state, me),
                lambda state, at, _: _kindle(state, me, at),
                lambda: spots,
                lambda: [ring(me.at, reach, 36)],
            )
            refusal = None if spots else "Nothing near will burn: find woods, undergrowth, crates or a building."
            yield Deed("kindle", f"Start a fire with the {torch.name}", self.rule, 1, pointed, refusal)


def _kindle(state: State, me: Model, at: Point) -> Rule[None]:
    yield Event(fire.LIT, f"{me.name} starts a fire.", cues.focus(me.id))
    yield from fire.light(state, at, level=me.level)


def _preview(state: State, me: Model, at: Point) -> Preview:
    if apart(me.at, at) > me.radius + TORCH_REACH:
        raise IllegalMove(fire.LIT, f"{me.name} can reach only {inches(TORCH_REACH)}.", "Point nearer.")
    if not fire.is_flammable(state, at):
        raise IllegalMove(fire.LIT, "Nothing there will burn.", "Point at woods, undergrowth, crates or a building.")
    lit = Fire("", at, 1, me.level)
    burnt = fire.burnt_by(state, lit)
    gain = balance(me.side, [(each, fire.cost_to(state, lit, each)) for each in burnt])
    return Preview(notes=tuple(f"{each.name} would be in the flames." for each in burnt), gain=gain)
