"""Frames that clients send. docs/protocol.md explains them."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct, field

from bridge.model import limits
from bridge.model.rolls import Visibility

PROTOCOL = 1

Id: TypeAlias = Annotated[str, Meta(min_length=1, max_length=100)]
Count: TypeAlias = Annotated[int, Meta(ge=0, le=limits.TOTAL)]


class Frame(Struct, frozen=True, tag_field="type", tag=str.lower):
    pass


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


class Offer(Struct, frozen=True):
    value: Annotated[int, Meta(gt=-(10**limits.NUMBER_DIGITS), lt=10**limits.NUMBER_DIGITS)]
    reason: str | None = None


class Say(Frame, frozen=True):
    id: Id
    text: str
    speaker: str | None = None
    visibility: Visibility | None = None
    modifiers: Annotated[tuple[Offer, ...], Meta(max_length=100)] | None = None


class History(Frame, frozen=True):
    id: Id
    before: str | None = None
    search: Annotated[str, Meta(max_length=limits.LINE_CHARS)] | None = None


class Complete(Frame, frozen=True):
    id: Id
    text: Annotated[str, Meta(max_length=limits.LINE_CHARS)]


class Forms(Frame, frozen=True):
    id: Id


class Upload(Frame, frozen=True):
    id: Id
    name: Annotated[str, Meta(max_length=1000)] = ""
    text: str | None = None
    data: bytes | None = None
    keep: bool = False
    replace: bool = False


class Posted(Frame, frozen=True):
    id: Id


class Time(Frame, frozen=True):
    n: Count
    time: Annotated[float, Meta(ge=-limits.TOTAL // 2, le=limits.TOTAL // 2)]
    move: Count


class Round(Frame, frozen=True):
    combat: Id
    round: Count


class Scene(Frame, frozen=True):
    id: Annotated[str, Meta(max_length=100)] | None = None
    name: str | None = None


Asked: TypeAlias = Say | History | Complete | Forms | Upload
Reported: TypeAlias = Posted | Time | Round | Scene
Incoming: TypeAlias = Hello | Asked | Reported
