"""Keeping the running service in step with its folder: tables, settings and the GM's key."""

import asyncio
from contextlib import suppress
from pathlib import Path

from bridge.language.phrases import dice, tell
from bridge.model.errors import Lang, Message, Refusal, message
from bridge.model.incoming.tables import Upload
from bridge.model.outgoing.tables import ReadRow, ReadTable
from bridge.server import logs
from bridge.server.hub import Hub
from bridge.server.table_folder import TableFolder
from bridge.store.folder import Folder
from bridge.store.settings import read_settings
from bridge.tables.table import Table, chances

_EVERY = 0.4  # seconds. A file is taken up once it has looked the same twice
_GOOD_NEWS = ("table.loaded", "table.removed")
_TOLD = 50


class Files:
    def __init__(self, folder: Folder, tables: TableFolder, hub: Hub) -> None:
        self._folder = folder
        self._tables = tables
        self._hub = hub
        self._settings_seen = _stamp(folder.settings)
        self._settings_read: tuple[int, ...] | None = None  # it may have changed since start-up read it
        self._key_read: tuple[int, ...] | None = None
        self._take_tables()

    async def watch(self) -> None:
        while True:
            await asyncio.sleep(_EVERY)
            try:
                await self.look()
            except Exception as error:  # the watch must outlive any one file
                logs.fault(error)

    async def look(self) -> None:
        self.check_key()
        problems = self._check_settings()
        news = await asyncio.to_thread(self._tables.scan)
        self._take_tables()
        problems += [each for each in news or () if each.key not in _GOOD_NEWS]
        if problems:
            # On a full disk this can't be stored, but the tables frame has the problems too.
            with suppress(Refusal):
                self._hub.publish(self._hub.engine.warn(problems[:_TOLD]))

    def check_key(self) -> None:
        """The old key stands while the file is missing or spoilt."""
        if (stamp := _stamp(self._folder.key)) != self._key_read:
            with suppress(Refusal):
                self._hub.rekey(self._folder.read_key())
                self._key_read = stamp

    async def upload(self, frame: Upload, lang: Lang) -> list[ReadTable]:
        if (frame.text is None) == (frame.data is None):
            raise Refusal("bad_frame.upload")
        try:
            return await asyncio.to_thread(self._read_upload, frame, lang)
        finally:
            self._take_tables()

    def _read_upload(self, frame: Upload, lang: Lang) -> list[ReadTable]:
        data = frame.data or (frame.text or "").encode()
        tables = (
            self._tables.keep(frame.name, data, frame.replace)
            if frame.keep
            else self._tables.preview(frame.name, data)
        )
        return [_as_read(table, lang) for table in tables]

    def _take_tables(self) -> None:
        hub, tables = self._hub, self._tables
        if hub.engine.context.shelf is not tables.shelf or hub.problems is not tables.problems:
            hub.engine.context.shelf, hub.problems = tables.shelf, tables.problems
            hub.files_changed()

    def _check_settings(self) -> list[Message]:
        before, self._settings_seen = self._settings_seen, _stamp(self._folder.settings)
        if self._settings_seen != before or before == self._settings_read:
            return []
        self._settings_read = before
        try:
            self._hub.engine.context.settings = read_settings(self._folder.settings)
        except Refusal as refusal:
            return [message("notice.old_settings", cause=refusal.message)]
        self._hub.files_changed()
        return []


def _as_read(table: Table, lang: Lang) -> ReadTable:
    rows = [
        ReadRow(row.key, row.text, float(chance))
        for row, chance in zip(table.rows, chances(table), strict=True)
    ]
    return ReadTable(
        table.name, table.file, dice(lang, table.dice), rows, [tell(lang, each) for each in table.warnings]
    )


def _stamp(path: Path) -> tuple[int, ...]:
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_size, status.st_ino
