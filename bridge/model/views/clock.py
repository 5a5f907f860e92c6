"""A seat's view of timers and areas."""

from msgspec import Struct

from bridge.model.errors import Message
from bridge.model.results import Result
from bridge.model.rolls import Modifier, Visibility
from bridge.model.state.areas import Area
from bridge.model.state.clock import TimeJump


class TimeView(Struct, frozen=True):
    moment: int
    night: bool


class ConditionView(Struct, frozen=True):
    id: str  # for the GM alone
    modifier: Modifier
    description: Message
    visibility: Visibility
    ends: int | None
    dormant: bool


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
