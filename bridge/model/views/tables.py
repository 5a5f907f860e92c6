"""A seat's view of the tables."""

from typing import TypeAlias

from msgspec import Struct

from bridge.model.errors import Message
from bridge.model.throws import Better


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


AnyTableView: TypeAlias = OpenTableView | TableView
