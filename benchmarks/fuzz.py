"""Schemathesis against the server's own schema, on loopback. It fails on a 500, or on a route that never succeeded.

Left to itself it would get no further than a wrong token, so each case is given a real game, secret and seq.
It needs the `fuzz` extra: `pip install -e ".[fuzz]"`.
"""

import argparse
import json
import os
import sys
from collections import Counter, defaultdict
from random import Random
from typing import Any

import schemathesis
from parts.fuzz_game import Playing, spoiled
from schemathesis.core.result import Ok
from schemathesis.engine import events, from_schema
from serving import KEY, Client, print_table, running, scratch_folder, serve

DONE, REFUSED, STOPPED, FAULT = "succeeded", "refused by the handler", "stopped before it", "faults"
CASES_A_GAME = 30
# How the guards, the router and the check of a request's shape begin their refusals.
EARLY = ("The request", "This needs", "That token", "That is not this server's", "Not Found", "Method Not", "Too many")


class Fuzz:
    def __init__(self, client: Client, random: Random) -> None:
        self._client, self._random = client, random
        self._game = Playing(client, random)
        self._cases = 0
        self._for_seats: dict[str, bool] = {}
        self.outcomes: dict[str, Counter[str]] = defaultdict(Counter)
        self.faults: list[str] = []

    def before_call(self, context: Any, case: Any, kwargs: dict[str, Any]) -> None:
        random, route = self._random, case.operation.label
        self._cases += 1
        if not self._cases % CASES_A_GAME or not self._game.goes_on():
            self._game.delete()
            self._game = Playing(self._client, random)
        game = self._game
        status = game.take_a_seat()
        example = game.example(route, status)
        real = {"id": game.id, "game": "skirmish", "seat": random.choice([*game.tokens]), "line": status["log"] // 2}
        for values in (case.path_parameters, case.query):
            for name in real.keys() & (values or {}).keys():
                if random.random() < (0.95 if name == "id" else 0.7):
                    values[name] = real[name]
        if example is not None and case.media_type and random.random() < 0.7:
            case.body = example if random.random() < 0.35 else spoiled(example, case.body, random)
        elif isinstance(case.body, dict) and type(case.body.get("seq")) is int:
            case.body = {**case.body, "seq": status["seq"]}
        # Some of the host's routes take a token too.
        secret = game.tokens[status["seat"]] if self._is_for_seats(route) or random.random() < 0.1 else KEY
        case.headers["Authorization"] = f"Bearer {secret}"

    def after_call(self, context: Any, case: Any, response: Any) -> None:
        code, request = response.status_code, response.request
        if code >= 500:
            self.faults.append(f"{code} from {request.method} {request.url} {request.body!r:.1500}")
        error = json.loads(response.content).get("error", "") if code >= 400 and response.content[:1] == b"{" else ""
        early = code == 409 or not error or error.startswith(EARLY)
        outcome = DONE if code < 300 else FAULT if code >= 500 else STOPPED if early else REFUSED
        self.outcomes[case.operation.label][outcome] += 1

    def _is_for_seats(self, route: str) -> bool:
        if route not in self._for_seats:
            method, path = route.split()
            self._for_seats[route] = self._client.request(path, KEY, None if method == "GET" else {}, method)[0] == 403
        return self._for_seats[route]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--examples", type=int, default=200, help="random cases a route, after its boundary cases")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", default="", help="a pattern for the routes to try")
    arguments = parser.parse_args()
    os.environ["NO_PROXY"] = "127.0.0.1"
    config = schemathesis.Config.from_dict(
        {
            "seed": arguments.seed,
            "request-timeout": 120,
            "suppress-health-check": ["all"],
            "cache": {"enabled": False},
            "checks": {"enabled": False},
            "phases": {"stateful": {"enabled": False}},
            "generation": {
                "mode": "all",
                "max-examples": arguments.examples,
                "database": "none",
                "with-security-parameters": False,
            },
        }
    )
    with scratch_folder() as folder, running(*serve(folder)) as server:
        fuzz = Fuzz(Client(server), Random(arguments.seed))
        schemathesis.hook("before_call")(lambda context, case, kwargs: fuzz.before_call(context, case, kwargs))
        schemathesis.hook("after_call")(lambda context, case, response: fuzz.after_call(context, case, response))
        whole = schemathesis.openapi.from_url(f"http://127.0.0.1:{server.port}/api/openapi.json", config=config)
        # An order that the lab accepted would take the machine for hours. fuzz_content.py has the workshop.
        schema = whole.include(name_regex=arguments.only or ".").exclude(
            path_regex="^/api/(lab|works|editors|pictures|packs)"
        )
        routes = []
        for each in schema.get_all_operations():
            if not isinstance(each, Ok):
                raise each.err()
            routes.append(each.ok().label)
        for event in from_schema(schema).execute():
            if isinstance(event, events.ScenarioStarted):
                print(event.phase.value, event.label, file=sys.stderr)
            elif isinstance(event, events.NonFatalError):
                fuzz.faults.append(f"{event.label}: {event.value!r}")
            elif isinstance(event, events.FatalError):
                raise event.exception
    kinds, total = (DONE, REFUSED, STOPPED, FAULT), sum(fuzz.outcomes.values(), Counter[str]())
    rows = {**{route: fuzz.outcomes[route] for route in routes}, f"all {len(routes)}": total}
    print_table(["route", *kinds], *([route, *(counts[kind] for kind in kinds)] for route, counts in rows.items()))
    print(f"\n{total[DONE] + total[REFUSED]:,} of {total.total():,} requests reached a handler.")
    fuzz.faults += [f"{route} never succeeded." for route in routes if not fuzz.outcomes[route][DONE]]
    if fuzz.faults:
        raise SystemExit("\n".join(dict.fromkeys(fuzz.faults)))


if __name__ == "__main__":
    main()
