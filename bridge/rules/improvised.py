"""Roll and shout, for the GM caught unprepared; and plain dice."""

from bridge.dice import notation
from bridge.model.errors import message
from bridge.model.results import Result
from bridge.model.rolls import Dice, Door, Shout, Valuables
from bridge.model.settings import Settings
from bridge.rules.common import Thrower, modified_total

SHOUT_BANDS = ("best", "good", "middling", "bad", "worst")


def door(roll: Door, dice: Thrower, _: Settings) -> Result:
    """On 1 it is unlocked. Otherwise the total is the modifier to Lockpicking."""
    throw = dice("1d-5", roll.entered)
    if throw.total == 1:
        return Result("door", roll.label, throw, total=1, outcome="unlocked")
    headline = message("result.locked", modifier=throw.total)
    return Result("door", roll.label, throw, total=throw.total, outcome="locked", headline=headline)


def valuables(roll: Valuables, dice: Thrower, _: Settings) -> Result:
    throw = dice("$2d×5", roll.entered)
    total = max(modified_total(roll, throw), 0)
    return Result(
        "valuables", roll.label, throw, roll.modifiers, total, headline=message("result.money", total=total)
    )


def shout(roll: Shout, dice: Thrower, _: Settings) -> Result:
    """Lower is better. The headline says in which fifth of the dice's range the total lies."""
    formula = notation.parse(roll.formula)
    throw = dice(roll.formula, roll.entered)
    total = modified_total(roll, throw)
    # Each total is placed by its middle, so that the good and the bad bands mirror each other.
    fifth = (2 * (total - formula.low) + 1) * 5 // (2 * (formula.high - formula.low + 1))
    headline = message("result.shout", total=total, band=SHOUT_BANDS[min(max(fifth, 0), 4)])
    scale = message("result.shout_scale", best=formula.low, worst=formula.high)
    return Result("shout", roll.label, throw, roll.modifiers, total, headline=headline, details=(scale,))


def plain(roll: Dice, dice: Thrower, _: Settings) -> Result:
    throw = dice(roll.formula, roll.entered)
    total = modified_total(roll, throw)
    headline = message("result.money" if roll.formula.startswith("$") else "result.total", total=total)
    return Result("dice", roll.label, throw, roll.modifiers, total, headline=headline)
