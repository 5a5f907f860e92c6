"""Reading the verbs that set something on a table."""

from collections.abc import Callable
from typing import Any

from bridge.language.lines.text import (
    misused,
    some_text,
    unmask,
)
from bridge.language.lines.vocabulary import ORDERS, meaning
from bridge.model.commands import Command, Show
from bridge.model.commands.tables import OpenTable, OrderTable, ResetTable


def _better(text: str) -> Command:
    table, _, word = text.rpartition(" ")
    order: Any = meaning(word, ORDERS)
    if not order:
        raise misused("better", "bad_line.order")
    return OrderTable(some_text(table, "better"), order)


READERS: dict[str, Callable[[str], Command]] = {
    "open": lambda text: OpenTable(some_text(text, "open"), open=True),
    "close": lambda text: OpenTable(some_text(text, "close"), open=False),
    "reset": lambda text: ResetTable(some_text(text, "reset")),
    "better": _better,
    "tables": lambda text: Show("tables", unmask(text)),
}
