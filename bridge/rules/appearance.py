"""Appearance rolls: is someone or something here? 3d at or below the modified target."""

from bridge.model.results import Result
from bridge.model.rolls import Appear
from bridge.model.settings import Settings
from bridge.rules.common import Thrower, against_target, at_or_below, modified_target

TIME_SPENT = (2, 4, 8, 15, 30)  # taking this many times as long gives +1, +2 and so on


def resolve(roll: Appear, dice: Thrower, settings: Settings) -> Result:
    target = modified_target(roll)
    throw = dice("3d", roll.entered)
    present = at_or_below(throw.total, target, automatic=settings.appearance_automatic)
    return against_target(roll, throw, target, "present" if present else "absent")


def time_bonus(seconds: int, usual: int) -> int:
    return sum(seconds >= usual * times for times in TIME_SPENT)
