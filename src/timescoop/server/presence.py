"""Who is at a table, and what each is called."""

from collections.abc import Mapping, Sequence
from itertools import count

from timescoop.server.messages import Person
from timescoop.server.page import Page
from timescoop.tables.chat import tidied
from timescoop.tables.limits import NAME_LETTERS

MOST_REMEMBERED = 200


class Presence:
    """A chosen name is held for whoever has stepped out, so that two Sams do not swap while a phone sleeps."""

    def __init__(self) -> None:
        self.people: dict[str, Person] = {}
        # What each person chose, and what that became, in order of arrival.
        self._chosen: dict[str, str] = {}
        self._held: dict[str, str] = {}

    def choose(self, person: str, name: str) -> None:
        name = tidied(tidied(name)[:NAME_LETTERS])
        if self._chosen.get(person) != name:
            self._chosen[person] = name
            self._held.pop(person, None)
            if name:
                self._held[person] = _unlike(name, list(self._held.values()))

    def count(self, pages: Sequence[Page], seat_names: Mapping[str, str]) -> bool:
        """Bring `people` up to date, and say whether it changed."""
        tabs: dict[str, list[Page]] = {}
        for page in pages:
            tabs.setdefault(page.person, []).append(page)
        gone = [person for person in self._chosen if person not in tabs]
        for person in gone[:-MOST_REMEMBERED]:
            del self._chosen[person]
            self._held.pop(person, None)
        before, self.people, taken = self.people, {}, list(self._held.values())
        for person in (person for person in self._chosen if person in tabs):
            seats = list(dict.fromkeys(seat for tab in tabs[person] for seat in tab.seats))
            name = self._held.get(person)
            if name is None:
                shared = any(len(tab.seats) > 1 for tab in tabs[person])
                name = _unlike("Host" if shared else seat_names.get(seats[0], seats[0].title()), taken)
                taken.append(name)
            self.people[person] = Person(id=person, name=name, seats=seats, away=all(tab.away for tab in tabs[person]))
        return self.people != before


def _unlike(name: str, others: list[str]) -> str:
    taken = {each.casefold() for each in others}
    tries = (f"{name} ({number})" if number > 1 else name for number in count(1))
    return next(each for each in tries if each.casefold() not in taken)
