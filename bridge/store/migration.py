"""Bringing a journal of an older format up to date, after keeping a copy of it."""

import sqlite3
from contextlib import suppress
from itertools import count
from pathlib import Path

from bridge.model.errors import Refusal
from bridge.model.state import State
from bridge.store import database, stored_state


def migrate(connection: sqlite3.Connection, path: Path, state: State) -> None:
    """One transaction does it, so a journal that is cut short here is still whole in its old format."""
    version = database.format_of(connection)
    if version == database.FORMAT:
        return
    # An earlier copy may be of a game that went another way, before a backup was put back.
    names = (f"{path.name}.format-{version}{f'.{n}' if n > 1 else ''}" for n in count(1))
    database.create(next(each for each in map(path.with_name, names) if not each.exists()), connection.backup)
    try:
        connection.execute("BEGIN IMMEDIATE")
        connection.execute(database.ROWS)
        connection.execute("ALTER TABLE entries ADD COLUMN checksum INTEGER")
        connection.execute("DELETE FROM state")
        stored_state.save(connection, State(), state)
        connection.execute(f"PRAGMA user_version = {database.FORMAT}")
        connection.execute("COMMIT")
    except sqlite3.Error as error:
        with suppress(sqlite3.Error):
            connection.execute("ROLLBACK")
        raise Refusal("storage.folder", path=str(path), detail=str(error)) from None
