"""Answering the editor, and the lines that change table files. Every call blocks."""

import dataclasses
from pathlib import PurePosixPath

from msgspec import structs

from bridge.game import lookup, secrecy
from bridge.game.tables import users
from bridge.language.lines.text import quote
from bridge.language.phrases import dice, phrase, tell
from bridge.model.commands.tables import ChangeTableFile, RemoveTable, RenameTable, TableFileChanged
from bridge.model.errors import Lang, Message, Refusal, message
from bridge.model.grids import TableGrid
from bridge.model.incoming.tables import CheckDraft, ReadDraft, SaveDraft
from bridge.model.outgoing.tables import RowFlag, TableDraft
from bridge.model.state import State
from bridge.rules.table import CampaignTables
from bridge.server.table_changes import TableChanges, is_own_format
from bridge.server.table_versions import TableVersions
from bridge.tables.build import Draft, build, table_name
from bridge.tables.grids import grid_as_found, grid_of
from bridge.tables.readers import read_drafts
from bridge.tables.readers.results import split_columns
from bridge.tables.review import review, spread
from bridge.tables.shelf import Shelf
from bridge.tables.table import Table
from bridge.tables.uploads import file_name

_FLAGGED = ("table.gaps", "table.overlaps", "table.unreachable", "table.stray_secret", "table.duplicate")


class TableEditor:
    """For one request. The state's marks are those of the folder's shelf."""

    def __init__(self, changes: TableChanges, versions: TableVersions, state: State, lang: Lang) -> None:
        self._changes = changes
        self._versions = versions
        self._state = state
        self._lang = lang
        self._shelf = changes.folder.shelf
        self._campaign = CampaignTables(self._shelf, state.marks)

    def read(self, frame: ReadDraft) -> TableDraft:
        table = self._by_id(frame.table) or self._find(frame.table)
        marks = self._campaign.marks_of(table)
        shown = self._versions.read(marks.id, frame.earlier) if frame.earlier else table
        grid = grid_of(shown, self._shelf)
        grid.table, grid.version, grid.open = (
            marks.id,
            self._version(table),
            self._campaign.marked_open(table),
        )
        grid.better = shown.better if frame.earlier else self._campaign.better(table)
        draft = self._draft(grid, shown, self._shelf.warnings(table) if shown is table else ())
        if grid.open and not secrecy.is_open(table, self._campaign):
            draft.warnings.insert(0, phrase(self._lang, "table.open_waits"))
        drawn = phrase(self._lang, "table.flag.drawn")
        for row in sorted(shown.rows_out(marks.drawn)):
            grid.rows[row].drawn = shown.row_ids[row]
            draft.flags.append(RowFlag(row, "drawn", drawn))
        if error := self._changes.fault_of(table):
            draft.broken = True
            draft.warnings.insert(0, phrase(self._lang, "table.old_kept", cause=error))
        used = users(self._state, self._shelf, table)
        draft.source, draft.in_place = table.file, is_own_format(table)
        draft.versions, draft.used_by = self._versions.of(marks.id), tell(self._lang, used) if used else None
        return draft

    def check(self, frame: CheckDraft) -> TableDraft:
        draft = self._draft(spread(frame.grid) if frame.spread else frame.grid)
        return draft if frame.spread else structs.replace(draft, grid=None)

    def preview(self, name: str, data: bytes, *, split: bool) -> list[TableDraft]:
        """A table that can't be built is a draft too, with its problem, so that the GM can mend it."""
        file = file_name(name, data)
        found = read_drafts(file, data)
        found = (
            [each for draft in found for each in split_columns(draft, PurePosixPath(file).stem)]
            if split
            else found
        )
        built = [_built(file, draft) for draft in found]
        shelf = Shelf([*self._shelf.tables, *filter(None, built)])
        drafts = []
        for each, table in zip(found, built, strict=True):
            if table:
                told = [warning for warning in shelf.warnings(table) if warning.key not in _FLAGGED]
                grid = structs.replace(grid_of(table, shelf), open=table.open)
                drafts.append(self._draft(grid, table, tuple(told)))
            else:
                drafts.append(
                    self._draft(grid_as_found(each, table_name(each.name or PurePosixPath(file).stem)))
                )
            drafts[-1].columns = list(each.columns) or None
        return drafts

    def save(self, frame: SaveDraft) -> Table:
        grid = frame.grid
        found = review(grid)
        if found.problem:
            raise Refusal(found.problem.key, **found.problem.args)
        if not grid.table:
            return self._changes.save(grid, None, frame.replace)
        old = self._by_id(grid.table)
        if old is None:
            raise Refusal("conflict.table_gone", table=table_name(grid.name))
        same = found.table and found.table.version == dataclasses.replace(old, open=False).version
        if same and not self._changes.fault_of(old):
            return old  # nothing to write, as when a save is sent again after a lost answer
        if self._version(old) != grid.version:
            raise Refusal("conflict.table_changed", table=old.name)
        self._versions.add(grid.table, old, self._shelf)
        return self._changes.save(grid, old, frame.replace)

    def carry_out(self, command: ChangeTableFile) -> TableFileChanged:
        if not isinstance(command, (RemoveTable, RenameTable)):
            absence = lookup.matching(command.table, self._changes.folder.restorable, lambda each: each.name)
            if not absence:
                raise Refusal("not_found.removed_table", name=command.table)
            self._changes.restore(absence[0])
            return TableFileChanged(message("notice.table_restored", table=absence[0].name))
        table = self._find(command.table)
        used = users(self._state, self._shelf, table)
        if isinstance(command, RenameTable):
            saved = self._changes.save(structs.replace(grid_of(table, self._shelf), name=command.to), table)
            return TableFileChanged(message("notice.table_renamed", old=table.name, table=saved.name))
        if used and not command.anyway:
            raise Refusal("conflict.table_in_use", table=table.name, users=used)
        self._changes.remove(table)
        return TableFileChanged(
            message("notice.table_removed", table=table.name), f"tables restore {quote(table.name)}"
        )

    def _find(self, name: str) -> Table:
        return self._shelf.find(name) or lookup.one("table", name, self._shelf.tables, lambda each: each.name)

    def _by_id(self, table_id: str) -> Table | None:
        keys = [key for key, marks in self._state.marks.items() if marks.id and marks.id == table_id]
        return self._shelf.by_key.get(keys[0]) if keys else None

    def _version(self, table: Table) -> str:
        return f"{table.version} {self._campaign.better(table)}"

    def _draft(
        self, grid: TableGrid, table: Table | None = None, warnings: tuple[Message, ...] = ()
    ) -> TableDraft:
        lang, found = self._lang, review(grid, table)
        if found.table and not table:
            warnings = tuple(each for each in self._shelf.warnings(found.table) if each.key not in _FLAGGED)
        grid.dice = dice(lang, grid.dice)
        return TableDraft(
            found.chances,
            [RowFlag(flag.row, flag.kind, tell(lang, flag.says), flag.fix) for flag in found.flags],
            [tell(lang, each) for each in warnings if each.key not in _FLAGGED[:-1]],
            dice(lang, found.table.dice) if found.table else "",
            tell(lang, found.problem) if found.problem else None,
            grid,
        )


def _built(file: str, draft: Draft) -> Table | None:
    try:
        return build(file, draft)
    except Refusal:
        return None
