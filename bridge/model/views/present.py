"""A seat's view of the present."""

from msgspec import Struct

from bridge.model.rolls import Modifier
from bridge.model.settings import Settings
from bridge.model.state.areas import Condition, Memory
from bridge.model.state.clock import TimeJump
from bridge.model.views.clock import AreaView, TimerView
from bridge.model.views.seats import RequestView, SeatView


class BehindScreen(Struct, frozen=True):
    settings: Settings
    areas: tuple[AreaView, ...]
    next_check: int | None
    noise: tuple[Modifier, ...]
    seats: tuple[SeatView, ...]
    memory: tuple[Memory, ...]
    can_undo: bool
    held: tuple[TimeJump, ...]
    scene: str | None
    scene_area: str | None


class Present(Struct, frozen=True):
    now: int
    timers: tuple[TimerView, ...]
    conditions: tuple[Condition, ...]
    requests: tuple[RequestView, ...]
    gm: BehindScreen | None
    physical_dice: bool
