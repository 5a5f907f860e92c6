"""Finding the thing that a line names."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from bridge.model.errors import Argument, Refusal, message
from bridge.model.names import fold, nearest, root, stem

T = TypeVar("T")


def matching(typed: str, things: Iterable[T], name: Callable[[T], str]) -> list[T]:
    """Those with this very name; failing that, those that it names in another Russian case."""
    things = list(things)
    for form in (fold, stem, root):
        wanted = form(typed)
        if found := [thing for thing in things if form(name(thing)) == wanted]:
            return found
    return []


def unknown(what: str, typed: str, names: Iterable[str]) -> Refusal:
    near = nearest(typed, names)
    hint: Argument = message("hint.nearest", names=near) if near else message(f"hint.{what}")
    return Refusal(f"not_found.{what}", name=typed, hint=hint)


def one(what: str, typed: str, things: Iterable[T], name: Callable[[T], str]) -> T:
    things = list(things)
    found = matching(typed, things, name)
    if len(found) != 1:
        raise unknown(what, typed, map(name, found or things))
    return found[0]
