"""Plain dice."""

from bridge.model.errors import message
from bridge.model.results import Result
from bridge.model.rolls import Dice
from bridge.rules.common import Thrower, modified_total


def resolve(roll: Dice, dice: Thrower) -> Result:
    throw = dice(roll.formula, roll.entered)
    total = modified_total(roll, throw)
    headline = message("result.money" if roll.formula.startswith("$") else "result.total", total=total)
    return Result("dice", roll.label, throw, roll.modifiers, total, headline=headline)
