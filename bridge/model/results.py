"""Rolls once their dice have fallen. The journal keeps these, so fields are only ever added."""

from msgspec import Struct

from bridge.model.errors import Message
from bridge.model.rolls import Modifier
from bridge.model.throws import Draw, Throw


class Body(Struct, frozen=True, omit_defaults=True, tag_field="body", tag=str.lower):
    kind: str


class Result(Body, frozen=True):
    """A resolved roll of any kind."""

    label: str = ""
    throw: Throw | None = None
    modifiers: tuple[Modifier, ...] = ()
    total: int | None = None
    target: int | None = None
    margin: int | None = None
    outcome: str = ""
    headline: Message | None = None  # when the outcome alone doesn't say it
    details: tuple[Message, ...] = ()
    sides: "tuple[Result, ...]" = ()
    injury: int | None = None
    seconds: int = 0  # how long an effect lasts
    rows: tuple[str, ...] = ()
    chain: tuple[Draw, ...] = ()


class Rooms(Body, frozen=True):
    rooms: tuple[tuple[Result, Result], ...]  # each room's door and valuables


class Mishap(Body, frozen=True):
    """A roll that the rules refused, where telling the player why would tell them a secret."""

    label: str
    cause: Message


class OutcomeOnly(Body, frozen=True):
    label: str = ""
    outcome: str = ""
    headline: Message | None = None
    total: int | None = None
    injury: int | None = None
    rows: tuple[str, ...] = ()
