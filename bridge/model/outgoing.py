"""Frames that the service sends. docs/protocol.md explains them."""

from typing import Literal, TypeAlias

from msgspec import Struct

from bridge.model.errors import Lang
from bridge.model.rolls import Visibility
from bridge.model.throws import Better

Role: TypeAlias = Literal["gm", "player"]
Tone: TypeAlias = Literal["good", "bad", "great", "awful", "alert", "plain"]


class Item(Struct, omit_defaults=True):
    pass


class Frame(Item, tag_field="type", tag=str.lower):
    pass


class Action(Item):
    label: str
    line: str
    preview: str | None = None


class Die(Item):
    face: int
    sides: int


class Card(Item):
    title: str
    headline: str
    tone: Tone
    lines: list[str]
    dice: list[Die]
    seen: str
    actions: list[Action]


class Numbers(Item):
    """One side of a contest, or one wandering check."""

    faces: tuple[int, ...]
    total: int | None
    target: int | None
    outcome: str
    label: str | None = None
    margin: int | None = None
    at: int | None = None
    rows: tuple[str, ...] | None = None


class Entry(Frame):
    id: str
    time: str
    kind: str
    by: str
    role: Role
    visibility: Visibility
    text: str
    card: Card
    speaker: str | None = None
    label: str | None = None
    faces: tuple[int, ...] | None = None
    total: int | None = None
    target: int | None = None
    margin: int | None = None
    outcome: str | None = None
    sides: list[Numbers] | None = None
    rows: tuple[str, ...] | None = None
    injury: int | None = None
    now: int | None = None
    checks: list[Numbers] | None = None
    strikes: tuple[str, ...] | None = None
    struck: bool = False
    revealed: bool = False


class Listed(Item):
    text: str
    actions: list[Action]


class TimerItem(Listed):
    id: str
    label: str
    ends: int
    left: int
    visibility: Visibility


class ConditionItem(Listed):
    reason: str
    kind: str
    value: int
    secret: bool


class Waiting(Item):
    id: str
    name: str
    actions: list[Action]


class RequestItem(Listed):
    id: str
    kind: str
    label: str
    needs_number: bool
    title: str
    terms: str
    answered: tuple[str, ...] | None = None
    waiting: list[Waiting] | None = None


class AreaItem(Listed):
    name: str
    every: int
    rest: int
    target: int
    table: str
    on_noise: bool
    rounds: int
    chance_per_hour: float


class SeatItem(Listed):
    id: str
    name: str
    online: bool
    invited: bool


class MemoryItem(Listed):
    name: str


class SceneItem(Item):
    name: str
    area: str | None = None


class GmState(Item):
    campaign: str
    turn: int
    rest: int
    areas: list[AreaItem]
    chance_per_hour: float
    outlook: str
    noise: list[str]
    noises: list[Action]
    seats: list[SeatItem]
    remembered: list[MemoryItem]
    can_undo: bool
    shared: bool
    area: str | None = None
    next_check: int | None = None
    held: Listed | None = None
    scene: SceneItem | None = None


class StateFrame(Frame, tag="state"):
    now: int
    clock: str
    timers: list[TimerItem]
    conditions: list[ConditionItem]
    requests: list[RequestItem]
    gm: GmState | None = None
    physical_dice: bool = False


class TableItem(Item):
    name: str
    dice: str
    file: str | None = None
    rows: int | None = None
    better: Better | None = None
    open: bool | None = None
    replacement: bool | None = None
    drawn: int | None = None
    warnings: list[str] | None = None


class Tables(Frame):
    tables: list[TableItem]
    problems: list[str] | None = None


class Bar(Item):
    key: str
    label: str
    chance: float


class Option(Item):
    line: str
    hint: str


class Choice(Item):
    value: str
    label: str


class Field(Item):
    name: str
    label: str
    input: Literal["number", "dice", "text", "table", "choice", "flag", "modifiers"]
    template: str
    required: bool = False
    value: str | None = None
    placeholder: str | None = None
    min: int | None = None
    max: int | None = None
    choices: list[Choice] | None = None


class Form(Item):
    verb: str
    title: str
    hint: str
    fields: list[Field]
    visibilities: list[Choice]
    askable: bool


class ReadRow(Item):
    key: str
    text: str
    chance: float


class ReadTable(Item):
    name: str
    file: str
    dice: str
    rows: list[ReadRow]
    warnings: list[str]


class Done(Frame):
    id: str
    entries: list[str]
    text: str | None = None
    modifiers_used: bool = False
    chance: float | None = None
    mean: float | None = None
    bars: list[Bar] | None = None
    token: str | None = None
    link: str | None = None
    qr: str | None = None
    preview: Entry | None = None
    log: list[Entry] | None = None
    next: str | None = None
    options: list[Option] | None = None
    forms: list[Form] | None = None
    tables: list[ReadTable] | None = None


class Error(Frame):
    code: str
    message: str
    id: str | None = None


class Welcome(Frame):
    role: Role
    name: str
    version: str
    lang: Lang


class Synced(Frame):
    reset: bool = False


class Host(Frame):
    host: bool
    move: int


class Post(Frame):
    entry: Entry


class SetTime(Frame, tag="set_time"):
    move: int
    time: int


Outgoing: TypeAlias = Welcome | Entry | StateFrame | Tables | Synced | Done | Error | Host | Post | SetTime
