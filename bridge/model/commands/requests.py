"""Asking players for a roll, and answering."""

from bridge.model.commands import Command, Who
from bridge.model.rolls import AnyRoll


class Ask(Command, frozen=True):
    who: Who | None  # all that was typed, which may be one name. None asks every player
    roll: AnyRoll
    several: tuple[Who, ...] = ()  # the same, read as a list
    party: bool = False  # it is the word for every character of the party


class Answer(Command, frozen=True):
    request: str
    number: int | None = None
    absent: Who | None = None
    entered: tuple[int, ...] = ()
    declined: bool = False
    lacking: bool = False  # it is declined for want of the skill or the trait, which is not giving in
    character: Who | None = None


class Cancel(Command, frozen=True):
    request: str
