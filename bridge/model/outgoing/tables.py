"""The ``tables`` frame, and tables as an upload was read."""

from bridge.model.outgoing.base import Frame, Item
from bridge.model.throws import Better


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
