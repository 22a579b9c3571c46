"""Turning points into levels."""

from dataclasses import dataclass

from timescoop.engine.errors import BadInput, IllegalMove
from timescoop.engine.events import Event
from timescoop.engine.names import find, key, plural
from timescoop.engine.requests import Rule
from timescoop.twilight import moves
from timescoop.twilight.experience.ledger import Purse, purse, spend
from timescoop.twilight.house import CEILING
from timescoop.twilight.rules.arms import EXPERTISE, need_firearm
from timescoop.twilight.rules.levels import Levels
from timescoop.twilight.sheet import NUMERALS, Sheet
from timescoop.twilight.skills import INITIATIVE, SMALL_ARMS, branch
from timescoop.twilight.state import Character, State


@dataclass(frozen=True, slots=True)
class Purchase:
    """Levels of a `skill` or of Initiative, or else of expertise with a `weapon` that uses the skill."""

    skill: str
    level: int
    wanted: int
    weapon: str | None = None

    @property
    def cost(self) -> int:
        """TW-XP-sequence: each level on the way is paid for."""
        levels = range(self.level + 1, self.wanted + 1)
        if self.weapon:
            # TW-EXPERT-arms-cost
            return sum(EXPERTISE[level].cost for level in levels)
        # TW-INIT-cost, TW-XP-cost, TW-NEW-cost
        return sum(level * level if self.skill == INITIATIVE else level for level in levels)

    @property
    def rule(self) -> str:
        if self.weapon or self.skill == INITIATIVE:
            return "TW-EXPERT-arms-cost" if self.weapon else "TW-INIT-cost"
        return "TW-XP-cost" if self.level else "TW-NEW-cost"

    def __str__(self) -> str:
        if self.weapon:
            return f"Expertise {NUMERALS[self.wanted]} with the {self.weapon}"
        return f"{self.skill} from {self.level} to {self.wanted}"

    def made(self, sheet: Sheet) -> Sheet:
        if self.weapon:
            weapons = (
                each.model_copy(update={"expertise": self.wanted}) if each.name == self.weapon else each
                for each in sheet.weapons
            )
            return sheet.but(weapons=tuple(weapons))
        if self.skill == INITIATIVE:
            return sheet.but(initiative=self.wanted)
        return sheet.but(skills=dict(sorted({**sheet.skills, self.skill: self.wanted}.items())))


def purchases(state: State, sheet: Sheet, basket: moves.Basket) -> list[Purchase]:
    found = []
    for name, wanted in basket.levels.items():
        skill = INITIATIVE if key(name) in ("initiative", "init") else state.book.assets.skill(name)
        found.append(Purchase(skill, sheet.initiative if skill == INITIATIVE else sheet.skills.get(skill, 0), wanted))
    for name, wanted in basket.expertise.items():
        weapon = find(name, {each.name: each for each in sheet.weapons}, "weapon on the sheet")
        need_firearm(weapon)
        if wanted >= len(EXPERTISE):
            raise BadInput(f"There is no expertise of level {wanted}.", "The levels are 1, 2 and 3.")
        found.append(Purchase(branch(SMALL_ARMS, str(weapon.kind)), weapon.expertise, wanted, weapon.name))
    if len({(each.skill, each.weapon) for each in found}) < len(found):
        raise BadInput("One thing is in the purchase twice.", "Name each once.")
    if had := next((each for each in found if each.wanted <= each.level), None):
        cause = f"{had.weapon or had.skill} is at level {had.level} already."
        raise IllegalMove("TW-XP-sequence", cause, "Ask for a higher one.")
    return found


def pay_for(state: State, character: Character, bought: list[Purchase]) -> None:
    """Changes the character as it goes, so a refusal must throw that copy away (TW-RULING-30)."""
    for each in bought:
        if state.house.ceiling and each.wanted > CEILING:
            raise IllegalMove("TW-RULING-30", f"By a house rule, nothing is bought above {CEILING}.", "Buy less.")
        if each.weapon and not Levels(state.book, state.house, character.sheet).level(each.skill):
            raise IllegalMove(
                "TW-RULING-27", f"Expertise with the {each.weapon} needs {each.skill}.", "Learn that first."
            )
        spend(state, character, _payment(state, character, each), str(each), each.rule)
        character.sheet = each.made(character.sheet)


def _payment(state: State, character: Character, purchase: Purchase) -> Purse:
    """TW-RULING-28: the points that have fewest other uses go first."""
    held, cost, skill = purse(state, character), purchase.cost, purchase.skill
    if skill == INITIATIVE:
        # TW-INIT-separate
        if cost > held.initiative:
            cause = f"{purchase} costs {cost} Initiative points, and there {_are(held.initiative)}."
            raise IllegalMove("TW-INIT-separate", cause, "No other points can buy it.")
        return Purse(initiative=cost)
    tied = 0 if purchase.weapon else min(cost, held.tied.get(skill, 0))
    if not (purchase.level or purchase.weapon or tied):
        # TW-RULING-36
        raise IllegalMove(
            "TW-NEW-access", f"{skill} is new to {character.name}.", "Watch it used, or be taught it, first."
        )
    # TW-XP-used-skills
    usable = held.fresh if skill in character.used or state.house.spend_freely else 0
    fresh = min(cost - tied, usable)
    if cost - tied - fresh > held.saved:
        cause = (
            f"{purchase} costs {plural(cost, 'point')}, and there {_are(tied + usable + held.saved)} to spend on it."
        )
        if usable < held.fresh:
            raise IllegalMove(
                "TW-XP-cost", cause, "The last evening's points go only to the skills that were used in it."
            )
        raise IllegalMove("TW-XP-cost", cause, "Buy less, or save up.")
    return Purse(fresh, cost - tied - fresh, tied={skill: tied})


def _are(count: int) -> str:
    return "is 1" if count == 1 else f"are {count or 'none'}"


def need_lull(state: State) -> None:
    if not state.lull:
        raise IllegalMove("TW-XP-lull", "Levels are bought only in a lull.", "The referee says when there is one.")


def buy(state: State, seat: str, move: moves.Buy) -> Rule[None]:
    character = state.character(move.who)
    bought = purchases(state, character.sheet, move)
    if not bought:
        raise BadInput("Nothing is being bought.", "Give some 'levels' or 'expertise'.")
    need_lull(state)
    pay_for(state, character, bought)
    for each in bought:
        yield character.note(each.rule, f"{character.name} buys {each}, for {plural(each.cost, 'point')}.", "reveal")


def lull(state: State, seat: str, move: moves.Lull) -> Rule[None]:
    if state.lull == move.on:
        raise IllegalMove("TW-XP-lull", f"There is {'already a' if move.on else 'no'} lull.", "Look again.")
    state.lull = move.on
    text = "There is a lull, in which points can be spent." if move.on else "The lull is over."
    yield Event("TW-XP-lull", text, {"kind": "phase"})
