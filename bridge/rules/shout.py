"""Roll and shout: lower is better. The headline says in which fifth of the dice's range the total lies."""

from bridge.dice import notation
from bridge.model.errors import message
from bridge.model.results import Result
from bridge.model.rolls import Shout
from bridge.rules.common import Thrower, modified_total

BANDS = ("best", "good", "middling", "bad", "worst")


def resolve(roll: Shout, dice: Thrower) -> Result:
    formula = notation.parse(roll.formula)
    throw = dice(roll.formula, roll.entered)
    total = modified_total(roll, throw)
    # Each total is placed by its middle, so that the good and the bad bands mirror each other.
    fifth = (2 * (total - formula.low) + 1) * 5 // (2 * (formula.high - formula.low + 1))
    headline = message("result.shout", total=total, band=BANDS[min(max(fifth, 0), 4)])
    scale = message("result.shout_scale", best=formula.low, worst=formula.high)
    return Result("shout", roll.label, throw, roll.modifiers, total, headline=headline, details=(scale,))
