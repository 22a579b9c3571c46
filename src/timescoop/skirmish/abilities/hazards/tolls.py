"""What hits that need no hit roll are likely to cost, for previews and for bots."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from timescoop.engine.odds import odds
from timescoop.skirmish.plugins.offers import Gain
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.rules.attack import Damage, Harm
from timescoop.skirmish.rules.attack_dice import suffer

D6, D3 = (1, 2, 3, 4, 5, 6), (1, 2, 3)
# What an empty vehicle counts for, against one that is in use.
PARKED = 0.3


def toll(victim: Model, blow: Damage, hits: Sequence[int]) -> Fraction:
    """The share of its Hits that a model can expect to lose. Each number of `hits` is equally likely."""
    if not victim.card.profile.defence:
        return Fraction(0)
    ends = (odds(suffer, Harm(victim.hits), count, blow, ()).items() for count in hits)
    lost = sum((share * (victim.hits - harm.hits) for end in ends for (harm, _), share in end), Fraction(0))
    return lost / (len(hits) * victim.hits)


def balance(side: str, tolls: Iterable[tuple[Model, Fraction | float]]) -> Gain:
    """The enemy that stands to lose most counts at its own worth, and everyone else as a soldier."""
    signed = [(float(share) * (-1 if model.side == side else 1), model.id) for model, share in tolls]
    share, about = max(signed, default=(0.0, ""))
    total = sum(each for each, _ in signed)
    return Gain(total - share, about, share) if share > 0 else Gain(total)
