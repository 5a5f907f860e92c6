"""The ``state`` frame, and its changes."""

from typing import Any

from bridge.model.outgoing.base import Frame
from bridge.model.outgoing.clock import AreaItem, ConditionItem, GmClock, MemoryItem, TimerItem
from bridge.model.outgoing.seats import RequestItem, SeatItem


class GmState(GmClock, kw_only=True):
    campaign: str
    areas: list[AreaItem]
    seats: list[SeatItem]
    revoked: list[SeatItem]
    remembered: list[MemoryItem]
    shared: bool


class StateFrame(Frame, tag="state"):
    now: int
    clock: str
    timers: list[TimerItem]
    conditions: list[ConditionItem]
    requests: list[RequestItem]
    gm: GmState | None = None
    physical_dice: bool = False
    night: bool = False


class Changes(Frame):
    """What differs from the state that a client has. Keys are dotted paths into it."""

    set: dict[str, Any] = {}  # null removes the field
    drop: dict[str, list[str]] = {}  # the ids of items that have left a list
    put: dict[str, list[Any]] = {}  # items that take the place of those with their ids, or else go last
