"""A table as the editor holds it. It goes both ways between the service and the GM's screen."""

from typing import Annotated

from msgspec import Meta, Struct

from bridge.model import limits
from bridge.model.throws import Better

_Short = Annotated[str, Meta(max_length=1000)]


class TableRow(Struct, omit_defaults=True, gc=False):
    key: str = ""
    text: str = ""
    notes: str = ""  # its secret
    drawn: int = 0  # the id of the drawn row that it was read as. It stays drawn, however it is changed


class TableGrid(Struct, omit_defaults=True):
    name: _Short
    dice: _Short
    rows: Annotated[list[TableRow], Meta(max_length=2 * limits.TABLE_ROWS)]
    better: Better | None = None
    open: bool | None = None  # None in a save leaves it as it is
    replacement: bool = True
    table: _Short = ""  # the id of the table that is being changed; empty for a new one
    version: _Short = ""  # of that table when the editor read it
    foundry_id: _Short = ""
