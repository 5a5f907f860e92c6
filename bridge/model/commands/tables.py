"""What the GM sets on a table."""

from typing import Literal

from bridge.model.commands import Command
from bridge.model.throws import Better


class OpenTable(Command, frozen=True):
    table: str
    open: bool


class OrderTable(Command, frozen=True):
    table: str
    better: Better | Literal["none"]


class ResetTable(Command, frozen=True):
    table: str
