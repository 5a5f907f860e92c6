"""The campaign's ``tables/`` folder: watching it, and saving into it. Every call blocks."""

import dataclasses
import os
import threading
from pathlib import Path, PurePosixPath

from msgspec import Struct

from bridge.model.errors import Message, Refusal, message
from bridge.model.names import fold
from bridge.server.table_files import Stamp, list_files, read_file, set_aside, stamp_of, system_cause
from bridge.tables.readers import read_tables
from bridge.tables.shelf import Shelf
from bridge.tables.table import Table
from bridge.tables.uploads import file_name

_TOLD = 20  # of loaded tables in one scan; a whole collection dropped in gets a count instead


class _File(Struct):
    stamp: Stamp | None  # None if the system refused the file, so that it is tried again
    tables: list[Table]  # the last good version
    error: Message | None = None


class TableFolder:
    """``shelf`` and ``problems`` are replaced whole, so any thread may read them at any time."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.shelf = Shelf()
        self.problems: tuple[Message, ...] = ()
        self._files: dict[str, _File] = {}
        self._seen: dict[str, Stamp] | None = None
        self._lock = threading.Lock()

    def scan(self) -> list[Message] | None:
        """Take up changes, and say what the GM should hear of them. None if there were none.

        The first scan reads everything. Later ones act on a file once it has looked the same twice
        running, so one that is half written, or gone for a moment while an editor saves, is left alone.
        """
        with self._lock:
            now = list_files(self.path)
            before, self._seen = now if self._seen is None else self._seen, now
            gone = [file for file in self._files if file not in now and file not in before]
            settled = [file for file, stamp in now.items() if before.get(file) == stamp]
            changed = [file for file in settled if self._load(file, now[file])]
            if not gone and not changed:
                return None
            news = [message("table.removed", file=file) for file in gone if self._files.pop(file).tables]
            known = self.shelf.errors
            self._publish()
            errors = [
                error
                for key, error in self.shelf.errors.items()
                if key not in known or error.args["file"] in changed
            ]
            return errors + self._news(changed) + news[:_TOLD]

    def preview(self, name: str, data: bytes) -> list[Table]:
        """How the file would be read. Nothing is saved."""
        tables = read_tables(file_name(name, data), data)
        names = {fold(table.name) for table in tables}
        return _among(tables, [kept for kept in self.shelf.tables if fold(kept.name) not in names])

    def keep(self, name: str, data: bytes, replace: bool) -> list[Table]:
        """Save a file that reads well, and put it to use at once."""
        tables = read_tables(file_name(name, data), data)
        file = tables[0].file
        with self._lock:
            for other, stamp in list_files(self.path).items():
                self._load(other, stamp)
            try:
                clashes = self._clashes(tables, replace)
                staying = (known for other, known in self._files.items() if other not in clashes)
                shown = _among(tables, [kept for known in staying for kept in known.tables])
                self._save(file, data, clashes)
                self._files[file] = _File(stamp_of((self.path / file).stat()), tables)
                self._seen = list_files(self.path)
            except OSError as error:
                raise Refusal("storage.table", file=file, cause=system_cause(error)) from None
            finally:
                self._publish()
        return shown

    def _load(self, file: str, stamp: Stamp) -> bool:
        """Read the file unless it is known already. True if there is anything new in it."""
        old = self._files.get(file, _File(None, []))
        if old.stamp == stamp:
            return False
        try:
            new = _File(stamp, read_file(self.path / file, file))
        except Refusal as refusal:
            new = _File(None if refusal.code == "storage" else stamp, old.tables, refusal.message)
        self._files[file] = new
        return new.stamp is not None or new.error != old.error

    def _publish(self) -> None:
        self.shelf = Shelf(table for file in self._files.values() for table in file.tables)
        errors = [file.error for _, file in sorted(self._files.items()) if file.error]
        self.problems = (*errors, *self.shelf.errors.values())

    def _news(self, changed: list[str]) -> list[Message]:
        files = [self._files[file] for file in changed]
        news = [
            message("table.old_kept", cause=file.error) if file.tables else file.error
            for file in files
            if file.error
        ]
        tables = [table for file in files if not file.error for table in file.tables]
        tables = [table for table in tables if table.key not in self.shelf.errors]
        if len(tables) > _TOLD:
            warned = sum(bool(self.shelf.warnings(table)) for table in tables)
            return [*news, message("table.many_loaded", n=len(tables), warned=warned)]
        for table in tables:
            news.append(
                message("table.loaded", table=table.name, file=table.file, dice=table.dice, n=len(table.rows))
            )
            news += [
                message("table.warning", table=table.name, file=table.file, warning=warning)
                for warning in self.shelf.warnings(table)
            ]
        return news

    def _clashes(self, tables: list[Table], replace: bool) -> list[str]:
        """The files that must make way."""
        names = {fold(table.name) for table in tables}
        clashes = []
        for file, known in sorted(self._files.items()):
            same = [table.name for table in known.tables if fold(table.name) in names]
            if not (same or fold(file) == fold(tables[0].file)) or not (self.path / file).exists():
                continue
            others = tuple(table.name for table in known.tables if fold(table.name) not in names)
            if not replace:
                table = (same or others or [PurePosixPath(file).stem])[0]
                raise Refusal("conflict.table_exists", table=table, file=file)
            if others and len(known.tables) > 1:
                raise Refusal("conflict.table_shares_file", file=file, others=others[:10])
            clashes.append(file)
        return clashes

    def _save(self, file: str, data: bytes, clashes: list[str]) -> None:
        """Old files are copied aside first and removed last, so a failure at any step loses nothing."""
        self.path.mkdir(parents=True, exist_ok=True)
        partial = self.path / ".saving"
        try:
            with partial.open("wb") as stream:
                stream.write(data)
                stream.flush()
                os.fsync(stream.fileno())
            for old in clashes:
                set_aside(self.path / old, self.path.parent / "replaced-tables")
            partial.replace(self.path / file)
        finally:
            partial.unlink(missing_ok=True)
        for old in clashes:
            # Where letter case doesn't count, the old name now leads to the new file.
            if not (self.path / old).samefile(self.path / file):
                (self.path / old).unlink()
            del self._files[old]


def _among(tables: list[Table], others: list[Table]) -> list[Table]:
    """The tables with the warnings that they would have beside the others. An endless one is refused."""
    shelf = Shelf([*others, *tables])
    for table in tables:
        if error := shelf.errors.get(table.key):
            raise Refusal(error.key, **error.args)
    return [dataclasses.replace(table, warnings=shelf.warnings(table)) for table in tables]
