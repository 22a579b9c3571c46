"""How often each client may ask, and how often it may guess at a secret."""

import hashlib
import math
from collections import OrderedDict
from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress
from ipaddress import IPv6Address
from time import monotonic

from fastapi import HTTPException
from starlette.types import Scope

from timescoop.tables import limits
from timescoop.tables.limits import Rate

_REMEMBERED = 10_000


class Bucket:
    """Allows a burst, and then a steady rate."""

    __slots__ = ("_left", "_rate", "_when")

    def __init__(self, rate: Rate) -> None:
        self._rate, self._left, self._when = rate, float(rate.at_once), monotonic()

    def wait(self) -> float:
        """Seconds until there is one to take."""
        now = monotonic()
        self._left = min(self._rate.at_once, self._left + (now - self._when) * self._rate.a_second)
        self._when = now
        return max(0, (1 - self._left) / self._rate.a_second)

    def take(self) -> bool:
        if self.wait():
            return False
        self._left -= 1
        return True


class _Buckets(OrderedDict[Hashable, Bucket]):
    """Those used longest ago are forgotten."""

    def __init__(self, rate: Rate) -> None:
        super().__init__()
        self.rate = rate

    def of(self, who: Hashable) -> Bucket:
        if who not in self:
            if len(self) >= _REMEMBERED:
                self.popitem(last=False)
            self[who] = Bucket(self.rate)
        self.move_to_end(who)
        return self[who]


class Rates:
    """Use it on the event loop. A secret that has proved right from an address is spared what others there do."""

    def __init__(self) -> None:
        self._proved = _Buckets(limits.REQUESTS)
        self._others = _Buckets(limits.OTHER_REQUESTS)
        self._wrong = _Buckets(limits.WRONG_SECRETS)
        self._guesses = _Buckets(limits.WRONG_SECRETS)

    def count_request(self, client: str, secret: str) -> None:
        who = client, _hashed(secret)
        buckets, name = (self._proved, who) if who in self._proved else (self._others, client)
        if not (bucket := buckets.of(name)).take():
            raise _too_many("requests", buckets.rate, bucket)

    @contextmanager
    def guessing(self, client: str, secret: str) -> Iterator[None]:
        """Check the secret inside, and raise HTTPException if it is wrong.

        Past the limit it is not looked at, or the answer would still tell right from wrong.
        """
        who = client, _hashed(secret)
        if who in self._proved:
            yield
            return
        if (guesses := self._guesses.of(client)).wait():
            raise _too_many("wrong keys or tokens", self._guesses.rate, guesses)
        try:
            yield
        except HTTPException:
            # A page that keeps trying a cancelled link is not guessing.
            if who not in self._wrong:
                guesses.take()
            self._wrong.of(who)
            raise
        self._proved.of(who)


def client_of(scope: Scope) -> str:
    """Behind a proxy on this machine, Uvicorn has already put in the address that the proxy forwarded."""
    address: str = (scope.get("client") or ("",))[0]
    if ":" in address:
        with suppress(ValueError):
            # One household has a whole /64 to pick from.
            parsed = IPv6Address(address)
            return str(parsed.ipv4_mapped or IPv6Address(int(parsed) >> 64 << 64))
    return address


def _hashed(secret: str) -> bytes:
    return hashlib.sha256(secret.encode(errors="replace")).digest()


def _too_many(what: str, rate: Rate, bucket: Bucket) -> HTTPException:
    seconds = max(1, math.ceil(bucket.wait()))
    limit = f"The limit is {rate.at_once:,} at once, and then {rate.a_second:,} a second."
    return HTTPException(429, f"Too many {what}. {limit} Try again in {seconds} s.", {"Retry-After": str(seconds)})
