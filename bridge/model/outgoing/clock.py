"""Timers, conditions, areas and rooms, in the ``state`` frame."""

from bridge.model.outgoing.base import Item, Listed
from bridge.model.rolls import Visibility


class TimerItem(Listed):
    id: str
    label: str
    ends: int
    visibility: Visibility
    left: int | None = None  # it would change at every move, so a client that takes changes works it out
    every: int | None = None  # if it repeats. Then ``ends`` is when it next falls due
    cycle: int | None = None  # the one that is running, from 1
    cycles: int | None = None


class ConditionItem(Listed):
    reason: str
    kind: str
    value: int
    secret: bool
    visibility: Visibility
    ends: int | None = None
    dormant: bool = False  # the party is not in its area


class NightItem(Item):
    """What differs from dusk to dawn."""

    every: int | None = None
    at_random: bool | None = None
    rest: int | None = None
    target: int | None = None
    table: str | None = None
    on_noise: bool | None = None
    rounds: int | None = None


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
    details: str  # the text, without the name
    current: bool = False
    own_rest: bool = False
    at_random: bool = False
    night: NightItem | None = None
    problem: str | None = None


class MemoryItem(Listed):
    id: str
    name: str
    details: str


class PausedItem(Listed):
    """A move that was stopped, and can be resumed."""

    verb: str
    left: int


class WatchItem(Item):
    characters: list[str]  # ids
    names: list[str]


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
    usual_target: int
    offset: int  # ``now`` and this make the seconds since the midnight before day 1
    dawn: int  # seconds since midnight
    dusk: int
    paused: list[PausedItem]
    watches: list[WatchItem]
    undo: str | None = None  # the move that ``undo`` would take back
    area: str | None = None
    next_check: int | None = None
    held: Listed | None = None
    scene: SceneItem | None = None
