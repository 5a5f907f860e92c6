"""What an unplanned room holds."""

from bridge.model.errors import message
from bridge.model.results import Result
from bridge.model.rolls import Valuables
from bridge.rules.common import Thrower, modified_total


def resolve(roll: Valuables, dice: Thrower) -> Result:
    throw = dice("$2d×5", roll.entered)
    total = max(modified_total(roll, throw), 0)
    headline = message("result.money", total=total)
    return Result("valuables", roll.label, throw, roll.modifiers, total, headline=headline)
