"""Keeping the running service in step with its table files, whoever changes them.

Files are read and written in a thread, one job at a time. A new shelf goes into use in the same moment as
the marks that belong to it.
"""

import asyncio
import copy
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from msgspec.structs import replace

from bridge.game import secrecy
from bridge.language.lines import parse_line
from bridge.language.phrases import dice, tell
from bridge.model.commands import Line
from bridge.model.commands.tables import ChangeTableFile, TablesRead
from bridge.model.errors import Lang, Message, Refusal
from bridge.model.grids import TableGrid
from bridge.model.incoming import Say
from bridge.model.incoming.tables import CheckDraft, ReadDraft, SaveDraft, TableFrame, Upload
from bridge.model.outgoing import Done
from bridge.model.outgoing.tables import ReadRow, ReadTable
from bridge.model.records import GM
from bridge.server.engine import milliseconds
from bridge.server.hub import Hub
from bridge.server.table_changes import TableChanges
from bridge.server.table_editor import TableEditor
from bridge.server.table_folder import TableFolder
from bridge.server.table_versions import TableVersions
from bridge.tables.grids import drawn_rows
from bridge.tables.shelf import Shelf
from bridge.tables.table import Table, chances

T = TypeVar("T")

_GOOD_NEWS = ("table.loaded", "table.removed")


class TableWatch:
    def __init__(self, tables: TableFolder, hub: Hub) -> None:
        self._tables = tables
        self._hub = hub
        self._versions = TableVersions(tables.path.parent / "table-versions")
        self._turn = asyncio.Lock()
        self._shelf = Shelf()  # the last that the marks were brought up to date with
        self._replaced: list[tuple[str, Table, Shelf]] = []  # versions that have yet to be kept
        self._take_tables()

    async def look(self) -> list[Message]:
        """Take up changes, and return the problems that the GM should hear of."""
        async with self._turn:
            news = await asyncio.to_thread(self._tables.scan)
            self._take_tables()
            await self._keep_versions()
        return [each for each in news or () if each.key not in _GOOD_NEWS]

    async def answer(self, seat: str, frame: TableFrame, lang: Lang) -> Done:
        secrecy.permit_upload(seat)
        if isinstance(frame, Upload):
            return await self._upload(frame, lang)
        if isinstance(frame, CheckDraft):
            draft = await asyncio.to_thread(self._editor(lang).check, frame)
        elif isinstance(frame, ReadDraft):
            draft = await self._change(lang, lambda editor, _: editor.read(frame))
        else:
            saved = await self._change(lang, lambda editor, _: editor.save(frame), frame)
            draft = await asyncio.to_thread(self._editor(lang).read, ReadDraft(frame.id, saved.name))
        return Done(frame.id, [], "tables", drafts=[draft])

    async def prepare(self, seat: str, frame: Say) -> Line | None:
        """Carry out a line that changes files, and give the line that records it. Others give None."""
        command = None
        with suppress(Refusal):  # the engine will refuse it
            line = parse_line(frame.text)
            command = line.order
        if seat != GM or not isinstance(command, ChangeTableFile):
            return None
        late = frame.expires is not None and milliseconds() > frame.expires
        if late or self._hub.engine.journal.used(seat, frame.id):
            return None  # the engine answers these
        changed = await self._change("en", lambda editor, _: editor.carry_out(command))
        return Line(line.verb, changed)

    async def _upload(self, frame: Upload, lang: Lang) -> Done:
        if (frame.text is None) == (frame.data is None):
            raise Refusal("bad_frame.upload")
        data = frame.data or (frame.text or "").encode()
        if frame.keep:
            tables = await self._change(
                lang, lambda _, changes: changes.keep(frame.name, data, frame.replace)
            )
        elif frame.edit:
            drafts = await asyncio.to_thread(self._editor(lang).preview, frame.name, data, split=frame.split)
            return Done(frame.id, [], "tables", drafts=drafts)
        else:
            tables = await asyncio.to_thread(TableChanges(self._tables).preview, frame.name, data)
        shown = await asyncio.to_thread(lambda: [_as_read(table, lang) for table in tables])
        return Done(frame.id, [], "tables", tables=shown)

    def _editor(self, lang: Lang, changes: TableChanges | None = None) -> TableEditor:
        return TableEditor(
            changes or TableChanges(self._tables), self._versions, self._hub.engine.state, lang
        )

    async def _change(
        self, lang: Lang, job: Callable[[TableEditor, TableChanges], T], saving: SaveDraft | None = None
    ) -> T:
        """Do a job on the folder as it is this moment."""
        async with self._turn:
            await asyncio.to_thread(self._tables.refresh)
            if refusal := self._take_tables():
                raise refusal
            await self._keep_versions()
            changes = TableChanges(self._tables)
            try:
                result = await asyncio.to_thread(job, self._editor(lang, changes), changes)
            except Refusal:
                self._take_tables(changes.edited)
                raise
            saved = (result, saving.grid) if saving and isinstance(result, Table) else None
            if refusal := self._take_tables(changes.edited, saved):
                raise refusal
            return result

    def _take_tables(
        self, edited: dict[str, str] | None = None, saved: tuple[Table, TableGrid] | None = None
    ) -> Refusal | None:
        """If the journal refuses, the tables are the GM's alone until a later look succeeds."""
        hub, shelf, old = self._hub, self._tables.shelf, self._shelf
        if shelf is old:
            return None
        before = hub.engine.state.marks
        drawn = {
            key: table.row_ids for key, table in old.by_key.items() if key in before and before[key].drawn
        }
        hub.engine.context.shelf, hub.problems = shelf, self._tables.problems
        news = TablesRead(self._tables.unread, edited or {}, drawn)
        if saved:
            news = replace(news, saved=saved[0].key, open=saved[1].open, mended=drawn_rows(*saved))
        try:
            outcome = hub.engine.report(news)
        except Refusal as refusal:
            hub.engine.context.shelf = copy.copy(shelf)
            hub.engine.context.shelf.marks_follow = False
            hub.files_changed()
            return refusal
        self._shelf = shelf
        now = {marks.id: shelf.by_key.get(key) for key, marks in hub.engine.state.marks.items()}
        for key, table in old.by_key.items():
            new = now.get(before[key].id) if key in before else None
            if new and new is not table and new.version != table.version:
                self._replaced.append((before[key].id, table, old))
        hub.publish(outcome)
        hub.files_changed()
        return None

    async def _keep_versions(self) -> None:
        while self._replaced:
            with suppress(Refusal):  # on a full disk, the table in use matters more
                await asyncio.to_thread(self._versions.add, *self._replaced.pop(0))


def _as_read(table: Table, lang: Lang) -> ReadTable:
    rows = [
        ReadRow(row.key, row.text, float(chance))
        for row, chance in zip(table.rows, chances(table), strict=True)
    ]
    return ReadTable(
        table.name, table.file, dice(lang, table.dice), rows, [tell(lang, each) for each in table.warnings]
    )
