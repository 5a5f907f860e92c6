"""Commands on the clock, its timers, and a tabletop's reports."""

from typing import Literal

from bridge.model.commands import Command, Duration
from bridge.model.rolls import Modifier


class Tie(Command, frozen=True):
    area: str  # empty unties the scene


class Advance(Command, frozen=True):
    verb: Literal["turn", "wait", "rest", "linger", "skip", "round"]
    length: Duration | None  # None is a night's rest
    until_encounter: bool = False
    modifiers: tuple[Modifier, ...] = ()
    without: tuple[str, ...] = ()


class Undo(Command, frozen=True):
    entry: str = ""  # the card to take back. Empty is the last move


class CatchUp(Command, frozen=True):
    skip: bool = False


class EndTimer(Command, frozen=True):
    timer: str  # its id or label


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
    lines: tuple[str, ...] = ()
    lasting: Duration | None = None  # in place of a number of cycles
