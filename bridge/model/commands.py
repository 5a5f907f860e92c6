"""Everything but a roll that a line, or a tabletop, can ask of the game."""

from typing import Literal, TypeAlias

from msgspec import Struct

from bridge.model.rolls import AnyRoll, Modifier, Visibility
from bridge.model.throws import Better


class Who(Struct, frozen=True):
    """A player as a line names them: by name, or as ``@id``."""

    name: str
    exact: bool = False  # it was in quotes, so it has no case ending


class Duration(Struct, frozen=True):
    seconds: int = 0
    turns: int = 0  # their length is a setting


class Command(Struct, frozen=True):
    pass


class Invite(Command, frozen=True):
    who: Who


class Revoke(Command, frozen=True):
    who: Who


class Ask(Command, frozen=True):
    who: Who | None  # None asks every player
    roll: AnyRoll


class Answer(Command, frozen=True):
    request: str
    number: int | None = None
    absent: Who | None = None
    entered: tuple[int, ...] = ()
    declined: bool = False


class Cancel(Command, frozen=True):
    request: str


class Reveal(Command, frozen=True):
    entry: str
    outcome_alone: bool = False
    preview: bool = False
    monsters: bool = False  # what wandering checks drew


class Strike(Command, frozen=True):
    entry: str


class SetCondition(Command, frozen=True):
    modifier: Modifier
    only: tuple[str, ...] = ()


class ClearCondition(Command, frozen=True):
    name: str = ""  # empty clears them all


class DefineArea(Command, frozen=True):
    """None leaves a field as it was."""

    name: str
    every: Duration | None = None
    rest: Duration | None = None
    target: int | None = None
    table: str | None = None
    on_noise: bool | None = None
    rounds: int | None = None


class EnterArea(Command, frozen=True):
    name: str  # empty leaves the area


class RemoveArea(Command, frozen=True):
    name: str


class Tie(Command, frozen=True):
    area: str  # empty unties the scene


class Advance(Command, frozen=True):
    verb: Literal["turn", "wait", "rest", "linger", "skip", "round"]
    length: Duration | None  # None is a night's rest
    until_encounter: bool = False
    modifiers: tuple[Modifier, ...] = ()
    without: tuple[str, ...] = ()


class Undo(Command, frozen=True):
    pass


class CatchUp(Command, frozen=True):
    skip: bool = False


class MakeNoise(Command, frozen=True):
    name: str
    value: int | None = None  # None looks the name up in the settings
    english: str = ""  # the name in the default settings, if it was given in Russian


class ClearNoise(Command, frozen=True):
    pass


class EndTimer(Command, frozen=True):
    timer: str  # its id or label


class RollRooms(Command, frozen=True):
    count: int
    prefix: str


class Forget(Command, frozen=True):
    name: str  # empty forgets the whole area


class OpenTable(Command, frozen=True):
    table: str
    open: bool


class OrderTable(Command, frozen=True):
    table: str
    better: Better | Literal["none"]


class ResetTable(Command, frozen=True):
    table: str


class AskOdds(Command, frozen=True):
    roll: AnyRoll


class Show(Command, frozen=True):
    topic: Literal["help", "status", "areas", "remembered", "tables", "log"]
    about: str = ""


class Sit(Command, frozen=True):
    """The GM's pipe seats a tabletop's user."""

    id: str
    name: str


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


Order: TypeAlias = AnyRoll | Command


class Line(Struct, frozen=True):
    verb: str
    order: Order
    visibility: Visibility | None = None
    to: Who | None = None
    speaker: str = ""
    usual: Visibility | None = None  # a tabletop's chat mode, for a roll that names no visibility
    offered: tuple[Modifier, ...] = ()  # a tabletop's pending modifiers
