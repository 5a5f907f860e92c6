"""What the journal keeps. Every later version must read these, so fields are only ever added."""

from typing import TypeAlias

from msgspec import Struct

from bridge.model.buttons import Button, Removal
from bridge.model.errors import Message
from bridge.model.moves import Move
from bridge.model.results import Body, Mishap, Offer, OutcomeOnly, Result, Rooms
from bridge.model.rolls import AnyRoll, Visibility

GM = ""  # the id of the GM's seat


class Asking(Body, frozen=True):
    roll: AnyRoll
    answers: Visibility


class Notice(Body, frozen=True):
    message: Message
    label: str = ""


class Remark(Body, frozen=True):
    """A note that someone wrote."""

    text: str


AnyBody: TypeAlias = Remark | Result | Rooms | Move | Asking | Notice | Mishap | OutcomeOnly


class Showing(Struct, frozen=True, omit_defaults=True):
    """One reveal of a record."""

    way: str  # "full", "outcome", "monsters" or "own"
    names: tuple[str, ...] = ()  # of the players who were shown it, unless all were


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
    again: str = ""  # a line that makes this roll anew
    offers: tuple[Offer, ...] = ()  # the rolls that follow from it, for the seat that made it
    recalls: str = ""  # the entry whose remembered answer this one gives again
    request: str = ""  # the entry that asked for it
    way: str = ""  # in which a copy reveals its original
    shown: tuple[Showing, ...] = ()  # its revealed copies that stand
    withdrawn: bool = False  # it is a copy that the GM has hidden again
    buttons: tuple[Button, ...] = ()  # for the GM alone
    removed: Removal | None = None  # what it takes to take this back. No view has it
    amends: "tuple[Record, ...]" = ()  # earlier records, as they are from now on
