"""What the GM has set on tables, and drawn from them."""

from typing import Literal, TypeAlias

from bridge.model.state.part import Part
from bridge.model.throws import Better

Taken: TypeAlias = dict[str, tuple[int, ...]]  # table key: ids of rows drawn without replacement


class Marks(Part, frozen=True):
    """What the GM has set on a table, over what its file says."""

    better: Better | Literal["none"] | None = None
    open: bool | None = None
    drawn: dict[int, str] = {}  # row id: the entry that drew it
