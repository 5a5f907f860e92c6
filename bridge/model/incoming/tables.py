"""Frames that bring in tables."""

from typing import Annotated

from msgspec import Meta

from bridge.model.incoming.base import Frame, Id


class Upload(Frame, frozen=True):
    id: Id
    name: Annotated[str, Meta(max_length=1000)] = ""
    text: str | None = None
    data: bytes | None = None
    keep: bool = False
    replace: bool = False
