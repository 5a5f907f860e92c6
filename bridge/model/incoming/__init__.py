"""Frames that clients send. docs/protocol.md explains them."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct, field

from bridge.model import limits
from bridge.model.incoming.base import Count, Frame, Id
from bridge.model.incoming.campaign import Managing
from bridge.model.incoming.characters import AboutCharacters
from bridge.model.incoming.host import Actors, Reported
from bridge.model.incoming.tables import TableFrame
from bridge.model.rolls import Visibility

PROTOCOL = 1


class As(Struct, frozen=True):
    id: Id
    name: str | None = None


class Foundry(Struct, frozen=True):
    world: Id


class Hello(Frame, frozen=True):
    protocol: int
    token: str
    lang: str | None = None
    after: str | None = None
    seat: As | None = field(default=None, name="as")
    foundry: Foundry | None = None
    changes: bool = False
    heartbeat: bool = False


class Offer(Struct, frozen=True):
    value: Annotated[int, Meta(gt=-(10**limits.NUMBER_DIGITS), lt=10**limits.NUMBER_DIGITS)]
    reason: str | None = None


class Say(Frame, frozen=True):
    id: Id
    text: str
    speaker: str | None = None
    visibility: Visibility | None = None
    modifiers: Annotated[tuple[Offer, ...], Meta(max_length=100)] | None = None
    expires: Count | None = None  # by the clock of the beats


class History(Frame, frozen=True):
    id: Id
    before: str | None = None
    search: Annotated[str, Meta(max_length=limits.LINE_CHARS)] | None = None


class Complete(Frame, frozen=True):
    id: Id
    text: Annotated[str, Meta(max_length=limits.LINE_CHARS)]


class Forms(Frame, frozen=True):
    id: Id


Asked: TypeAlias = Say | Actors | History | Complete | Forms | AboutCharacters | TableFrame | Managing
Incoming: TypeAlias = Hello | Asked | Reported
