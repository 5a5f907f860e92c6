"""Offering, on the card of a removal, to take it back. ``restoring`` does so."""

from typing import Any

import msgspec
from msgspec.structs import replace

from bridge.game.play import Play
from bridge.model.buttons import Button, Removal
from bridge.model.errors import message
from bridge.model.records import Record
from bridge.model.rows import changed
from bridge.model.state import State


def offer(play: Play, before: State, **more: Any) -> None:
    """Keep with the newest entry the rows that the state has lost, and any more of a ``Removal``."""
    lost = {}
    for part in State.__struct_fields__:
        old = getattr(before, part)
        if isinstance(old, dict) and (gone := changed(old, getattr(play.state, part))[1]):
            lost[part] = packed({key: old[key] for key in gone})
    record = play.records[-1]
    button = for_its_audience(record, "action.take_back", f"undo {record.id}")
    play.records[-1] = replace(record, removed=Removal(lost, **more), buttons=(button, *record.buttons))


def offered(record: Record) -> bool:
    return any(button.line == f"undo {record.id}" for button in record.buttons)


def for_its_audience(record: Record, label: str, line: str) -> Button:
    """A button whose result is shown to those who saw the entry."""
    shown = None if record.visibility == "secret" else record.visibility
    return Button(message(label), line, shown, tuple(record.party.values()))


def packed(rows: dict[str, Any]) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(rows))


def unpacked(removal: Removal) -> dict[str, dict[str, Any]]:
    """The lost rows of each part of the state."""
    lost = msgspec.json.decode(msgspec.json.encode(removal.rows), type=State)
    return {part: getattr(lost, part) for part in removal.rows}
