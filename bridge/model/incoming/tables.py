"""Frames that bring in tables, and those of the editor."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from bridge.model.grids import TableGrid
from bridge.model.incoming.base import Frame, Id


class Upload(Frame, frozen=True):
    id: Id
    name: Annotated[str, Meta(max_length=1000)] = ""
    text: str | None = None
    data: bytes | None = None
    keep: bool = False
    replace: bool = False
    edit: bool = False  # answer a preview with drafts for the editor
    split: bool = False  # with ``edit``: a draft for each column of results


class ReadDraft(Frame, frozen=True):
    id: Id
    table: Annotated[str, Meta(max_length=1000)]  # its name or its id
    earlier: Annotated[str, Meta(max_length=100)] = ""  # the id of an earlier version


class CheckDraft(Frame, frozen=True):
    id: Id
    grid: TableGrid
    spread: bool = False  # first give the rows keys that share the dice out evenly


class SaveDraft(Frame, frozen=True):
    id: Id
    grid: TableGrid
    replace: bool = False  # a new table takes the place of its namesake; an old one, of its broken file


TableFrame: TypeAlias = Upload | ReadDraft | CheckDraft | SaveDraft
