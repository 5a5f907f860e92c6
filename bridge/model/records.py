"""What the journal keeps. Every later version must read these, so fields are only ever added."""

from typing import TypeAlias

from msgspec import Struct

from bridge.model.errors import Message
from bridge.model.rolls import AnyRoll, Modifier, Visibility
from bridge.model.throws import Draw, Throw

GM = ""  # the id of the GM's seat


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


class WanderingCheck(Struct, frozen=True, omit_defaults=True):
    at: int
    throw: Throw
    target: int
    outcome: str
    extra: tuple[Modifier, ...] = ()  # besides those of the whole move
    monsters: Result | None = None
    reaction: Result | None = None
    trouble: Message | None = None  # why there are no monsters to show


class Move(Body, frozen=True):
    verb: str
    seconds: int
    now: int
    area: str = ""
    checks: tuple[WanderingCheck, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    left: int = 0  # of the time asked for, when an encounter stopped it


class Asking(Body, frozen=True):
    roll: AnyRoll
    answers: Visibility


class Notice(Body, frozen=True):
    message: Message
    label: str = ""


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


AnyBody: TypeAlias = Result | Rooms | Move | Asking | Notice | Mishap | OutcomeOnly


class Record(Struct, frozen=True, omit_defaults=True):
    id: str
    time: int  # milliseconds since 1970
    by: str  # a seat's id
    visibility: Visibility
    body: AnyBody
    name: str = ""  # of that seat, at the time
    speaker: str = ""
    party: dict[str, str] = {}  # id: name of each player who rolled it, or is whispered to or asked
    asked: bool = False  # it answers a request
    by_proxy: bool = False  # the GM answered for the player
    notes: tuple[Message, ...] = ()  # for the GM alone
    original: str = ""  # the entry that this one reveals
    strikes: tuple[str, ...] = ()
    struck: bool = False
