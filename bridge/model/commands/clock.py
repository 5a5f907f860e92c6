"""Commands on the clock, its timers, and a tabletop's reports."""

from typing import Literal, TypeAlias

from bridge.model.commands import Command, Duration, Who
from bridge.model.rolls import Modifier
from bridge.model.state.clock import TimerLine

TimeOfDay: TypeAlias = int | Literal["dawn", "dusk"]  # seconds since midnight


class Tie(Command, frozen=True):
    area: str  # empty unties the scene


class Advance(Command, frozen=True):
    verb: Literal["turn", "wait", "rest", "linger", "skip", "round"]
    length: Duration | None  # None is a night's rest
    until_encounter: bool = False
    modifiers: tuple[Modifier, ...] = ()
    without: tuple[str, ...] = ()
    until_event: bool = False
    till: TimeOfDay | None = None  # in place of a length


class Resume(Command, frozen=True):
    which: str = ""  # the card of a stop, or a verb. Empty is the latest
    until: str = ""


class SetClock(Command, frozen=True):
    """None leaves a field as it was."""

    time: TimeOfDay | None = None
    day: int | None = None
    dawn: int | None = None
    dusk: int | None = None


class SetWatches(Command, frozen=True):
    watches: tuple[tuple[Who, ...], ...]


class Undo(Command, frozen=True):
    entry: str = ""  # the card to take back. Empty is the last move


class CatchUp(Command, frozen=True):
    skip: bool = False


class EndTimer(Command, frozen=True):
    timer: str  # its id or label


class Renew(Command, frozen=True):
    timer: str  # its id or label, or the card of its end


class ReportTime(Command, frozen=True):
    world: str
    time: int
    first: bool  # of this host


class ReportRound(Command, frozen=True):
    combat: str
    round: int


class ReportScene(Command, frozen=True):
    id: str
    name: str


class Repeat(Command, frozen=True):
    """Start a repeating timer."""

    label: str
    every: Duration
    cycles: int = 0
    lines: tuple[TimerLine, ...] = ()
    lasting: Duration | None = None  # in place of a number of cycles
