"""The ``state`` frame."""

from bridge.model.outgoing.base import Action, Frame, Item, Listed
from bridge.model.outgoing.clock import AreaItem, ConditionItem, MemoryItem, SceneItem, TimerItem
from bridge.model.outgoing.seats import RequestItem, SeatItem


class GmState(Item):
    campaign: str
    turn: int
    rest: int
    areas: list[AreaItem]
    chance_per_hour: float
    outlook: str
    noise: list[str]
    noises: list[Action]
    seats: list[SeatItem]
    remembered: list[MemoryItem]
    can_undo: bool
    shared: bool
    area: str | None = None
    next_check: int | None = None
    held: Listed | None = None
    scene: SceneItem | None = None


class StateFrame(Frame, tag="state"):
    now: int
    clock: str
    timers: list[TimerItem]
    conditions: list[ConditionItem]
    requests: list[RequestItem]
    gm: GmState | None = None
    physical_dice: bool = False
