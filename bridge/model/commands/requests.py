"""Asking players for a roll, and answering."""

from bridge.model.commands import Command, Who
from bridge.model.rolls import AnyRoll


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
