"""What one seat may see. Only ``game.secrecy`` makes these, and only these are put into words."""

from typing import TypeAlias

from msgspec import Struct

from bridge.model.errors import Message
from bridge.model.records import AnyBody, Body
from bridge.model.rolls import AnyRoll, Modifier, ModifierKind, Visibility
from bridge.model.settings import Settings
from bridge.model.state import Area, Condition, Memory, TimeJump
from bridge.model.throws import Better, Throw


class Receipt(Body, frozen=True):
    """That they rolled, and for what."""

    label: str


class ShownRows(Body, frozen=True):
    """A table's final rows. Its name and dice are there only if a player rolled an open table."""

    rows: tuple[str, ...]
    label: str = ""
    throw: Throw | None = None


class Prompt(Body, frozen=True):
    """A request as the player sees it."""

    asked: str  # the kind of roll
    label: str
    answers: Visibility
    needs_number: bool
    roll: AnyRoll | None = None  # the GM's numbers, unless they are hidden


class View(Struct, frozen=True):
    id: str
    time: int
    by: str | None  # a player's name, or None for the GM
    speaker: str
    visibility: Visibility
    body: AnyBody | Receipt | ShownRows | Prompt
    party: tuple[str, ...]  # names
    by_proxy: bool
    revealed: bool
    strikes: tuple[str, ...]
    struck: bool
    for_gm: bool = False
    notes: tuple[Message, ...] = ()
    reveals: tuple[str, ...] = ()  # of "full", "monsters" and "outcome"


class TimerView(Struct, frozen=True):
    id: str
    label: str
    ends: int
    visibility: Visibility


class SeatView(Struct, frozen=True):
    id: str
    name: str
    online: bool
    invited: bool


class RequestView(Struct, frozen=True):
    id: str
    prompt: Prompt
    waiting: tuple[SeatView, ...] = ()
    answered: tuple[str, ...] = ()


class AreaView(Struct, frozen=True):
    area: Area
    chance_per_hour: float
    current: bool


class BehindScreen(Struct, frozen=True):
    settings: Settings
    areas: tuple[AreaView, ...]
    next_check: int | None
    noise: tuple[Modifier, ...]
    seats: tuple[SeatView, ...]
    memory: tuple[Memory, ...]
    can_undo: bool
    held: tuple[TimeJump, ...]
    scene: str | None
    scene_area: str | None


class Present(Struct, frozen=True):
    now: int
    timers: tuple[TimerView, ...]
    conditions: tuple[Condition, ...]
    requests: tuple[RequestView, ...]
    gm: BehindScreen | None
    physical_dice: bool


class OpenTableView(Struct, frozen=True):
    name: str
    dice: str


class TableView(Struct, frozen=True):
    name: str
    dice: str
    file: str
    rows: int
    better: Better | None
    open: bool
    replacement: bool
    drawn: int
    warnings: tuple[Message, ...]


class Odds(Struct, frozen=True):
    kind: str
    label: str
    bars: tuple[tuple[str, Message | str, float], ...]  # key, label and chance
    modifiers: tuple[Modifier, ...] = ()
    target: int | None = None
    chance: float | None = None
    mean: float | None = None


class RollOffer(Struct, frozen=True):
    """A kind of roll that a seat may make, and what it may choose for it."""

    kind: str
    takes: tuple[ModifierKind | None, ...]
    visibilities: tuple[Visibility, ...]
    sources: tuple[str, ...]  # of an effect
    askable: bool
    physical: bool


AnyTableView: TypeAlias = OpenTableView | TableView
