"""Frames that look characters up, and bring them in."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from bridge.model import limits
from bridge.model.incoming.base import Frame, Id
from bridge.model.state.characters import Side


class GetSheet(Frame, frozen=True, tag="sheet"):
    id: Id
    character: Id


class Bestiary(Frame, frozen=True):
    id: Id
    search: Annotated[str, Meta(max_length=limits.LINE_CHARS)] = ""


class Import(Frame, frozen=True):
    """A GCS file as ``data``, or a pasted stat block as ``text``."""

    id: Id
    side: Side
    name: Annotated[str, Meta(max_length=1000)] = ""  # of the file, or for the stat block's character
    text: str | None = None
    data: bytes | None = None
    keep: bool = False
    clash: Literal["refuse", "replace", "keep_both"] = "refuse"  # if the file or the name is taken


AboutCharacters: TypeAlias = GetSheet | Bestiary | Import
