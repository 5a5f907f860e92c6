"""Reading what follows the verb of a roll. Each kind's own reader is in ``language.rolls``."""

from msgspec.structs import replace

from bridge.language.lines import modifiers
from bridge.language.lines.formulas import take_faces as take_faces
from bridge.language.rolls import LANGUAGES
from bridge.model.rolls import KINDS, AnyRoll

# In these, "without" is a plain word unless a condition's name follows: "Dodge without shield".
_PLAIN_WITHOUT = ("defend", "contest")


def read(verb: str, text: str) -> AnyRoll:
    typed, entered = take_faces(text)
    text, without = modifiers.take_without(typed) if KINDS[verb].traits.joins else (typed, ())
    roll = LANGUAGES[verb].read(text)
    return replace(roll, entered=entered, without=without) if entered or without else roll


def other_reading(verb: str, text: str, roll: AnyRoll) -> AnyRoll | None:
    """The roll as it is meant if what it goes without is no condition."""
    if not roll.without or verb not in _PLAIN_WITHOUT:
        return None
    other = LANGUAGES[verb].read(take_faces(text)[0])
    return replace(other, entered=roll.entered, who=roll.who, once=roll.once)
