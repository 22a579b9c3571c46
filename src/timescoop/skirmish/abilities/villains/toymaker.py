"""The Celestial Toymaker, his Toys and his games (SK-CAST-RULING-14)."""

from collections.abc import Iterator
from functools import partial

from timescoop.engine.events import Event
from timescoop.engine.records import replace
from timescoop.engine.requests import Roll, Rule
from timescoop.engine.rerolls import Reroll
from timescoop.skirmish.abilities.common import bring_into_being, bring_on, cut_off_all, remove, told
from timescoop.skirmish.abilities.general import Controlled
from timescoop.skirmish.board.measure import INCH, offset
from timescoop.skirmish.plugins.offers import Deed, Gain
from timescoop.skirmish.plugins.plugin import Ability, Occasion
from timescoop.skirmish.plugins.registry import plugin
from timescoop.skirmish.position.frames import Activation, Moment
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import capture, cues, hooks, stat_tests, travel, wounds
from timescoop.skirmish.rules.nearness import near
from timescoop.skirmish.rules.stat_tests import Contender

TOY = "Toy"
WINS_NEEDED, PLAYING_DISTANCE = 6, 4 * INCH
GUEST, WINS, TOYBOX_EMPTY = "plaything", "plaything-wins", "toybox-empty"
# Too far from the table for anyone on it to lend a hand.
NOWHERE = (-1000 * INCH, -1000 * INCH)


@plugin
class CreateToy(Ability):
    name, rule = "Create Toy", "SK-OWN-toymaker-create"
    needs = (TOY,)
    watches = ("removed",)

    def deeds(self, state: State, me: Model, activation: Activation) -> Iterator[Deed]:
        refusal = f"{me.name} has already tried this turn." if self.rule in me.marks else None
        refusal = "No more Toys can be made." if TOYBOX_EMPTY in me.spent else refusal
        roll = stat_tests.plain_roll(me.side, 5, self.rule, self.name, "a Toy comes to life", "nothing stirs")
        make, chance = partial(self._make, id=me.id, roll=roll), partial(stat_tests.chance_of, roll)
        yield Deed("create-toy", "Create a Toy", self.rule, 1, make, refusal, chance=chance, gain=Gain(0.6))

    def react(self, state: State, me: Model, moment: Moment) -> Rule[None]:
        if moment.model == me.id:
            yield from cut_off_all(state, me, lambda each: each.card.has(PlaysGames.name), Controlled.rule)

    def _make(self, state: State, id: str, roll: Roll) -> Rule[None]:
        me = state.mark(id, self.rule)
        if (yield from stat_tests.attempt(state, me, roll, "a Toy is made")):
            card = state.battle.card(TOY)
            before_him = Model("", card, me.side, 1, at=offset(me.at, me.facing, INCH), level=me.level)
            place = replace(before_him, at=travel.spot_beside(state, before_him, me) or me.at)
            yield from bring_into_being(state, card, me.side, place, self.rule, f"appears beside {me.name}")


def _toys(state: State, maker: Model) -> list[Model]:
    return [each for each in state.playing() if each.owner == maker.owner and each.card.has(PlaysGames.name)]


def _makers(state: State, toy: Model) -> list[Model]:
    return [each for each in state.playing() if each.owner == toy.owner and each.card.has(CreateToy.name)]


def _defeat(state: State, id: str, by: Model, rule: str) -> Rule[None]:
    return remove(state, id, rule, f"is beaten by {by.name}, and vanishes", by.id)


@plugin
class Plaything(Ability):
    """One guest at a time, who keeps the use of its own Luck."""

    name, rule = "Plaything", "SK-OWN-toymaker-plaything"
    watches = ("end-profiles", "removed")

    def deeds(self, state: State, me: Model, activation: Activation) -> Iterator[Deed]:
        wits = {each: stat_tests.stat(state, each, "Int") for each in state.enemies(me.side) if not each.captor}
        if me.note(GUEST) is not None:
            return
        for each, wit in wits.items():
            if 0 < wit == max(wits.values()):
                # The likelier the guest is to win each round, the sooner the game turns against him.
                first, second = stat_tests.contenders(state, "Int", [each], [me])
                peril = float(stat_tests.chance_to_win(first, second))
                id, take = f"plaything:{each.id}", partial(self._take, id=me.id, guest=each.id)
                gain = Gain(about=each.id, share=0.8 - peril)
                yield Deed(id, f"Make {each.name} play his game", self.rule, 1, take, gain=gain, target=each.id)

    def lends_rerolls(self, state: State, me: Model, occasion: Occasion) -> Iterator[Reroll]:
        guest = occasion.models[0]
        if guest.id == me.note(GUEST):
            for ability in guest.card.hooks["lends_rerolls"]:
                yield from ability.lends_rerolls(state, guest, occasion)

    def react(self, state: State, me: Model, moment: Moment) -> Rule[None]:
        if (guest := me.note(GUEST)) is None:
            return
        if moment.when == "end-profiles":
            yield from self._play(state, me, replace(state.models[str(guest)], at=NOWHERE))
        elif moment.model == me.id:
            yield from self._send_back(state, me, state.models[str(guest)])

    def remarks(self, state: State, me: Model) -> Iterator[str]:
        if (guest := me.note(GUEST)) is not None:
            yield f"Playing {state.models[str(guest)].name}, who has won {me.tally(WINS)} of {WINS_NEEDED}"

    def _take(self, state: State, id: str, guest: str) -> Rule[None]:
        me = state.note(id, GUEST, guest)
        for captive in state.captives(guest):
            yield from capture.release(state, captive.id)
        text = f"{me.name} snatches {state.models[guest].name} away to play his game."
        yield Event(self.rule, text, cues.gone(guest))
        yield from wounds.take_off(state, guest, "away")
        state.edit(guest, aboard=None, aloft=False)
        yield from hooks.announce(state, Moment("hostile", me.side, id, guest))

    def _play(self, state: State, me: Model, guest: Model) -> Rule[None]:
        yield Event(self.rule, f"{guest.name} plays a round against {me.name}.", cues.focus(me.id))
        first, second = stat_tests.contenders(state, "Int", [guest], [me])
        if (yield from stat_tests.opposed(state, [guest, me], first, second, "Int")) <= 0:
            return
        wins = state.note(me.id, WINS, me.tally(WINS) + 1).tally(WINS)
        yield Event(self.rule, f"{guest.name} has won {wins} of the {WINS_NEEDED} rounds needed.")
        if wins >= WINS_NEEDED:
            for each in (*_toys(state, me), me):
                yield from _defeat(state, each.id, guest, self.rule)

    def _send_back(self, state: State, me: Model, guest: Model) -> Rule[None]:
        state.note(me.id, GUEST, None)
        state.note(me.id, WINS, None)
        # The spot that he has just left is the last resort.
        for place in (guest, me):
            if (yield from bring_on(state, guest.id, place.at, place.level, self.rule, "is back")):
                return


@plugin
class PlaysGames(Ability):
    """A model may challenge each Toy once a turn (ours). Its note on the Toy is the turn of its last win at wits."""

    name, rule = "Plays Games", "SK-OWN-toy-contest"

    def invites(self, state: State, me: Model, doer: Model, activation: Activation) -> Iterator[Deed]:
        if doer.side == me.side or not me.playing or not near(me, doer, PLAYING_DISTANCE):
            return
        tried = f"{self.rule}:{me.id}" in doer.marks
        refusal = f"{doer.name} has already played against {me.name} this turn." if tried else None
        second_round = me.note(f"outwitted:{doer.id}") == state.turn - 1
        wits = f"Outwit {me.name} (round {1 + second_round} of 2)"
        for verb, label, decisive in (("outwit", wits, second_round), ("dice", f"Dice with {me.name}", True)):
            sides = self._sides(state, doer, me, by_wits=verb == "outwit")
            yield Deed(
                f"{verb}:{me.id}",
                label,
                self.rule,
                1,
                partial(self._contest, doer=doer.id, id=me.id, by_wits=verb == "outwit", decisive=decisive),
                refusal,
                chance=partial(stat_tests.chance_to_win, *sides),
                aim="to win",
                gain=Gain(about=me.id, share=1 if decisive else float(stat_tests.chance_to_win(*sides)) * 0.7),
                when="in melee too",
                target=me.id,
            )

    def _sides(self, state: State, doer: Model, me: Model, *, by_wits: bool) -> tuple[Contender, Contender]:
        level = [Contender(each.side, each.name, 1, ()) for each in (doer, me)]
        first, second = stat_tests.contenders(state, "Int", [doer], [me]) if by_wits else level
        return first, second.plus(+1, "it cheats", self.rule)

    def _contest(self, state: State, doer: str, id: str, by_wits: bool, decisive: bool) -> Rule[None]:
        player, me = state.mark(doer, f"{self.rule}:{id}"), state.note(id, f"outwitted:{doer}", None)
        yield told(self.rule, player, f"plays against {me.name}")
        # Its maker has a stake in the game, so his Luck serves at any distance.
        models, sides = [player, me, *_makers(state, me)], self._sides(state, player, me, by_wits=by_wits)
        if (yield from stat_tests.opposed(state, models, *sides, "Int" if by_wits else "other")) <= 0:
            return
        if decisive:
            yield from self._beaten(state, me, player)
        else:
            state.note(id, f"outwitted:{doer}", state.turn)
            yield Event(self.rule, f"{player.name} wins the first round, and must win again next turn.")

    def _beaten(self, state: State, me: Model, player: Model) -> Rule[None]:
        rule = "SK-OWN-toy-defeat"
        yield from _defeat(state, me.id, player, rule)
        for maker in (each for each in _makers(state, me) if TOYBOX_EMPTY not in each.spent):
            if (yield stat_tests.plain_roll(player.side, 5, rule, "last Toy", "it was the last", "there are more")):
                state.spend(maker.id, TOYBOX_EMPTY)
                yield Event(rule, f"{maker.name} can make no more Toys.")
