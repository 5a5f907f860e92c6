"""Everything but a roll that a line, or a tabletop, can ask of the game."""

from typing import Literal, TypeAlias

from msgspec import Struct

from bridge.model.rolls import AnyRoll, Modifier, Visibility
from bridge.model.rolls import Who as Who


class Duration(Struct, frozen=True):
    seconds: int = 0
    turns: int = 0  # their length is a setting


class Command(Struct, frozen=True):
    pass


class AskOdds(Command, frozen=True):
    roll: AnyRoll


class Show(Command, frozen=True):
    topic: Literal["help", "status", "areas", "remembered", "tables", "log", "characters"]
    about: str = ""


Order: TypeAlias = AnyRoll | Command


class Line(Struct, frozen=True):
    verb: str
    order: Order
    visibility: Visibility | None = None
    to: Who | None = None
    speaker: str = ""
    usual: Visibility | None = None  # a tabletop's chat mode, for a roll that names no visibility
    offered: tuple[Modifier, ...] = ()  # a tabletop's pending modifiers
    outcome_alone: bool = False  # a secret roll whose outcome is shown at once
    text: str = ""  # of a roll, after its audience and without physical dice
    doubt: str = ""  # a visibility that a word of its label could be meant as
    other: AnyRoll | None = None  # the roll, if the words after its "without" name no condition
