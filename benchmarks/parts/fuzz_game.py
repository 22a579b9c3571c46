"""A game in progress for fuzz.py to aim at, and true bodies for the parts that the schema leaves to each game."""

from collections.abc import Iterator
from copy import deepcopy
from random import Random
from typing import Any

from serving import KEY, Client

from parts.rehearsal import scenarios

EDGES: tuple[Any, ...] = (
    None,
    True,
    0,
    -1,
    0.5,
    2**31,
    2**63,
    -(2**64),
    "",
    " ",
    "\0",
    "²",
    "%s{0}",
    "x" * 5000,
    [],
    {},
    [[]],
    [0, 0],
)
FREE_BATTLE = {
    "scenario": "free-battle",
    "free": {
        "sides": [
            "Dalek x3, Davros",
            {"name": "UNIT", "forces": [{"model": "UNIT Soldier", "count": 3, "extras": []}]},
        ],
        "terrain": {"seed": 7, "theme": "snow", "density": "dense"},
        "artifacts": 1,
    },
}


class Playing:
    """Any scenario, a few random moves in. Only people play it, so it stands still between cases."""

    def __init__(self, client: Client, random: Random) -> None:
        self._client, self._random = client, random
        scenario, sides = random.choice(list(scenarios().items()))
        seats = dict.fromkeys([*sides, *["referee"] * random.randint(0, 1)], "human")
        self._wanted = {
            "game": "skirmish",
            "setup": {"scenario": scenario},
            "seats": seats,
            "seed": random.getrandbits(9),
        }
        self.id = client.send("/api/games", KEY, self._wanted)["id"]
        self._path = f"/api/games/{self.id}"
        self.tokens: dict[str, str] = {}
        self.goes_on()
        client.send(f"{self._path}/dice", self.tokens[sides[0]], {"typed": random.choice(["none", "own"])}, "PUT")
        for _ in range(random.randint(0, 25)):
            self._move()

    def goes_on(self) -> bool:
        """A case may have ended it, deleted it, given a seat to a bot, or cancelled a token."""
        code, seating = self._client.request(f"{self._path}/tokens", KEY, {})
        if code >= 300:
            return False
        self.tokens = {seat: each["token"] for seat, each in seating["seats"].items()}
        self.tokens["spectator"] = seating["spectator"]
        status = self._status("spectator")
        return bool(status["due"]) and all(seat["player"] in ("human", "guest") for seat in status["seats"])

    def delete(self) -> None:
        self._client.request(self._path, KEY, {}, "DELETE")

    def take_a_seat(self) -> Any:
        """The status of a seat: most often one that is due."""
        due = self._status("spectator")["due"]
        return self._status(self._random.choice([*self.tokens, *due * 4]))

    def example(self, route: str, status: Any) -> Any:
        """A body that the route is likely to take, once the game has been made ready for it. None if it needs none."""
        random, seat, seq = self._random, status["seat"], status["seq"]
        match route.replace("/api", "").replace("/games/{id}", "").split():
            case ["POST", "/games"]:
                battle = {**self._wanted, "setup": FREE_BATTLE, "seats": {"blue": "human", "red": "guest"}}
                return random.choice([self._wanted, battle])
            case ["POST", "/offers/{game}"]:
                return {"kind": "preview", "setup": random.choice([self._wanted["setup"], FREE_BATTLE])}
            case ["POST", "/reference/{game}/odds"]:
                return {"attacker": "UNIT Soldier", "target": "Auton", "attackers": 2, "weapon": None, "aimed": True}
            case ["POST", "/games/import"]:
                holds, secret = random.choice([("everything", KEY), ("public", KEY), ("own", self.tokens[seat])])
                return self._client.send(f"{self._path}/export?holds={holds}", secret)
            case ["POST", "/restore" | "/erase"]:
                self.delete()
            case ["GET", "/review"]:
                for each in set(self.tokens) - {"spectator"}:
                    self._client.request(f"{self._path}/concede", self.tokens[each], {"seq": self._status(each)["seq"]})
            case ["POST", "/branches"]:
                return {"seat": seat, "line": random.randint(0, status["log"])}
            case ["PUT", "/seats/{seat}"]:
                return {"player": random.choice(["human", "guest", "random", "nobody"])}
            case ["PUT", "/asks"]:
                return {"reroll": random.choice(["always", "never"])}
            case ["POST", "/moves"]:
                return {"seq": seq, "move": self._option(seat), "ask": []}
            case ["POST", "/undo"]:
                return {"seq": seq} if status["can_undo"] else self._move()
            case ["POST", "/explain" | "/timeline/{line}/explain"]:
                model = random.choice(status["view"]["models"])["id"]
                return random.choice(
                    [{"model": model}, {"model": model, "at": self._point()}, {"goals": {model: self._point()}}]
                )
            case ["POST", "/proposals"]:
                return {"seq": seq, "wish": self._wish(status)}
            case ["POST", "/proposals/preview"]:
                return {"wish": self._wish(status)}
            case ["POST", "/votes"]:
                asked = {"seq": seq, "wish": self._wish(status)}
                proposal = self._client.request(f"{self._path}/proposals", self.tokens[seat], asked)[1].get("proposal")
                return {"proposal": (proposal or status["proposal"] or {"id": 0})["id"], "agree": random.random() < 0.5}
        return None

    def _status(self, seat: str, options: bool = False) -> Any:
        return self._client.send(f"{self._path}?options={options}", self.tokens[seat])

    def _option(self, seat: str) -> Any:
        """Each kind of move is as likely as any other, however many there are of it."""
        status, kinds = self._status(seat, options=True), dict[str, list[Any]]()
        for option in [*(status["decision"] or {}).get("options", ()), *status["interjections"]]:
            kinds.setdefault(option["move"]["kind"], []).append(option["move"])
        if roll := (status["decision"] or {}).get("roll"):
            kinds["dice"] = [{"kind": "dice", "faces": [self._random.randint(1, roll["sides"])] * roll["dice"]}]
        return self._random.choice(self._random.choice(list(kinds.values()))) if kinds else {"kind": "end"}

    def _move(self) -> Any:
        for seat in self._status("spectator")["due"][:1]:
            body = {"seq": self._status(seat)["seq"], "move": self._option(seat)}
            self._client.send(f"{self._path}/moves?options=false", self.tokens[seat], body)

    def _point(self) -> list[int]:
        return [self._random.randint(0, 4800), self._random.randint(0, 4800)]

    def _wish(self, status: Any) -> Any:
        random, line = self._random, self._random.randint(0, status["log"])
        _, forms = self._client.request(f"{self._path}/forms", self.tokens[status["seat"]])
        if isinstance(forms, list) and forms and random.random() < 0.6:
            form = random.choice(forms)
            blanks = [each for each in form["blanks"] if each["value"] is None or random.random() < 0.3]
            return {"kind": "amend", "form": form["id"], "values": {each["name"]: self._fill(each) for each in blanks}}
        return random.choice(
            [
                {"kind": "rewind", "line": line},
                {"kind": "overrule", "line": line, "faces": [random.randint(1, 6)]},
                {"kind": "roll", "dice": "2D6+1", "why": "luck", "hidden": random.random() < 0.5, "faces": "3 4"},
                {"kind": "verdict", "winner": random.choice([None, *self.tokens])},
            ]
        )

    def _fill(self, blank: Any) -> Any:
        random = self._random
        pick = random.choice(blank["choices"] or [{"id": ""}])["id"]
        number = random.choice([blank["low"], blank["high"], random.randint(blank["low"], blank["high"])])
        values = {"number": number, "flag": not blank["value"], "pick": pick, "picks": [pick], "point": self._point()}
        return values.get(blank["kind"], 'Zoë "<b>" 博士')


def spoiled(example: Any, generated: Any, random: Random) -> Any:
    """The example, with one part swapped for a part of what Schemathesis made, or for an awkward value."""
    copy = deepcopy(example)
    parts = [holder[key] for holder, key in _places(generated) if not isinstance(holder[key], bytes)]
    holder, key = random.choice([place for place in _places(copy) if place[1] != "seq"] or [(copy, "seq")])
    holder[key] = random.choice(parts if parts and random.random() < 0.4 else EDGES)
    return copy


def _places(value: Any) -> Iterator[tuple[Any, Any]]:
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from _places(value[key])
