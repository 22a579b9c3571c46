"""Presence, chat and pings."""

import pytest

from tests.server.page import Page
from timescoop.server import telling
from timescoop.tables import chat, limits
from timescoop.tables.limits import Rate

AWKWARD = 'Zoë "<b>" O\'Neil / 博士 [red]'


def present(page):
    return [(each["name"], each["seats"], each["away"]) for each in page.people]


def texts(page):
    return [each["text"] for each in page.chat]


def test_everyone_is_told_who_comes_who_is_renamed_who_looks_away_and_who_goes(talks):
    ann, bob = talks()
    with Page(ann, name=AWKWARD) as first:
        with Page(bob) as second, Page(ann.other("spectator")):
            second.send("here", name="  Jamie\n\x1bMcC\u202e ", away=True)
            first.until(lambda: any(each["away"] for each in first.people))

            assert present(first) == [
                (AWKWARD, ["ann"], False),
                ("Jamie McC", ["bob"], True),
                ("Spectator", ["spectator"], False),
            ]
            assert [each["id"] for each in first.people[:2]] == [first.you, second.you]
        first.until(lambda: len(first.people) == 1)


def test_two_people_with_one_name_keep_their_own_seats_and_names_even_through_a_dropped_connection(talks):
    ann, bob = talks()
    with Page(ann, name="Sam", who="a") as first, Page(bob, name="sam", who="b") as second:
        first.socket.close()
        second.until(lambda: len(second.people) == 1)
        assert present(second) == [("sam (2)", ["bob"], False)]

        with Page(ann, name="Sam", who="a") as again:
            assert present(again) == [("Sam", ["ann"], False), ("sam (2)", ["bob"], False)]
            assert (again.you, again.status["seat"], second.status["seat"]) == (first.you, "ann", "bob")


def test_people_may_share_a_side_and_one_browser_s_tabs_are_one_person(talks):
    ann, bob = talks()
    with Page(ann, who="a secret", away=True), Page(ann, who="a secret"), Page(ann, who="b"), Page(ann, bob) as host:
        assert present(host) == [("Ann", ["ann"], False), ("Ann (2)", ["ann"], False), ("Host", ["ann", "bob"], False)]
        assert "a secret" not in "".join(host.heard)


@pytest.mark.parametrize(
    ("name", "shown"), [("x" * 99, "x" * 30), ("\u200b \u2060", "Ann"), ("👩\u200d🚀", "👩\u200d🚀")]
)
def test_a_name_is_cut_to_length_and_one_that_cannot_be_seen_is_none(talks, name, shown):
    with Page(talks()[0], name=name) as page:
        assert page.people[0]["name"] == shown


def test_chat_reaches_everyone_as_it_was_typed_and_says_who_spoke(talks):
    ann, bob = talks()
    with Page(ann, bob, name="Liz") as host, Page(ann.other("spectator"), name="Liz") as watcher:
        assert host.say(f"{AWKWARD}'); DROP TABLE chat; --", seat="bob") is None
        assert watcher.say("=1+1", seat="ann") is None
        for page in (host, watcher):
            page.until(lambda page=page: len(page.chat) == 2)

    assert host.chat == watcher.chat
    assert [(each["n"], each["person"], each["name"], each["seat"], each["text"]) for each in host.chat] == [
        (1, host.you, "Liz", "bob", f"{AWKWARD}'); DROP TABLE chat; --"),
        (2, watcher.you, "Liz (2)", "spectator", "=1+1"),
    ]


def test_a_newcomer_gets_the_latest_chat_and_one_who_comes_back_all_that_was_missed(talks, start, monkeypatch):
    monkeypatch.setattr(telling, "LATEST_CHAT", 2)
    monkeypatch.setattr(chat, "CHAT_LINES", 5)
    ann, _ = talks()
    with Page(ann) as page:
        assert [page.say(text) for text in "abcdefg"] == [None] * 7
    bob = ann.other("bob", start())

    with Page(bob) as newcomer, Page(bob, chat=3) as back, Page(bob, chat=0) as long_gone:
        assert (texts(newcomer), texts(back), texts(long_gone)) == (list("fg"), list("defg"), list("cdefg"))


def test_chat_and_pings_stay_at_their_own_table(talks):
    ann, _ = talks()
    with Page(ann) as here, Page(talks(ann.host)[0]) as there:
        here.send("ping", at=[1, 2])
        here.say("Here")
        there.say("There")
        there.until(lambda: there.chat)

        assert (texts(there), there.pings, len(there.people)) == (["There"], [], 1)


def test_chat_that_is_empty_too_long_or_too_quick_is_refused_and_connecting_again_does_not_help(talks, monkeypatch):
    monkeypatch.setattr(limits, "CHAT", Rate(3, 1e-6))
    ann, bob = talks()
    with Page(ann) as page:
        assert page.say(" \n") == "That message is empty. Type something first."
        assert page.say("é" * 501) == "That message has 501 characters. Cut it to 500, or send it in parts."
        assert page.say("é" * 500) is None
    with Page(ann) as page, Page(bob) as other:
        assert "too many messages" in page.say("More")
        assert other.say("Mine") is None
        other.until(lambda: len(other.chat) == 2)

        assert texts(other) == ["é" * 500, "Mine"]


def test_a_ping_is_passed_on_but_not_kept_and_those_past_the_limit_are_dropped(talks, monkeypatch):
    monkeypatch.setattr(limits, "PINGS", Rate(2, 1e-6))
    ann, bob = talks()
    with Page(ann, name="Liz") as first, Page(bob) as second:
        for east in range(4):
            first.send("ping", at=[east, -7])
        first.beat()
        second.beat()

        ping = {"type": "ping", "person": first.you, "name": "Liz", "seat": "ann"}
        assert first.pings == second.pings == [{**ping, "at": [0, -7]}, {**ping, "at": [1, -7]}]
        with Page(bob) as late:
            late.beat()
            assert late.pings == []
