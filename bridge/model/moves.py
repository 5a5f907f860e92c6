"""Moves of the clock, with their checks. The journal keeps these, so fields are only ever added."""

from msgspec import Struct

from bridge.model.errors import Message
from bridge.model.results import Body, Result
from bridge.model.rolls import Modifier
from bridge.model.throws import Throw


class WanderingCheck(Struct, frozen=True, omit_defaults=True):
    at: int
    throw: Throw
    target: int
    outcome: str
    extra: tuple[Modifier, ...] = ()  # besides those of the whole move
    monsters: Result | None = None
    reaction: Result | None = None
    trouble: Message | None = None  # why there are no monsters to show
    awake: tuple[str, ...] = ()  # the characters on watch


class Move(Body, frozen=True):
    verb: str
    seconds: int
    now: int
    area: str = ""
    checks: tuple[WanderingCheck, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    left: int = 0  # of the time asked for, when something stopped it
    timers: tuple[str, ...] = ()  # the labels of those that stopped it, if no encounter did
    offset: int = 0  # from ``now`` to the time of day, as it was then
