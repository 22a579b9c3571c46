"""What Kettlewell and Solon made: the K1 Robot and Morbius."""

from collections.abc import Iterator

from timescoop.engine.events import Event
from timescoop.engine.names import plural
from timescoop.engine.requests import Pick, Roll, Rule, Stake, choose, total
from timescoop.skirmish.abilities.common import OnArrival, befalls, told
from timescoop.skirmish.abilities.general import Large
from timescoop.skirmish.abilities.heroes.doctor import Companion
from timescoop.skirmish.board.arrays import np
from timescoop.skirmish.board.codes import FREE
from timescoop.skirmish.board.measure import CONTACT, INCH, bearing, gap, inches, offset, ring
from timescoop.skirmish.plugins.offers import Gain, Lure
from timescoop.skirmish.plugins.plugin import Ability, Effect
from timescoop.skirmish.plugins.registry import plugin
from timescoop.skirmish.position.frames import Moment
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import Contact, State
from timescoop.skirmish.position.things import Item
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import contact, cues, melee, morale, survey, travel, wounds
from timescoop.skirmish.rules.attack import Clash, Damage, Harm
from timescoop.skirmish.rules.luck import lucky_roll
from timescoop.skirmish.rules.stat_tests import attempt, plain_roll
from timescoop.skirmish.schema.cast import WeaponSpec

INFECTED_IN, INFECTED_BY = "virus-caught-in", "virus-caught-from"


@plugin
class Compassion(Ability):
    name, rule = "Compassion", "SK-OWN-k1-compassion"
    watches = ("attacked",)

    def forbids(self, clash: Clash, target: Model | None) -> str | None:
        me = clash.attacker
        if target and _is_gentle(target) and not clash.to_capture and not me.note(f"attacked-by:{target.id}"):
            return f"{me.name} will not harm {target.name}, who has never attacked it."
        return None

    def react(self, state: State, me: Model, moment: Moment) -> Rule[None]:
        if moment.other == me.id:
            yield from self._provoked(state, me, state.models[moment.model])

    def when_hit(self, clash: Clash, me: Model, harm: Harm) -> Rule[None]:
        """A blast that was aimed elsewhere is an attack too, if it hits."""
        return self._provoked(clash.state, me, clash.attacker)

    def _provoked(self, state: State, me: Model, by: Model) -> Rule[None]:
        if _is_gentle(by) and not me.note(key := f"attacked-by:{by.id}"):
            state.note(me.id, key, 1)
            yield Event(self.rule, f"{me.name} will no longer spare {by.name}.")


def _is_gentle(model: Model) -> bool:
    return model.card.has(Companion.name) and model.card.has("Screamer")


@plugin
class LivingMetal(Ability):
    """It grows after the hit's damage, even past its starting Hits (SK-CAST-RULING-18). Inventions are Advanced."""

    name, rule = "Living Metal", "SK-OWN-k1-living-metal"

    def when_hit(self, clash: Clash, me: Model, harm: Harm) -> Rule[None]:
        state = clash.state
        if clash.weapon.era != "advanced" or self.rule in me.spent or not me.playing:
            return
        me = state.spend(me.id, self.rule)
        roll = plain_roll(me.side, 3, self.rule, self.name, "it feeds on the energy", "nothing happens")
        if (yield from attempt(state, me, roll, f"{me.name} grows")):
            roll = Roll(1, total, self.rule, "growth", me.side, says=lambda hits: plural(hits, "Hit"))
            stake = Stake(f"{me.name} gains 4 Hits or more", me.id, harmful=False, chance=lambda hits: hits >= 4)
            gained = yield from lucky_roll(state, me, roll, stake)
            me = state.edit(me.id, hits=me.hits + gained, card=me.card.changed(gains=[Large.name]))
            facts = cues.harm(me.id, me.hits, stunned=me.stunned)
            yield Event(self.rule, f"{me.name} grows Large, and now has {plural(me.hits, 'Hit')}.", facts)


@plugin
class PreyToTheVirus(Ability):
    name, rule = "Prey to the Metal Virus", "SK-OWN-k1-virus"
    watches = ("end-profiles",)

    def react(self, state: State, me: Model, moment: Moment) -> Rule[None]:
        if me.playing and me.note(INFECTED_IN) not in (None, state.turn):
            yield Event(self.rule, f"The virus eats at {me.name}.", cues.focus(me.id))
            roll = plain_roll(me.side, 3, self.rule, "metal virus", "it loses a Hit", "no harm done")
            if (yield from befalls(state, me, roll, "loses a Hit")):
                yield from wounds.wound(state, me.id, 1, str(me.note(INFECTED_BY)))

    def remarks(self, state: State, me: Model) -> list[str]:
        return ["Infected by the metal virus"] * (me.note(INFECTED_IN) is not None)


@plugin
class EatsMetal(Effect):
    name, rule = "Eats Living Metal", PreyToTheVirus.rule

    def refuses(self, target: Model) -> str | None:
        if not target.card.has(PreyToTheVirus.name):
            return f"The virus eats only living metal, and {target.name} has none."
        return None if target.note(INFECTED_IN) is None else f"{target.name} is infected already."

    def damage(self, damage: Damage, clash: Clash, victim: Model) -> Damage:
        return damage._replace(effect="nothing") if self.refuses(victim) else damage.special("infected", 0.7)

    def after_hit(self, clash: Clash, victim: Model, harm: Harm) -> Rule[None]:
        if harm.afflicted and not clash.to_capture:
            clash.state.note(victim.id, INFECTED_IN, clash.state.turn)
            clash.state.note(victim.id, INFECTED_BY, clash.attacker.id)
            yield Event(self.rule, f"The virus takes hold of {victim.name}.", cues.focus(victim.id))


# The book gives no figures. It hits as stock weapons do, and is not Advanced, which would make the robot grow.
VIRUS = WeaponSpec.model_validate(
    {"name": "Metal Virus", "range": "melee", "hit": 4, "str": "none", "era": "modern", "effects": [EatsMetal.name]}
)


@plugin
class CarriesTheVirus(OnArrival):
    """It is an item, applied by a melee hit (SK-CAST-RULING-18), so it can be passed on or dropped."""

    name, rule = "Carries the Metal Virus", PreyToTheVirus.rule

    def arrive(self, state: State, me: Model) -> Rule[None]:
        id = f"{me.id}-virus"
        state.items[id] = Item(id, VIRUS.name, "weapon", me.at, me.id, weapon=VIRUS)
        yield told(self.rule, me, "carries the metal virus")

    def lures(self, state: State, me: Model) -> Iterator[Lure]:
        if not any(item.weapon == VIRUS for item in state.held_by(me.id)):
            return
        for each in state.enemies(me.side):
            if not EatsMetal().refuses(each):
                yield Lure.to(me, each, Gain(about=each.id, share=0.4))


@plugin
class Rage(Ability):
    """Once a turn. A foe that he reaches is fought in the next phase (SK-CAST-RULING-18)."""

    name, rule = "Rage", "SK-OWN-morbius-rage"
    watches = ("fought",)
    _BLOODED = "blooded"

    def after_hit(self, clash: Clash, victim: Model, harm: Harm) -> Rule[None]:
        if clash.melee and not clash.parting and (harm.stunned or not harm.hits):
            clash.state.mark(clash.attacker.id, self._BLOODED)
        yield from ()

    def react(self, state: State, me: Model, moment: Moment) -> Rule[None]:
        if moment.model != me.id or self._BLOODED not in me.marks:
            return
        me = state.unmark(me.id, self._BLOODED)
        foes = [each for each in state.enemies(me.side) if each.free and not each.aloft]
        if self.rule in me.marks or not me.free or me.aboard or not foes or contact.engaged_with(state, me):
            return
        foe = min(foes, key=lambda each: gap(me, each))
        picks = [Pick(f"Lunge at {foe.name}", True), Pick("Stay", False)]
        if (yield from choose(me.side, "abilities", self.rule, f"Does {me.name} rage on?", picks)):
            state.mark(me.id, self.rule)
            roll = Roll(1, total, self.rule, self.name, me.side, says=lambda far: f'{far}"')
            stake = Stake(
                f"{me.name} reaches {foe.name}", me.id, harmful=False, chance=lambda far: far * INCH >= gap(me, foe)
            )
            far = yield from lucky_roll(state, me, roll, stake)
            yield from self._lunge(state, state.models[me.id], foe, far * INCH)

    def _lunge(self, state: State, me: Model, foe: Model, length: int) -> Rule[None]:
        touch = me.radius + foe.radius + CONTACT // 2
        points = survey.spots([offset(foe.at, bearing(foe.at, me.at), touch), *ring(foe.at, touch, 24)])
        ways = survey.reach(state, me, np.inf, over_rough=True)
        lengths = np.where(survey.room(state, me, points) == FREE, ways.lengths(points), np.inf)
        whole = ways.path(survey.point_at(points, np.argmin(lengths))) if np.isfinite(lengths).any() else None
        if whole and whole.length <= length and me.level == foe.level and not _is_crowded(state, me, foe):
            path = whole
        else:
            whole = whole or travel.straight(state, me, foe.at)
            path = travel.last_stop(state, me, whole, min(length, whole.length))
        text = f"{me.name} rages {inches(path.length)} towards {foe.name}."
        me = yield from travel.follow(state, me, path, bearing(path.points[-1], foe.at), self.rule, text)
        if (yield from morale.confront(state, me)):
            yield from contact.engage(state, state.models[me.id])
            now = act.phase(state)
            for each in contact.opponents(state, me.id):
                if len(contact.opponents(state, each.id)) == 1:
                    # One whose own phase this is gets no blow either, but keeps its activation.
                    acting = now is not None and now.side == each.side
                    state.mark(each.id, *([melee.STRUCK] if acting else [act.FOUGHT, melee.FOUGHT_THIS_TURN]))
            yield from travel.look_around(state, state.models[me.id])
            yield from travel.moved(state, me.id, path.length, self.rule)


def _is_crowded(state: State, me: Model, foe: Model) -> bool:
    return contact.crowded(state, me, [Contact(me.id, foe.id, barrier=False)]) is not None
