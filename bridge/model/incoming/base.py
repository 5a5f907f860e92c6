"""What frames are made of."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from bridge.model import limits

Id: TypeAlias = Annotated[str, Meta(min_length=1, max_length=100)]
Count: TypeAlias = Annotated[int, Meta(ge=0, le=limits.TOTAL)]


class Frame(Struct, frozen=True, tag_field="type", tag=str.lower):
    pass
