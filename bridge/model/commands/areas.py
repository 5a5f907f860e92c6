"""Commands on areas, and on the noise, conditions and rooms in them."""

from bridge.model.commands import Command, Duration
from bridge.model.rolls import Modifier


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


class MakeNoise(Command, frozen=True):
    name: str
    value: int | None = None  # None looks the name up in the settings
    english: str = ""  # the name in the default settings, if it was given in Russian


class ClearNoise(Command, frozen=True):
    pass


class RollRooms(Command, frozen=True):
    count: int
    prefix: str


class Forget(Command, frozen=True):
    name: str  # empty forgets the whole area
