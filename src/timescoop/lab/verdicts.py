"""What a study shows, in a sentence or two. Nothing is claimed that its interval does not bear out."""

from timescoop.engine.estimates import Estimate
from timescoop.lab.findings import Findings
from timescoop.lab.studies import Study

# The leader's share of the games that it or the next side won, up to which each word holds.
FAIR = 0.6
_LEADS = ((FAIR, "A slight edge"), (0.7, "A clear edge"), (1.0, "Lopsided"))


def verdict(
    study: Study, found: list[Findings], chosen: Findings | None, shift: Estimate | None, *, finished: bool
) -> str:
    if chosen is None:
        return "No game has been played yet."
    so_far = "" if finished else "So far: "
    if study.kind == "compare" and shift:
        return so_far + _compared(found, shift)
    if study.kind == "balance":
        return so_far + _balanced(study, chosen, finished)
    return so_far + fairness(chosen)


def interval(estimate: Estimate) -> str:
    return f"{estimate.p:.0%} ({estimate.low:.0%} to {estimate.high:.0%})"


def fairness(found: Findings) -> str:
    best, second, *_ = sorted(found.sides, key=lambda side: -side.wins)
    if not best.wins:
        return "Every game was drawn."
    lead, figures = (
        _lead(found),
        f"{best.name} won {interval(best.win_rate)}, and {second.name} {second.win_rate.p:.0%}.",
    )
    if lead.low > 0.5:
        return f"{next(word for most, word in _LEADS if lead.p <= most)}. {figures}"
    return f"Fair. {figures}" if lead.high <= FAIR else f"Too close to call without more games. {figures}"


def _lead(found: Findings) -> Estimate:
    best, second, *_ = sorted((side.wins for side in found.sides), reverse=True)
    return Estimate.of(best, max(1, best + second))


def _compared(found: list[Findings], shift: Estimate) -> str:
    before, after = (each.sides[0] for each in found)
    rates = f"{before.name} won {before.win_rate.p:.0%} in the first version, and {after.win_rate.p:.0%} in the second"
    change = f"{100 * shift.p:+.0f} points ({100 * shift.low:+.0f} to {100 * shift.high:+.0f})"
    if shift.low <= 0 <= shift.high:
        return f"No clear difference. {rates}: {change}."
    first, second = (_lead(each).p for each in found)
    return f"The {'second' if second < first else 'first'} version is the fairer. {rates}: {change}."


def _balanced(study: Study, chosen: Findings, finished: bool) -> str:
    text = f"The fairest is “{chosen.label}”. {fairness(chosen)}"
    if finished and chosen.version in (0, len(study.versions) - 1) and _lead(chosen).low > 0.5:
        text += " That is the end of the range, so try a wider one, or another number."
    return text
