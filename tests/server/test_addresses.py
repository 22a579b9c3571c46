import socket

import ifaddr
import pytest
from fastapi.testclient import TestClient
from starlette.testclient import WebSocketDenialResponse

from tests.server.running import KEY, bearer
from timescoop.engine.errors import BadInput
from timescoop.server.addresses import Addresses, public_url
from timescoop.server.app import create_app
from timescoop.server.banner import for_guests
from timescoop.server.house import House
from timescoop.tables.hall import Hall
from timescoop.tables.store import Store

PUBLIC = "https://games.example.org"
ALONE, LAN, PROXIED = Addresses(8963), Addresses(8963, lan=True), Addresses(8963, urls=(PUBLIC,))


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    house = House(Hall(Store(tmp_path_factory.mktemp("data"))), KEY)
    with TestClient(create_app(house, Addresses(8963, True, (PUBLIC,))), base_url="http://localhost:8963") as opened:
        yield opened


@pytest.fixture
def networks(monkeypatch):
    def having(**adapters):
        found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in adapters.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

    return having


def test_guests_are_offered_the_proxy_then_the_home_network_then_the_rest(client, networks):
    networks(
        lo="127.0.0.1",
        eth2="169.254.3.3",
        docker0="172.17.0.1",
        vboxnet0="192.168.56.1",
        eth1=("fe80::1", 0, 2),
        eth0="10.0.0.7",
        wlan0="192.168.1.5",
    )

    offered = client.get("/api/addresses", headers=bearer(KEY)).json()["addresses"]

    ips = "192.168.1.5", "10.0.0.7", "192.168.56.1", "172.17.0.1", "169.254.3.3"
    assert offered == [PUBLIC, *(f"http://{each}:8963" for each in ips)]
    assert (ALONE.for_guests(), PROXIED.for_guests()) == ([], [PUBLIC])


def test_the_terminal_says_what_guests_need(networks):
    networks(lo="127.0.0.1")
    assert "--lan" in for_guests(ALONE)
    assert "on no network" in for_guests(LAN)

    networks(wlan0="192.168.1.5")
    assert "  http://192.168.1.5:8963\n" in for_guests(LAN)
    assert "port 8963 through the firewall" in for_guests(LAN)


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        (" HTTPS://Games.Example.org:443/ ", PUBLIC),
        ("https://games.example.org.", PUBLIC),
        ("http://games.example.org:443", "http://games.example.org:443"),
        ("https://zoë.example", "https://xn--zo-ija.example"),
        ("https://bücher:8443", "https://xn--bcher-kva:8443"),
        ("http://[2001:DB8::1]:8000", "http://[2001:db8::1]:8000"),
    ],
)
def test_a_url_is_written_as_a_browser_would(typed, url):
    assert public_url(typed) == url


@pytest.mark.parametrize(
    "typed",
    ["", "games.example.org", "ftp://a.org", "https://", "https://a.org:70000", "https://me@a.org", "http://a..b"],
)
def test_a_url_that_is_no_address_is_refused(typed):
    with pytest.raises(BadInput, match="not a web address"):
        public_url(typed)


def test_a_url_with_a_path_is_told_to_drop_it():
    with pytest.raises(BadInput, match=f"has a path.*Use {PUBLIC}"):
        public_url(f"{PUBLIC}/timescoop")


@pytest.mark.parametrize(
    ("host", "answered_by"),
    [
        *(
            (host, [ALONE, LAN, PROXIED])
            for host in ("localhost", "LocalHost.:80", "a.localhost", "192.168.1.5:9000", "[::1]:8963", "Zoes_PC")
        ),
        *((host, [LAN]) for host in ("Zoes-Mac.local.:8963", "den.lan", "den.home.arpa", "den.example.com")),
        *((host, [PROXIED]) for host in ("games.example.org", "GAMES.example.org.:8443")),
        *(
            (host, [])
            for host in (
                *("", "other.example", "localhost.other.example", "127.0.0.1.other.example", "den.other.example"),
                *("games.example.org.other.example", "a.games.example.org", "a.notlocal", "localhost:x"),
                *("localhost:1@other.example", "localhost; script-src *", "[::1", "localhost\n"),
            )
        ),
    ],
)
def test_only_names_that_no_other_site_could_own_are_answered(monkeypatch, host, answered_by):
    monkeypatch.setattr(socket, "gethostname", lambda: "Den.example.com")

    assert [each for each in (ALONE, LAN, PROXIED) if each.answers_to(host)] == answered_by


@pytest.mark.parametrize(
    "headers",
    [
        {},
        {"Origin": "http://localhost:8963", "Sec-Fetch-Site": "same-origin"},
        {"Host": "DEN.local.:8963", "Origin": "http://den.local.:8963"},
        {"Host": "[::1]:8963", "Origin": "http://[::1]:8963"},
        {"Host": "games.example.org:443", "Origin": PUBLIC},
        {"Host": "127.0.0.1:8963", "Origin": PUBLIC},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"},
    ],
    ids=str,
)
def test_scripts_links_and_the_server_s_own_pages_come_in(client, headers):
    assert client.get("/api/games", headers={**bearer(KEY), **headers}).status_code == 200
    with client.websocket_connect("ws://localhost:8963/api/games/1/live", headers=dict(headers)):
        pass


@pytest.mark.parametrize(
    ("headers", "fix"),
    [
        ({"Host": "other.example:8963"}, "--url"),
        ({"Host": "other.example:8963", "Origin": "http://other.example:8963"}, "--url"),
        ({"Origin": "https://other.example"}, "--url"),
        ({"Origin": "http://localhost:3000"}, "--url"),
        ({"Origin": "http://games.example.org"}, "--url"),
        ({"Origin": "null"}, "--url"),
        ({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"}, "new tab"),
    ],
    ids=str,
)
def test_another_site_is_refused_even_with_the_key(client, headers, fix):
    replies = [client.get(path, headers={**bearer(KEY), **headers}) for path in ("/", "/api/games", "/static/main.js")]
    with (
        pytest.raises(WebSocketDenialResponse) as denied,
        client.websocket_connect("ws://localhost:8963/api/games/1/live", headers=dict(headers)),
    ):
        pass

    for reply in (*replies, denied.value):
        assert reply.status_code == 403
        assert fix in reply.json()["error"]


@pytest.mark.parametrize(
    ("path", "host", "status"),
    [
        ("/", "localhost", 200),
        ("/static/main.js", "localhost", 200),
        ("/static/none", "localhost", 404),
        ("/api/games", "localhost", 401),
        ("/", "other.example", 403),
    ],
)
def test_every_reply_forbids_all_that_the_page_does_not_need(client, path, host, status):
    reply = client.get(path, headers={"Host": host})

    policy = {name: sources for name, *sources in map(str.split, reply.headers["Content-Security-Policy"].split(";"))}
    assert reply.status_code == status
    assert policy["default-src"] == policy["frame-ancestors"] == policy["base-uri"] == ["'none'"]
    assert policy.pop("img-src") == ["'self'", "blob:"]
    assert set().union(*policy.values()) <= {"'none'", "'self'", "ws://localhost", "wss://localhost"}
    assert reply.headers["X-Content-Type-Options"] == "nosniff"
    assert reply.headers["Cache-Control"] == ("no-store" if "api" in path else "no-cache")
    assert "Access-Control-Allow-Origin" not in reply.headers
