"""The rule for each kind of roll. Table rolls need the campaign's tables too, and are in ``table``."""

from collections.abc import Callable
from typing import Any

from bridge.dice import notation
from bridge.dice.source import Source
from bridge.model.results import Result
from bridge.model.rolls import Roll
from bridge.model.settings import Settings
from bridge.rules import appearance, contest, control, damage, effect, improvised, reaction, success
from bridge.rules.common import Thrower

RULES: dict[str, Callable[[Any, Thrower, Settings], Result]] = {
    "dice": improvised.plain,
    "check": success.resolve,
    "defend": success.resolve,
    "contest": contest.resolve,
    "reaction": reaction.resolve,
    "damage": damage.resolve,
    "control": control.resolve,
    "appear": appearance.resolve,
    "effect": effect.resolve,
    "door": improvised.door,
    "valuables": improvised.valuables,
    "shout": improvised.shout,
}


def resolve(roll: Roll, source: Source, settings: Settings) -> Result:
    return RULES[roll.kind](roll, lambda text, entered: notation.parse(text).throw(source, entered), settings)
