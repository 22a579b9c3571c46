"""Where guests find this server, and the names that it answers to."""

import re
import socket
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import IPv4Address, ip_address, ip_network

import ifaddr

from timescoop.engine.errors import BadInput

_DEFAULT_PORTS = {"http": 80, "https": 443}
_AUTHORITY = re.compile(r"(\[[0-9a-f:.]+\]|[a-z0-9_-]+(?:\.[a-z0-9_-]+)*)\.?(?::([0-9]{1,5}))?")
# Nobody can register a name under these, so no site on the internet can point one at this machine.
_PRIVATE_ENDINGS = (".local", ".lan", ".home", ".home.arpa", ".internal", ".localdomain", ".test")
# Home routers hand out the first, and containers take the last.
_LIKELIEST = [ip_network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_VIRTUAL = re.compile(r"^(br-|bridge|cni|lx[cd]|tap|u?tun|wg|zt)|docker|podman|tailscale|veth|vir|vbox|vmnet|vpn", re.I)


@dataclass(frozen=True, slots=True)
class Addresses:
    """`urls` are the public addresses of a proxy, as `public_url` gives them."""

    port: int = 0
    lan: bool = False
    urls: tuple[str, ...] = ()

    def for_guests(self) -> list[str]:
        """The best first. They are found anew each time, since a laptop changes networks."""
        return [*self.urls, *(f"http://{each}:{self.port}" for each in (lan_addresses() if self.lan else ()))]

    def answers_to(self, host: str) -> bool:
        """Whether a Host header is safe from DNS rebinding, where a site points its own name at this machine."""
        if not (found := _authority(host)):
            return False
        name = found[0]
        if "." not in name or name.endswith(".localhost") or _is_ip(name):
            return True
        if self.lan and (name.endswith(_PRIVATE_ENDINGS) or name == socket.gethostname().lower()):
            return True
        return any(name == _name_in(url) for url in self.urls)

    def is_own_page(self, origin: str, host: str) -> bool:
        """A proxy may have rewritten the Host, so its own address counts too."""
        scheme, _, rest = origin.lower().partition("://")
        page = _url(scheme, rest)
        return page is not None and (page == _url(scheme, host) or page in self.urls)


def public_url(text: str) -> str:
    """What was typed after --url, as a browser would write it."""
    scheme, _, rest = text.strip().lower().partition("://")
    rest, _, path = rest.partition("/")
    name, colon, port = rest.partition(":")
    with suppress(UnicodeError):
        if url := _url(scheme, name.encode("idna").decode() + colon + port):
            if path.strip("/"):
                raise BadInput(f"--url {text!r} has a path, but Timescoop needs a name to itself.", f"Use {url}.")
            return url
    raise BadInput(f"--url {text!r} is not a web address.", "Write it like https://games.example.org.")


def lan_addresses() -> list[str]:
    """This machine's addresses, the likeliest to reach a friend first. Nothing is sent to find them."""
    ranked = {}
    with suppress(OSError):
        for adapter in ifaddr.get_adapters():
            for address in (IPv4Address(each.ip) for each in adapter.ips if each.is_IPv4):
                if not (address.is_loopback or address.is_unspecified):
                    elsewhere = [address not in network for network in _LIKELIEST]
                    ranked[str(address)] = address.is_link_local, bool(_VIRTUAL.search(adapter.nice_name)), elsewhere
    return sorted(ranked, key=ranked.__getitem__)


def _authority(text: str) -> tuple[str, int | None] | None:
    found = _AUTHORITY.fullmatch(text.lower())
    if not found or int(found[2] or 0) > 65535:
        return None
    return found[1], int(found[2]) if found[2] else None


def _url(scheme: str, authority: str) -> str | None:
    if scheme not in _DEFAULT_PORTS or not (found := _authority(authority)):
        return None
    name, port = found
    return f"{scheme}://{name}" if port in (None, _DEFAULT_PORTS[scheme]) else f"{scheme}://{name}:{port}"


def _name_in(url: str) -> str:
    return re.sub(r"^\w+://|:\d+$", "", url)


@lru_cache(maxsize=64)
def _is_ip(name: str) -> bool:
    try:
        ip_address(name.strip("[]"))
    except ValueError:
        return False
    return True
