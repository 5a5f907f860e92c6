"""The parts of the state that grow are dicts of rows. A change costs what it touches, not what they hold."""

from collections.abc import Callable, Mapping
from itertools import compress
from operator import is_not
from typing import Any, Generic, TypeVar

from msgspec import Struct

T = TypeVar("T")
U = TypeVar("U")


def changed(old: Mapping[str, object], new: Mapping[str, object]) -> tuple[list[str], list[str]]:
    """The keys of the rows that are new or replaced, and of those that are gone."""
    if old is new:
        return [], []
    # Rows are replaced and never changed, so identity tells. No Python runs for a row that stayed.
    put = list(compress(new, map(is_not, new.values(), map(old.get, new))))
    if len(old) + sum(key not in old for key in put) == len(new):
        return put, []
    return put, [key for key in old if key not in new]


class Listing(Struct, Generic[T], frozen=True):
    """A list that is made row by row."""

    rows: Mapping[str, Any]
    depends: object  # all that an item depends on besides its row
    item: Callable[[str, Any], T | None]  # of a key and its row. None leaves the row out

    def then(self, convert: Callable[[T], U], depends: object = None) -> "Listing[U]":
        def item(key: str, row: Any) -> U | None:
            found = self.item(key, row)
            return None if found is None else convert(found)

        return Listing(self.rows, (self.depends, depends), item)

    def all(self) -> list[T]:
        return [found for key, row in self.rows.items() if (found := self.item(key, row)) is not None]


class Follower(Generic[T]):
    """Keeps a listing's items up to date, making anew only those whose rows have changed."""

    def __init__(self) -> None:
        self.items: dict[str, T] = {}
        self._last: Listing[T] | None = None

    def follow(self, listing: Listing[T]) -> tuple[list[T], list[str]]:
        """The items that differ since the last time, and the keys of those that are gone."""
        last, self._last = self._last, listing
        if last and last.depends == listing.depends:
            keys, gone = changed(last.rows, listing.rows)
        else:
            keys, gone = list(listing.rows), [key for key in self.items if key not in listing.rows]
        put = []
        for key in keys:
            item = listing.item(key, listing.rows[key])
            if item is None:
                gone.append(key)
            elif item != self.items.get(key):
                self.items[key] = item
                put.append(item)
        return put, [key for key in gone if self.items.pop(key, None) is not None]
