"""An unplanned door. On 1 it is unlocked. Otherwise the total is the modifier to Lockpicking."""

from bridge.model.errors import message
from bridge.model.results import Result
from bridge.model.rolls import Door
from bridge.rules.common import Thrower


def resolve(roll: Door, dice: Thrower) -> Result:
    throw = dice("1d-5", roll.entered)
    if throw.total == 1:
        return Result("door", roll.label, throw, total=1, outcome="unlocked")
    headline = message("result.locked", modifier=throw.total)
    return Result("door", roll.label, throw, total=throw.total, outcome="locked", headline=headline)
