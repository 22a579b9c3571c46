"""Every move, besides those of any campaign."""

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field

from timescoop.campaign.moves import Dismiss, Edit, Ids, Own, RollIt, Seat, SomeIds
from timescoop.engine.content import Content
from timescoop.engine.fields import WHOLE, Id, Line, Name, Prose
from timescoop.timelord.plans import Plan
from timescoop.timelord.schema.adventure import MOST_AT_ONCE
from timescoop.timelord.schema.fields import Score, Shown, Side
from timescoop.timelord.schema.gear import Poison
from timescoop.timelord.schema.scene import Note, Scene
from timescoop.timelord.times import A_YEAR

Treatment: TypeAlias = Literal["first-aid", "medicine", "antidote"]


# Rolls


class Terms(Content):
    """The circumstances of a roll.

    `against` makes it a contest. `also` adds further special abilities, for those who have them. `supplied` means
    that the scene provides a tool, and `electronic` that the lock is.
    """

    who: SomeIds
    against: Id | None = None
    also: Annotated[tuple[Name, ...], Field(max_length=8)] = ()
    supplied: bool = False
    electronic: bool = False


class CallFor(Terms):
    """`ability` is common or special. A contest needs no difficulty. `always` asks for dice even on a sure thing."""

    kind: Literal["call"] = "call"
    ability: Name
    difficulty: Score | None = None
    hidden: bool = False
    always: bool = False
    why: Line = ""


class Thump(Own):
    """Bench-thumping's second try."""

    kind: Literal["thump"] = "thump"


class Tell(Content):
    """Let the players know how a roll against a hidden difficulty went."""

    kind: Literal["tell"] = "tell"
    who: Id


class Gloat(Content):
    kind: Literal["gloat"] = "gloat"
    who: Id


class Contort(Own):
    kind: Literal["contort"] = "contort"
    on: bool = True


# Health, hazards and time


class Treat(Own):
    """Only the referee can say that what it needs is `supplied`, or give an antidote."""

    kind: Literal["treat"] = "treat"
    patient: Id
    how: Treatment = "first-aid"
    supplied: bool = False


class Hurt(Content):
    """Wounds from no weapon, such as a rockfall's. They are tested against Armour unless that is false."""

    kind: Literal["hurt"] = "hurt"
    who: SomeIds
    wounds: Score
    armour: bool = True
    harm: Line = ""


class Fall(Content):
    """With an ability to `avoid` it by, each is called on to roll first."""

    kind: Literal["fall"] = "fall"
    who: SomeIds
    metres: Annotated[float, Field(gt=0, le=10_000), WHOLE]
    onto: Name = "hard"
    avoid: Name | None = None


class Dose(Content):
    """Players are not told of a `secret` one until it overcomes its victim."""

    kind: Literal["poison"] = "poison"
    who: SomeIds
    poison: Poison
    secret: bool = False


class Air(Content):
    kind: Literal["air"] = "air"
    who: SomeIds
    airless: bool = True


class Explode(Content):
    """The zones are given by their greatest range. One that is placed `by` someone calls for Explosives first."""

    kind: Literal["explode"] = "explode"
    area: Id
    wounds: Score = 6
    primary: Score = 0
    secondary: Score = 1
    by: Id | None = None
    difficulty: Score = 4


class Research(Content):
    """Set someone to work that takes `needs` successes, at one try a research turn. With no `name`, they stop."""

    kind: Literal["research"] = "research"
    who: Id
    name: Name | None = None
    ability: Name = "Knowledge"
    difficulty: Score = 4
    needs: Annotated[int, Field(ge=1, le=1000), WHOLE] = 1


class Pass(Content):
    """Let research turns pass. Those who `rest` spend them in bed."""

    kind: Literal["pass"] = "pass"
    turns: Annotated[int, Field(ge=1, le=A_YEAR), WHOLE] = 1
    rest: Ids = ()


class Moment(Content):
    """Let one action turn pass outside a fight, for quick poison and lack of air."""

    kind: Literal["moment"] = "moment"


# Fights


class StartFight(Content):
    """Everyone in the scene takes part. The `surprised` know of no attack in the first turn, and do nothing in it."""

    kind: Literal["fight"] = "fight"
    surprised: Ids = ()


class EndFight(Content):
    kind: Literal["end-fight"] = "end-fight"


class Declare(Own):
    """It is secret, and may be replaced until the turn is revealed."""

    kind: Literal["declare"] = "declare"
    plan: Plan


class Go(Content):
    """The referee is ready, and the turn is revealed once the players are. With `now`, the rest take their defaults."""

    kind: Literal["go"] = "go"
    now: bool = False


class Resolve(Own):
    """Roll one character's whole action."""

    kind: Literal["resolve"] = "resolve"


class ResolveAll(Content):
    """Roll whatever is left, and end the turn."""

    kind: Literal["resolve-all"] = "resolve-all"


class Change(Own):
    """Drop a revealed plan for another, at 2 more difficulty. A dodge is the free one, against several attacks."""

    kind: Literal["change"] = "change"
    plan: Plan


class Rate(Content):
    """Set the difficulty of a declared ability or wrestling throw."""

    kind: Literal["rate"] = "rate"
    who: Id
    difficulty: Score


# The campaign


class Add(Content):
    """Bring in characters from a `sheet`, or `like` a ready-made one or one already here, as in "five guards".

    They come into the scene unless `here` is false. A player's character is on the party's side.
    """

    kind: Literal["add"] = "add"
    like: Name | None = None
    sheet: dict[str, Any] | None = None
    count: Annotated[int, Field(ge=1, le=MOST_AT_ONCE), WHOLE] | None = None
    area: Id | None = None
    side: Side = "foes"
    shown: Shown = "seen"
    player: Id | None = None
    here: bool = True


class Place(Own):
    """Put a character in an area of the scene. A player may walk there, outside a fight."""

    kind: Literal["place"] = "place"
    area: Id


class Recast(Content):
    """Change only what is given. An empty `player`, `cover` or `mount` means none.

    `here` brings them into the scene, or takes them out. `cover` is the one part that a shot can see. `roused` says
    that the object of a Strong Passion is in danger, and `secret` is the referee's note.
    """

    kind: Literal["recast"] = "recast"
    who: SomeIds
    side: Side | None = None
    shown: Shown | None = None
    player: Line | None = None
    here: bool | None = None
    cover: Line | None = None
    mount: Line | None = None
    roused: bool | None = None
    secret: Prose | None = None


class Sketch(Content):
    """Add a scene, or replace the one with this `id`."""

    kind: Literal["scene"] = "scene"
    id: Id | None = None
    scene: Scene


class Enter(Content):
    """Go to a scene. Those of the party who are in this one go too."""

    kind: Literal["enter"] = "enter"
    scene: Id


class Write(Content):
    """Add a note, or replace the one with this `id`."""

    kind: Literal["note"] = "note"
    id: Id | None = None
    note: Note


class Remind(Content):
    """Tell everyone a clue, or if it has been told, remind those with Detective Powers of it."""

    kind: Literal["remind"] = "remind"
    id: Id


class Discard(Content):
    kind: Literal["discard"] = "discard"
    what: Literal["character", "scene", "note"]
    ids: SomeIds


AnyMove: TypeAlias = (
    CallFor
    | RollIt
    | Thump
    | Tell
    | Dismiss
    | Gloat
    | Contort
    | Treat
    | Hurt
    | Fall
    | Dose
    | Air
    | Explode
    | Research
    | Pass
    | Moment
    | StartFight
    | EndFight
    | Declare
    | Go
    | Resolve
    | ResolveAll
    | Change
    | Rate
    | Add
    | Edit
    | Place
    | Recast
    | Seat
    | Sketch
    | Enter
    | Write
    | Remind
    | Discard
)
