"""Timers, conditions, areas and rooms, in the ``state`` frame."""

from bridge.model.outgoing.base import Item, Listed
from bridge.model.rolls import Visibility


class TimerItem(Listed):
    id: str
    label: str
    ends: int
    left: int
    visibility: Visibility


class ConditionItem(Listed):
    reason: str
    kind: str
    value: int
    secret: bool


class AreaItem(Listed):
    name: str
    every: int
    rest: int
    target: int
    table: str
    on_noise: bool
    rounds: int
    chance_per_hour: float


class MemoryItem(Listed):
    name: str


class SceneItem(Item):
    name: str
    area: str | None = None
