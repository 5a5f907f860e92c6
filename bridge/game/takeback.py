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


def offer(play: Play, before: State, *, entered: str = "", made: bool = False, **lost: Any) -> None:
    """Keep with the newest entry the rows that the state has lost, and what any other part has."""
    for part in State.__struct_fields__:
        old = getattr(before, part)
        if isinstance(old, dict):
            lost[part] = {key: old[key] for key in changed(old, getattr(play.state, part))[1]}
    record = play.records[-1]
    button = for_its_audience(record, "action.take_back", f"undo {record.id}")
    removed = Removal(packed(**lost), entered, made)
    play.records[-1] = replace(record, removed=removed, buttons=(button, *record.buttons))


def offered(record: Record) -> bool:
    return any(button.line == f"undo {record.id}" for button in record.buttons)


def for_its_audience(record: Record, label: str, line: str) -> Button:
    """A button whose result is shown to those who saw the entry."""
    shown = None if record.visibility == "secret" else record.visibility
    return Button(message(label), line, shown, tuple(record.party.values()))


def packed(**lost: Any) -> dict[str, msgspec.Raw]:
    return {part: msgspec.Raw(msgspec.json.encode(value)) for part, value in lost.items() if value}


def unpacked(removal: Removal) -> State:
    """A state that holds only what was lost."""
    return msgspec.json.decode(msgspec.json.encode(removal.parts), type=State)
