"""The state in the journal: each dict of ``State`` row by row, and each other field whole."""

import sqlite3
from typing import Any

import msgspec

from bridge.model.rows import changed
from bridge.model.state import State
from bridge.model.state.areas import memory_key
from bridge.store.database import format_of

_encode = msgspec.json.encode
# An update keeps the row's place, so rows come back in the order in which they were added.
_PUT = "INSERT INTO rows VALUES (?, ?, ?) ON CONFLICT (part, key) DO UPDATE SET value = excluded.value"


def load(database: sqlite3.Connection) -> State:
    """Of a journal in any format."""
    parts: dict[str, Any] = {
        part: msgspec.Raw(value) for part, value in database.execute("SELECT * FROM state")
    }
    if format_of(database) == 1:
        parts |= _rows_of_format_1(parts)
    else:
        for part, key, value in database.execute("SELECT part, key, value FROM rows ORDER BY rowid"):
            parts.setdefault(part, {})[key] = msgspec.Raw(value)
    return msgspec.json.decode(_encode(parts), type=State)


def save(database: sqlite3.Connection, before: State, after: State) -> None:
    """Write what differs, within the caller's transaction."""
    for part in State.__struct_fields__:
        old, new = getattr(before, part), getattr(after, part)
        if old is new:
            continue
        if isinstance(new, dict):
            put, gone = changed(old, new)
            database.executemany("DELETE FROM rows WHERE part = ? AND key = ?", [(part, key) for key in gone])
            database.executemany(_PUT, [(part, key, _encode(new[key])) for key in put])
        else:
            database.execute("REPLACE INTO state VALUES (?, ?)", (part, _encode(new)))


def _rows_of_format_1(parts: dict[str, Any]) -> dict[str, Any]:
    """It kept timers and remembered answers as lists."""
    timers, answers = (msgspec.json.decode(parts.get(part, b"[]")) for part in ("timers", "memory"))
    memory: dict[str, list[Any]] = {}
    for answer in answers:
        memory.setdefault(memory_key(answer["area"], answer["result"]["label"]), []).append(answer)
    return {"timers": {timer["id"]: timer for timer in timers}, "memory": memory}
