"""Print the solver's answers, and the cards."""

from dataclasses import asdict
from itertools import pairwise

from timescoop.challenge import Plan, Solution
from timescoop.challenge.api import PLANS_SHOWN
from timescoop.challenge.box import box
from timescoop.challenge.symbols import pool_words, tallied
from timescoop.cli.output import print_json, print_paragraph, print_table, say
from timescoop.engine.charts import bar, percent
from timescoop.engine.content_files import Sources
from timescoop.engine.names import capital
from timescoop.engine.odds import Chance


def solution(found: Solution, *, rolled: bool, as_json: bool) -> None:
    exact = found.exact()
    if as_json:
        move = found.move and asdict(found.move) | {"why": found.why}
        others = [asdict(each) for each in found.runners_up]
        success = Chance.of(exact).model_dump()
        print_json({"success": success, "move": move, "runners_up": others, "by_tokens": found.by_tokens})
        return
    say(f"Success with best play: {percent(exact)}" + ("" if exact in (0, 1) else f" ({exact})"), "bold")
    if found.move:
        say()
        print_paragraph(f"Best move: {found.move.text}.", "bold")
        print_paragraph(found.why)
    elif rolled or found.why:
        say(found.why or ("The Challenge is met." if exact else "No move can meet the Challenge."))
    if found.runners_up:
        say()
        print_table(("Chance", "Runner-up"), [(percent(each.chance), each.text) for each in found.runners_up], [0])
    if len(set(found.by_tokens)) > 1:
        say()
        chances = found.by_tokens
        gains = ["", *(f"{100 * (now - before):+.1f}" for before, now in pairwise(chances))]
        rows = [(n, percent(each), gains[n], bar(each)) for n, each in enumerate(chances)]
        print_table(("Tokens", "Chance", "Adds", ""), rows, [0, 1, 2])


def plans(found: list[Plan], *, recruiting: bool, as_json: bool) -> None:
    if as_json:
        listing = [
            {"chance": each.chance, "dice": each.dice, "steps": each.steps, "recruit": each.recruit} for each in found
        ]
        print_json({"success": Chance.of(found[0].exact()).model_dump(), "plans": listing})
        return
    some = found if recruiting else found[:PLANS_SHOWN]
    rows = [
        (
            percent(each.chance),
            *[each.recruit or "Nobody"] * recruiting,
            pool_words(each.dice),
            " ".join(each.steps) or "As gathered.",
        )
        for each in some
    ]
    print_table(("Chance", *["Recruit"] * recruiting, "Roll", "How"), rows, [0])
    if len(found) > len(some):
        say(f"And {len(found) - len(some)} more that are no better. --json lists them all.", "dim")


def cards(content: Sources, *, as_json: bool) -> None:
    whole = box(content)
    if as_json:
        print_json(whole.model_dump(mode="json"))
        return
    print_table(
        ("Die", "Faces", "Source"), [(capital(c), tallied(die.faces), die.source) for c, die in whole.dice.items()]
    )
    say()
    rows = [
        (card.name, card.kind, card.source, "; ".join(icon.text + "*" * icon.assumed for icon in card.icons))
        for card in whole.cards
    ]
    print_table(("Card", "Kind", "Source", "Icons (* assumed)"), rows)
