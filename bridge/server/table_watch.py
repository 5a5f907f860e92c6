"""Keeping the running service in step with its table files."""

import asyncio

from bridge.language.phrases import dice, tell
from bridge.model.errors import Lang, Message, Refusal
from bridge.model.incoming.tables import Upload
from bridge.model.outgoing.tables import ReadRow, ReadTable
from bridge.server.hub import Hub
from bridge.server.table_folder import TableFolder
from bridge.tables.table import Table, chances

_GOOD_NEWS = ("table.loaded", "table.removed")


class TableWatch:
    def __init__(self, tables: TableFolder, hub: Hub) -> None:
        self._tables = tables
        self._hub = hub
        self._take_tables()

    async def look(self) -> list[Message]:
        """Take up changes, and return the problems that the GM should hear of."""
        news = await asyncio.to_thread(self._tables.scan)
        self._take_tables()
        return [each for each in news or () if each.key not in _GOOD_NEWS]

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


def _as_read(table: Table, lang: Lang) -> ReadTable:
    rows = [
        ReadRow(row.key, row.text, float(chance))
        for row, chance in zip(table.rows, chances(table), strict=True)
    ]
    return ReadTable(
        table.name, table.file, dice(lang, table.dice), rows, [tell(lang, each) for each in table.warnings]
    )
