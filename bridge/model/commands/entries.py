"""Commands on entries that are in the log."""

from bridge.model.commands import Command


class Reveal(Command, frozen=True):
    entry: str
    outcome_alone: bool = False
    preview: bool = False
    monsters: bool = False  # what wandering checks drew
    own: bool = False  # of a group's roll, each player gets the lines of their own characters


class Strike(Command, frozen=True):
    entry: str
    answers_too: bool = False  # of a request


class Hide(Command, frozen=True):
    """Withdraw a revealed copy, or all the copies of an original."""

    entry: str


class Note(Command, frozen=True):
    text: str
    quoted: bool = False  # so none of its words was meant to say who sees it
