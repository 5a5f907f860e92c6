"""What an entry keeps for the GM alone: its own buttons, and what it took out of the game."""

from msgspec import Raw, Struct

from bridge.model.errors import Message
from bridge.model.rolls import Visibility


class Button(Struct, frozen=True, omit_defaults=True):
    label: Message
    line: str
    visibility: Visibility | None = None  # who will see what it makes, if players may
    names: tuple[str, ...] = ()  # those players, unless all may


class Removal(Struct, frozen=True, omit_defaults=True):
    """All that it takes to put back what a command removed."""

    # What each part of ``State`` lost, as JSON that a replay need not decode. A clock is the one that the
    # party left its area with, and a tabletop holds the ties of a removed area.
    parts: dict[str, Raw] = {}
    entered: str = ""  # the area that the party went to
    made: bool = False  # that area was made for it
