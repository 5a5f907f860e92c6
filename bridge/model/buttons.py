"""What an entry keeps for the GM alone: its own buttons, and what it took out of the game."""

from msgspec import Raw, Struct

from bridge.model.errors import Message
from bridge.model.rolls import Visibility
from bridge.model.state.areas import Condition
from bridge.model.state.clock import Clock


class Button(Struct, frozen=True, omit_defaults=True):
    label: Message
    line: str
    visibility: Visibility | None = None  # who will see what it makes, if players may
    names: tuple[str, ...] = ()  # those players, unless all may


class Removal(Struct, frozen=True, omit_defaults=True):
    """All that it takes to put back what a command removed."""

    rows: dict[str, Raw] = {}  # a dict of ``State``: its lost rows, as JSON that a replay need not decode
    conditions: tuple[Condition, ...] = ()
    scenes: dict[str, str] = {}  # that were tied to a removed area
    left: Clock | None = None  # as it was, if the party has left its area
    entered: str = ""  # where it went
    made: bool = False  # that area was made for it
