"""A seat's view of timers and areas."""

from msgspec import Struct

from bridge.model.results import Result
from bridge.model.rolls import Modifier, Visibility
from bridge.model.state.areas import Area
from bridge.model.state.clock import TimeJump


class TimerView(Struct, frozen=True):
    id: str
    label: str
    ends: int
    visibility: Visibility


class AreaView(Struct, frozen=True):
    id: str
    area: Area
    chance_per_hour: float
    current: bool


class PlaceView(Struct, frozen=True):
    """What is remembered under one name."""

    id: str
    answers: tuple[Result, ...]


class ClockView(Struct, frozen=True):
    """What the GM alone knows of the clock."""

    here: AreaView | None
    next_check: int | None
    noise: tuple[Modifier, ...]
    can_undo: bool
    held: tuple[TimeJump, ...]
    scene: str | None
    scene_area: str | None
