"""The present of a campaign. It is replaced, never changed, so a refused command leaves no trace.

The journal stores each field of ``State`` by name, so fields are only ever added.
"""

from typing import Literal, TypeAlias

from msgspec import Struct

from bridge.model.records import Result
from bridge.model.rolls import AnyRoll, Modifier, Visibility
from bridge.model.throws import Better

Taken: TypeAlias = dict[str, tuple[int, ...]]  # table key: ids of rows drawn without replacement


class Part(Struct, frozen=True, omit_defaults=True):
    pass


class Player(Part, frozen=True):
    id: str
    name: str
    token_hash: str = ""
    revoked: bool = False


class Area(Part, frozen=True):
    name: str
    target: int
    rest: int
    every: int = 0  # seconds; 0 makes no checks
    table: str = ""
    on_noise: bool = False
    rounds: int = 0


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


class Condition(Part, frozen=True):
    modifier: Modifier
    only: tuple[str, ...] = ()


class Request(Part, frozen=True):
    id: str
    roll: AnyRoll
    answers: Visibility
    waiting: tuple[str, ...]  # seat ids
    answered: tuple[str, ...] = ()


class Memory(Part, frozen=True):
    area: str
    entry: str
    result: Result


class Marks(Part, frozen=True):
    """What the GM has set on a table, over what its file says."""

    better: Better | Literal["none"] | None = None
    open: bool | None = None
    drawn: dict[int, str] = {}  # row id: the entry that drew it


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


class State(Struct, frozen=True):
    players: dict[str, Player] = {}
    areas: dict[str, Area] = {}  # by folded name
    clock: Clock = Clock()
    timers: tuple[Timer, ...] = ()
    conditions: tuple[Condition, ...] = ()
    requests: tuple[Request, ...] = ()
    memory: tuple[Memory, ...] = ()
    marks: dict[str, Marks] = {}  # by table key
    steps: tuple[Step, ...] = ()
    held: tuple[TimeJump, ...] = ()
    tabletop: Tabletop = Tabletop()
