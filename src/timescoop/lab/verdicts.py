"""What a study shows, in a sentence or two. Nothing is claimed that its interval does not bear out."""

from timescoop.engine.charts import whole_percent
from timescoop.engine.estimates import Estimate
from timescoop.lab.findings import Findings, SideRecord
from timescoop.lab.studies import Study

# The leader's share of the games that it or the weakest side won, up to which each word holds.
FAIR = 0.6
_LEADS = ((FAIR, "A slight edge"), (0.7, "A clear edge"), (1.0, "Lopsided"))

# A report is in doubt beyond this share of games that were cut short, or of moves at which a bot failed.
MOST_UNFINISHED, MOST_FALLBACKS = 0.2, 0.02


def verdict(
    study: Study, found: list[Findings], chosen: Findings | None, shift: Estimate | None, *, finished: bool
) -> str:
    if chosen is None:
        return "No game has been played yet."
    so_far = "" if finished else "So far: "
    if any(each.unfinished > MOST_UNFINISHED * each.games for each in found):
        so_far = f"Many games never came to an end, so doubt these figures. {so_far}"
    elif any(each.fallbacks > MOST_FALLBACKS * each.decisions for each in found):
        so_far = f"A bot often failed, so doubt these figures. {so_far}"
    if study.kind == "compare" and shift:
        return so_far + _compared(found, shift)
    if study.kind == "balance":
        return so_far + _balanced(found, chosen, finished)
    return so_far + fairness(chosen)


def interval(estimate: Estimate) -> str:
    return f"{whole_percent(estimate.p)} ({estimate.low:.0%} to {estimate.high:.0%})"


def fairness(found: Findings) -> str:
    (best, worst), lead = _ends(found), _lead(found)
    if not best.wins:
        return "Every game was drawn."
    figures = f"{best.name} won {interval(best.win_rate)}, and {worst.name} {whole_percent(worst.win_rate.p)}."
    if lead.low > 0.5:
        return f"{next(word for most, word in _LEADS if lead.p <= most)}. {figures}"
    return f"Fair. {figures}" if lead.high <= FAIR else f"Too close to call without more games. {figures}"


def _ends(found: Findings) -> tuple[SideRecord, SideRecord]:
    best, *_, worst = sorted(found.sides, key=lambda side: -side.wins)
    return best, worst


def _lead(found: Findings) -> Estimate:
    best, worst = _ends(found)
    return Estimate.of(best.wins, max(1, best.wins + worst.wins))


def _compared(found: list[Findings], shift: Estimate) -> str:
    before, after = (each.sides[0] for each in found)
    was, now = whole_percent(before.win_rate.p), whole_percent(after.win_rate.p)
    change = f"{100 * shift.p:+.0f} points ({100 * shift.low:+.0f} to {100 * shift.high:+.0f})"
    figures = f"{before.name} won {was} in the first version, and {now} in the second: {change}."
    if shift.low <= 0 <= shift.high:
        return f"No clear difference. {figures}"
    first, second = map(_lead, found)
    if len({_ends(each)[0].role for each in found}) > 1 and first.low < second.high and second.low < first.high:
        return f"The advantage changes sides. {figures}"
    return f"The {'second' if second.p < first.p else 'first'} version is the fairer. {figures}"


def _balanced(found: list[Findings], chosen: Findings, finished: bool) -> str:
    if finished and _lead(chosen).low > 0.5 and len({_ends(each)[0].role for each in found}) == 1:
        nearest = f"The nearest is “{chosen.label}”. {fairness(chosen)}"
        return f"No value in the range is fair, so try a wider one, or another number. {nearest}"
    return f"The fairest is “{chosen.label}”. {fairness(chosen)}"
