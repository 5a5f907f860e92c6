"""Reading what follows the verb of a roll. Each kind's own reader is in ``language.rolls``."""

from msgspec.structs import replace

from bridge.language.lines import modifiers
from bridge.language.lines.formulas import take_faces as take_faces
from bridge.language.rolls import LANGUAGES
from bridge.model.rolls import KINDS, AnyRoll


def read(verb: str, text: str) -> AnyRoll:
    text, entered = take_faces(text)
    text, without = modifiers.take_without(text) if KINDS[verb].traits.joins else (text, ())
    roll = LANGUAGES[verb].read(text)
    return replace(roll, entered=entered, without=without) if entered or without else roll
