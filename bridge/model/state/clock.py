"""The clock, its timers, and what it takes to undo a move."""

from bridge.model.rolls import Modifier, Visibility
from bridge.model.state.part import Part


class Clock(Part, frozen=True):
    now: int = 0
    area: str = ""  # a key of State.areas
    walked: int = 0  # seconds, seconds of rest and combat rounds since the last check of each sort
    rested: int = 0
    fought: int = 0
    noise: tuple[Modifier, ...] = ()


class Timer(Part, frozen=True):
    id: str
    entry: str
    owner: str
    label: str
    started: int
    ends: int
    visibility: Visibility
    party: dict[str, str] = {}


class TimeJump(Part, frozen=True):
    """A jump of a tabletop's time whose checks wait for the GM's word."""

    clock: Clock  # before the jump
    seconds: int
    checks: int


class Step(Part, frozen=True):
    """What it takes to undo one move of the clock."""

    clock: Clock
    held: tuple[TimeJump, ...] = ()
    entries: tuple[str, ...] = ()
    ended: tuple[Timer, ...] = ()
    ticks: bool = False  # it is made of a tabletop's small reports


class World(Part, frozen=True):
    offset: int  # its time less ours
    seen: int  # its time when last reported


class Tabletop(Part, frozen=True):
    worlds: dict[str, World] = {}
    rounds: dict[str, int] = {}  # combat: the highest round reached
    scene: str = ""
    scene_name: str = ""
    ties: dict[str, str] = {}  # scene: a key of State.areas
