"""A seat's view of timers and areas."""

from msgspec import Struct

from bridge.model.rolls import Visibility
from bridge.model.state.areas import Area


class TimerView(Struct, frozen=True):
    id: str
    label: str
    ends: int
    visibility: Visibility


class AreaView(Struct, frozen=True):
    area: Area
    chance_per_hour: float
    current: bool
