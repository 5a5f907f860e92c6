"""A seat's view of timers and areas."""

from msgspec import Struct

from bridge.model.errors import Message
from bridge.model.results import Result
from bridge.model.rolls import Modifier, Visibility
from bridge.model.state.areas import Area
from bridge.model.state.characters import Character
from bridge.model.state.clock import Day, Leg, TimeJump


class TimeView(Struct, frozen=True):
    moment: int
    night: bool


class ConditionView(Struct, frozen=True):
    id: str  # for the GM alone
    modifier: Modifier
    description: Message
    visibility: Visibility
    names: tuple[str, ...]  # of the players who see a private one
    ends: int | None
    dormant: bool


class TimerView(Struct, frozen=True):
    id: str
    label: str
    ends: int
    visibility: Visibility
    every: int
    cycle: int
    cycles: int
    names: tuple[str, ...]  # of the players who see a private one, for the GM


class AreaView(Struct, frozen=True):
    id: str
    area: Area
    rules: Message
    rest: int
    own_rest: bool
    chance_per_hour: float
    current: bool
    missing: tuple[str, ...]  # tables


class PlaceView(Struct, frozen=True):
    """What is remembered under one name."""

    id: str
    answers: tuple[Result, ...]


class LastMove(Struct, frozen=True):
    verb: str
    seconds: int


class ClockView(Struct, frozen=True):
    """What the GM alone knows of the clock."""

    area: str | None
    next_check: int | None
    chance_per_hour: float  # by day or by night, as it now is
    noise: tuple[Modifier, ...]
    last_move: LastMove | None
    paused: tuple[Leg, ...]
    held: tuple[TimeJump, ...]
    scene: str | None
    scene_area: str | None
    day: Day
    watches: list[list[Character]]
