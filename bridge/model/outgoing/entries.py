"""The ``entry`` frame, and its card."""

from bridge.model.outgoing.base import Action, Frame, Item, Role, Tone
from bridge.model.rolls import Visibility


class Die(Item):
    face: int
    sides: int


class CardRow(Item):
    cells: list[str]  # one for each column, the name first
    tone: Tone
    note: str | None = None  # small print under the row


class CardTable(Item):
    columns: list[str]
    rows: list[CardRow]


class Card(Item):
    title: str
    headline: str
    tone: Tone
    lines: list[str]
    dice: list[Die]
    seen: str
    actions: list[Action]
    table: CardTable | None = None


class Numbers(Item):
    """One side of a contest, one member of a group, or one wandering check."""

    faces: tuple[int, ...]
    total: int | None
    target: int | None
    outcome: str
    label: str | None = None
    margin: int | None = None
    at: int | None = None
    rows: tuple[str, ...] | None = None
    name: str | None = None
    injury: int | None = None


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
    character: str | None = None  # unlike the speaker, a name that the service has checked
    label: str | None = None
    faces: tuple[int, ...] | None = None
    total: int | None = None
    target: int | None = None
    margin: int | None = None
    outcome: str | None = None
    sides: list[Numbers] | None = None
    members: list[Numbers] | None = None
    rows: tuple[str, ...] | None = None
    injury: int | None = None
    now: int | None = None
    checks: list[Numbers] | None = None
    strikes: tuple[str, ...] | None = None
    struck: bool = False
    withdrawn: bool = False  # with ``struck``: a reveal that was hidden again. Its roll stands
    revealed: bool = False
    updates: "list[Entry] | None" = None  # newer forms of earlier entries
    part_of: str | None = None  # for the GM: the request whose card has this answer too
