"""Timers, conditions, areas and rooms, in the ``state`` frame."""

from bridge.model.outgoing.base import Item, Listed
from bridge.model.rolls import Visibility


class TimerItem(Listed):
    id: str
    label: str
    ends: int
    visibility: Visibility
    left: int | None = None  # it would change at every move, so a client that takes changes works it out


class ConditionItem(Listed):
    reason: str
    kind: str
    value: int
    secret: bool


class AreaItem(Listed):
    id: str
    name: str
    every: int
    rest: int
    target: int
    table: str
    on_noise: bool
    rounds: int
    chance_per_hour: float


class MemoryItem(Listed):
    id: str
    name: str


class NoiseItem(Item):
    name: str
    value: int
    label: str
    line: str


class SceneItem(Item):
    name: str
    area: str | None = None


class GmClock(Item, kw_only=True):
    """The clock's fields in the GM's part of the state."""

    turn: int
    rest: int
    chance_per_hour: float
    outlook: str
    noise: list[str]
    noises: list[NoiseItem]
    can_undo: bool
    area: str | None = None
    next_check: int | None = None
    held: Listed | None = None
    scene: SceneItem | None = None
