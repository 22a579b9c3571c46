"""Every move, besides those of any campaign."""

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field

from timescoop.campaign.moves import Dismiss, Edit, Ids, Own, RealFaces, RollIt, Seat, SomeIds
from timescoop.campaign.state import MOST_CHARACTERS
from timescoop.engine.content import Content
from timescoop.engine.fields import WHOLE, Id, Line
from timescoop.twilight.catalogue import Names
from timescoop.twilight.rules.contests import MOST_ENTRANTS, Kind
from timescoop.twilight.rules.swimming import Pace
from timescoop.twilight.sheet import Level
from timescoop.twilight.terms import Terms

WEEK = 7
# Ask whoever plays the character, roll now for all to see, or roll in secret.
How: TypeAlias = Literal["ask", "roll", "secret"]
Targets: TypeAlias = Annotated[dict[Line, Level], Field(max_length=200)]


# Rolls


class CallFor(Terms):
    """Each of them rolls for themselves. One who is rolled for now may be given real `dice`."""

    kind: Literal["call"] = "call"
    who: SomeIds
    how: How = "ask"
    dice: RealFaces | None = None


class Match(Terms):
    """A contest among characters and `rivals`, who are bare numbers."""

    kind: Literal["contest"] = "contest"
    contest: Kind = "compete"
    who: Ids = ()
    rivals: Annotated[tuple[Level, ...], Field(max_length=MOST_ENTRANTS)] = ()
    how: How = "ask"


class Contend(Own):
    """Roll in the contest, perhaps with what a real die showed."""

    kind: Literal["contend"] = "contend"
    dice: RealFaces | None = None


class Scout(Content):
    """A group tries to surprise someone, on its best Observation less a `reduction` for the others."""

    kind: Literal["scout"] = "scout"
    who: SomeIds
    difficulty: Line = "Average"
    reduction: Level = 0
    how: How = "ask"


class Clear(Content):
    """Put away every roll that is done. With `waiting`, those that are not are called off too."""

    kind: Literal["clear"] = "clear"
    waiting: bool = False


class Swim(Own):
    """Go on for so many minutes, or with no `pace`, leave the water."""

    kind: Literal["swim"] = "swim"
    pace: Pace | None = None
    minutes: Annotated[int, Field(ge=1, le=1440), WHOLE] = 1


# Experience


class TickSkill(Own):
    kind: Literal["tick"] = "tick"
    skill: Line
    on: bool = True


class Award(Content):
    """One character's: the `base` point, one for each of the `skills`, one for fine `play`, and Initiative's two."""

    who: Id
    base: bool = True
    skills: Names = ()
    play: bool = False
    firefight: bool = False
    feat: bool = False


class EndEvening(Content):
    """With no `awards`, those that the table proposes are made. Anyone left out of them gains nothing."""

    kind: Literal["awards"] = "awards"
    awards: Annotated[tuple[Award, ...], Field(max_length=MOST_CHARACTERS)] | None = None


class Lull(Content):
    kind: Literal["lull"] = "lull"
    on: bool = True


class Basket(Own):
    """`levels` gives the level wanted in each skill, or in Initiative, and `expertise` the same for each firearm."""

    levels: Targets = {}  # noqa: RUF012
    expertise: Targets = {}  # noqa: RUF012


class Buy(Basket):
    kind: Literal["buy"] = "buy"


class Watch(Content):
    """The `watchers` saw the last roll of `who`, or the last `secret` one. Of several skills, name one."""

    kind: Literal["watch"] = "watch"
    who: Id
    watchers: SomeIds
    skill: Line | None = None
    secret: bool = False
    close: bool = True
    willing: bool = True


class Teach(Content):
    """Begin a week's class. With no `subject`, the one that is under way is given up."""

    kind: Literal["teach"] = "teach"
    who: Id
    subject: Line | None = None
    students: Ids = ()


class Lesson(Content):
    """So many `days` of a class are given, or one is `missed`. The last calls for the teacher's roll."""

    kind: Literal["lesson"] = "lesson"
    who: Id
    days: Annotated[int, Field(ge=1, le=WEEK), WHOLE] = 1
    missed: bool = False


# The campaign


class Add(Content):
    """Bring in characters. A sheet with the name of one who is on that side already takes the place of theirs."""

    kind: Literal["add"] = "add"
    sheets: Annotated[tuple[dict[str, Any], ...], Field(min_length=1, max_length=MOST_CHARACTERS)]
    party: bool = True


class Recast(Content):
    """Change only what is given. An empty `player` means the referee."""

    kind: Literal["recast"] = "recast"
    who: Id
    party: bool | None = None
    player: Line | None = None


class Discard(Content):
    kind: Literal["discard"] = "discard"
    who: SomeIds


class Define(Content):
    """Add to the book. `additions` is as in a file."""

    kind: Literal["define"] = "define"
    additions: dict[str, Any]


class Forget(Content):
    """Take out something that the referee added."""

    kind: Literal["forget"] = "forget"
    what: Literal["skills", "languages", "weapons", "tasks", "conditions"]
    name: Line


Rolling: TypeAlias = CallFor | RollIt | Match | Contend | Scout | Dismiss | Clear | Swim
Learning: TypeAlias = TickSkill | EndEvening | Lull | Buy | Watch | Teach | Lesson
AnyMove: TypeAlias = Rolling | Learning | Add | Edit | Recast | Discard | Seat | Define | Forget
