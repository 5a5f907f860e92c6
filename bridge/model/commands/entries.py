"""Commands on entries that are in the log."""

from bridge.model.commands import Command


class Reveal(Command, frozen=True):
    entry: str
    outcome_alone: bool = False
    preview: bool = False
    monsters: bool = False  # what wandering checks drew


class Strike(Command, frozen=True):
    entry: str
