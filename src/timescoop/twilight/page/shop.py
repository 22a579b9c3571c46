"""What a character could buy, and what that would do to their odds."""

from dataclasses import replace

from timescoop.campaign.state import copied
from timescoop.engine.errors import Refusal
from timescoop.engine.odds import Chance
from timescoop.twilight.experience.buying import Purchase, need_lull, pay_for, purchases
from timescoop.twilight.experience.ledger import purse
from timescoop.twilight.page import questions as q
from timescoop.twilight.page.view import points
from timescoop.twilight.rules.arms import EXPERTISE
from timescoop.twilight.rules.reckoning import Reckoning
from timescoop.twilight.sheet import MOST_LEVEL, Sheet
from timescoop.twilight.skills import INITIATIVE, SMALL_ARMS, branch
from timescoop.twilight.state import Character, State
from timescoop.twilight.terms import Terms

_LEVELS = ("Easy", "Average", "Difficult")


def shop(state: State, query: q.ShopQuery) -> q.Shop:
    character = state.character(query.who)
    sheet, basket = character.sheet, purchases(state, character.sheet, query)
    skills = sorted(
        {*sheet.skills, *purse(state, character).tied, *(each.skill for each in basket if not each.weapon)}
        - {INITIATIVE}
    )
    stock = [_held(name, sheet.skills.get(name, 0)) for name in skills]
    stock.append(_held(INITIATIVE, sheet.initiative))
    stock += [
        _held(branch(SMALL_ARMS, str(each.kind)), each.expertise, each.name)
        for each in sheet.weapons
        if each.is_firearm
    ]
    # Judged with nothing chosen, so that no row moves while it is being pressed.
    stock.sort(key=lambda each: _one_more(state, character, each, [])[1] is not None)
    after, refusal = _tried(state, character, basket)
    try:
        need_lull(state)
    except Refusal as error:
        refusal = refusal or str(error)
    return q.Shop(
        wares=[_ware(state, character, each, basket) for each in stock], left=points(state, after), refusal=refusal
    )


def _held(skill: str, level: int, weapon: str | None = None) -> Purchase:
    return Purchase(skill, level, level, weapon)


def _tried(state: State, character: Character, basket: list[Purchase]) -> tuple[Character, str | None]:
    after = copied(character)
    try:
        pay_for(state, after, basket)
    except Refusal as refusal:
        return character, str(refusal)
    return after, None


def _one_more(
    state: State, character: Character, now: Purchase, others: list[Purchase]
) -> tuple[Purchase | None, str | None]:
    """The purchase of a further level, and why that would be refused."""
    if now.wanted >= (len(EXPERTISE) - 1 if now.weapon else MOST_LEVEL):
        return None, "There is no higher level."
    more = replace(now, wanted=now.wanted + 1)
    return more, _tried(state, character, [*others, more])[1]


def _ware(state: State, character: Character, stock: Purchase, basket: list[Purchase]) -> q.Ware:
    chosen = next((each for each in basket if (each.skill, each.weapon) == (stock.skill, stock.weapon)), None)
    now = chosen or stock
    more, refusal = _one_more(state, character, now, [each for each in basket if each is not chosen])
    return q.Ware(
        name=stock.weapon or stock.skill,
        weapon=bool(stock.weapon),
        level=now.level,
        wanted=now.wanted,
        cost=now.cost,
        next=more.cost - now.cost if more else None,
        refusal=refusal,
        gains=_gains(state, character.sheet, chosen or more or now),
    )


def _gains(state: State, sheet: Sheet, purchase: Purchase) -> list[q.Gain]:
    """What Initiative does is outside these rules."""

    def gain(level: str) -> q.Gain:
        terms = (
            Terms(task="fire", weapon=purchase.weapon, difficulty=level)
            if purchase.weapon
            else Terms(task=f"{level}: {purchase.skill}")
        )
        reckoning = Reckoning(state.book, state.house, terms)
        before, after = (Chance.of(reckoning.trial(each).chances().success) for each in (sheet, purchase.made(sheet)))
        return q.Gain(label=level, before=before, after=after)

    return [] if purchase.skill == INITIATIVE else list(map(gain, _LEVELS))
