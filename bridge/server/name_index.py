"""The names that a connection's completions draw on: those in the frames that its seat gets anyway."""

from collections import defaultdict
from itertools import compress, repeat
from operator import contains
from typing import TYPE_CHECKING, Any

from bridge.language.completions import MOST, Name, Topic, name_of, names_in
from bridge.model.names import fold
from bridge.model.rows import Follower, Listing

if TYPE_CHECKING:
    from bridge.server.queries import SeatQueries


class NameIndex:
    """It keeps each name folded between keystrokes, so that a long list is searched at the speed of C."""

    def __init__(self) -> None:
        self._folded: defaultdict[Topic, Follower[str]] = defaultdict(Follower)
        self._tables: Listing[Name] | None = None

    def matching(self, queries: "SeatQueries", topic: Topic, wanted: str) -> list[Name]:
        """The first few whose folded names contain the text, with those that open with it first."""
        listing, follower = self._listing(queries, topic), self._folded[topic]
        follower.follow(listing.then(lambda name: fold(name.text)))
        folded = follower.items
        opening: list[str] = []
        others: list[str] = []
        for key in compress(folded, map(contains, folded.values(), repeat(wanted))):
            if folded[key]:
                (opening if folded[key].startswith(wanted) else others).append(key)
            if len(opening) == MOST:
                break
        return [name for key in (opening + others)[:MOST] if (name := listing.item(key, listing.rows[key]))]

    def _listing(self, queries: "SeatQueries", topic: Topic) -> Listing[Name]:
        if topic == "tables":
            depends = queries.engine.tables
            if not self._tables or self._tables.depends != depends:
                self._tables = _listed(
                    [Name(each.name, each.dice) for each in queries.tables().tables], depends
                )
            return self._tables
        if topic in ("timers", "gm.areas", "gm.remembered"):
            listing = queries.lists(countdown=False).get(topic)
            return listing.then(name_of) if listing else _listed([])
        return _listed(names_in(queries.fixed_state(), topic, queries.lang))


def _listed(names: list[Name], depends: Any = None) -> Listing[Name]:
    return Listing({name.text: name for name in names}, depends, lambda _, name: name)
